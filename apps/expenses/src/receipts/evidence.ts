import type { Finding, Limit, Problem } from './extract/job.js';
import { eInvoiceFacts } from './parse/e-invoice-facts.js';
import { type Facts, type ReadFacts, readReceipt, type Situation } from './parse/read-receipt.js';

export interface Proposal {
  facts: Facts;
  /** Why there is no amount, where there is more to say than that none was found. */
  problem?: Problem | 'unknown_currency';
  limit?: Limit;
}

/** The lead that a value needs. One reading by OCR has it only if the receipt's arithmetic bears its total out. */
const ENOUGH = 3;
const SUPPORT_VOTES = { arithmetic: 3, repetition: 2, none: 1.5 };

function winner(votes: [value: string | undefined, weight: number][], lead: number): string | undefined {
  const sums = new Map<string, number>();
  for (const [value, weight] of votes) if (value) sums.set(value, (sums.get(value) ?? 0) + weight);
  const [first, ...others] = [...sums].toSorted((a, b) => b[1] - a[1]);
  return first && others.reduce((rest, [, weight]) => rest - weight, first[1]) >= lead ? first[0] : undefined;
}

/** Gathers what is found in one file. A file's own text is believed, and readings by OCR vote. */
export class Evidence {
  private stated: Facts = {};
  private isStatedDoubtful = false;
  private readonly readings: ReadFacts[] = [];
  private failure: Pick<Proposal, 'problem' | 'limit'> = {};

  constructor(private readonly situation: Situation) {}

  add(finding: Finding): 'enough' | 'more' {
    if (finding.kind === 'e-invoice') {
      this.stated = eInvoiceFacts(finding.invoice, finding.text);
      return 'enough';
    }
    if (finding.kind === 'problem') this.failure = { problem: finding.problem, limit: finding.limit };
    if (finding.kind !== 'reading') return 'enough';
    const read = readReceipt(finding, this.situation);
    if (finding.unsure) {
      this.readings.push(read);
      const { amount, date } = this.voted();
      return amount && (date || this.readings.length > 1) ? 'enough' : 'more';
    }
    const { amount, currency, date, merchant, category, isCurrencyDoubtful } = read;
    this.stated = { amount, currency, date, merchant, category };
    this.isStatedDoubtful = isCurrencyDoubtful;
    return amount ? 'enough' : 'more';
  }

  get proposal(): Proposal {
    const voted = this.voted();
    // The picture in a PDF that has text of its own may be only its letterhead.
    const isScan = this.readings.length > 0 && Boolean(voted.amount ?? !this.stated.date);
    const facts = isScan ? voted : this.stated;
    const isDoubtful = isScan
      ? !facts.currency && this.readings.some((each) => each.currency ?? each.isCurrencyDoubtful)
      : this.isStatedDoubtful;
    // A claim with no currency is in the office's, so the amount must not go without its own.
    if (facts.amount && isDoubtful)
      return { facts: { ...facts, amount: undefined }, problem: 'unknown_currency' };
    return facts.amount ? { facts } : { facts, ...this.failure };
  }

  private voted(): Facts {
    const { readings } = this;
    return {
      amount: winner(
        readings.map(({ amount, support, unsure }) => [
          amount,
          support === 'none' && unsure.includes('amount') ? 1 : SUPPORT_VOTES[support],
        ]),
        ENOUGH,
      ),
      currency: winner(
        readings.map(({ currency }) => [currency, 1]),
        1,
      ),
      date: winner(
        readings.map(({ date, unsure }) => [date, unsure.includes('date') ? 1 : 2]),
        2,
      ),
      merchant: readings.find(({ merchant }) => merchant)?.merchant,
      category: readings.find(({ category }) => category)?.category,
    };
  }
}
