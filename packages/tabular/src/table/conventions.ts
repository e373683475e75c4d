import { format, type Message } from '@atrium/messages';
import { messages } from '../messages.js';
import { Ambiguous, Invalid } from '../problems.js';
import type { Cell } from '../values/cell.js';
import type { Column, Conventions } from '../values/columns.js';
import { readMoments } from '../values/dates.js';
import { readAmount } from '../values/numbers.js';
import { excerpt } from '../values/text.js';

export type ConventionName = keyof Conventions;

export const CHOICES = { dateOrder: ['dmy', 'mdy', 'ymd'], decimal: ['.', ','] } as const;
const USUAL: Conventions = { dateOrder: 'dmy', decimal: '.' };
const ALL: Record<ConventionName, Conventions[]> = {
  dateOrder: CHOICES.dateOrder.map((dateOrder) => ({ ...USUAL, dateOrder })),
  decimal: CHOICES.decimal.map((decimal) => ({ ...USUAL, decimal })),
};

interface Reading {
  conventions: Conventions;
  value: unknown;
}

/** A cell under each convention that could matter to it. */
export function readingsOf(column: Column, cell: Cell): Reading[] {
  const ways = column.convention?.matters(cell) ? ALL[column.convention.name] : [USUAL];
  return ways.map((conventions) => ({ conventions, value: column.read(cell, conventions) }));
}

const ENOUGH_CLUES = 1000;
/** So many clues outweigh one against them, which is then a slip. */
const OUTWEIGHS = 10;

/** Settles one convention of a file from the cells that can be read in only some of the ways. */
export class Convention {
  private readonly against = new Map<Conventions, number>();
  private clues = 0;
  private possible: Conventions[];
  /** Whether the file still has to be searched for clues. */
  isOpen: boolean;

  constructor(
    readonly name: ConventionName,
    given: string | undefined,
    private readonly separator: string | undefined,
  ) {
    this.possible = ALL[name].filter((conventions) => given === undefined || conventions[name] === given);
    this.isOpen = given === undefined;
  }

  get hasEnoughClues(): boolean {
    return this.clues >= ENOUGH_CLUES && this.remaining().length === 1;
  }

  note(column: Column, cell: Cell): void {
    const readings = readingsOf(column, cell);
    const failed = readings.filter(({ value }) => value instanceof Invalid);
    if (failed.length === readings.length || failed.length === 0) return;
    this.clues++;
    for (const { conventions } of failed)
      this.against.set(conventions, (this.against.get(conventions) ?? 0) + 1);
  }

  settle(): void {
    this.possible = this.remaining();
    this.isOpen = false;
  }

  private remaining(): Conventions[] {
    const count = (conventions: Conventions): number => this.against.get(conventions) ?? 0;
    const fewest = Math.min(...this.possible.map(count));
    return this.possible.filter((each) => count(each) === fewest || count(each) < OUTWEIGHS * fewest);
  }

  read(column: Column, cell: Cell, line: number): unknown {
    if (!column.convention?.matters(cell)) return column.read(cell, USUAL);
    const readings = this.possible.map((conventions) => ({
      conventions,
      value: column.read(cell, conventions),
    }));
    const valid = readings.filter(({ value }) => !(value instanceof Invalid));
    const [first] = valid;
    if (!first) {
      // `1.5` among decimal commas still has one meaning, whereas 04/13 among days-first dates may be a slip.
      const other =
        this.name === 'decimal' && readingsOf(column, cell).find(({ value }) => !(value instanceof Invalid));
      return (other || readings[0])?.value;
    }
    if (valid.length === 1 || new Set(valid.map(({ value }) => JSON.stringify(value))).size === 1)
      return first.value;
    if (this.goesWithoutSaying(cell)) return first.value;
    throw new Ambiguous([
      {
        parameter: this.name,
        question: (this.name === 'decimal' ? messages.whichDecimal : messages.whichDateOrder)({
          line,
          value: excerpt(cell),
        }),
        options: valid.map(({ conventions }) => ({
          value: conventions[this.name],
          label: this.label(cell, conventions),
        })),
      },
    ]);
  }

  /** Dates with dots have the day first, and a spreadsheet separates with commas only where decimals have points. */
  private goesWithoutSaying(cell: Cell): boolean {
    const [usual] = ALL[this.name];
    if (!usual || this.against.has(usual)) return false;
    return this.name === 'decimal' ? this.separator === ',' : /\d\.\s?\d\d?\./.test(String(cell));
  }

  private label(cell: Cell, { dateOrder, decimal }: Conventions): Message | string {
    if (this.name === 'dateOrder') return format.date(readMoments(cell, dateOrder)?.[0]?.date ?? '');
    const value = readAmount(cell, decimal)?.value ?? '';
    // A fourth decimal keeps the answer from looking like the question.
    return (locale) =>
      value.includes('.')
        ? Number(value)
            .toFixed(4)
            .replace('.', locale === 'pl' ? ',' : '.')
        : value;
  }
}
