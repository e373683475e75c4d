import { Directory } from '@atrium/directory';
import { button, type NotificationDraft, Notifier, type Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { openButton, sentences } from '../claims/claim-card.js';
import { toResult } from '../claims/claim.js';
import { statuses } from '../claims/statuses.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import { messages as decisionMessages } from '../decisions/messages.js';
import type { Batch, Claim } from '../generated/prisma/client.js';
import { type Cause, checksOf, type Correction, worth } from './correction.js';
import { type Figures, storedFigures } from './figures.js';
import { messages } from './messages.js';

const NAMED = 10;

type Change = [what: (values: { claim: Message }) => Message, before: Text, after: Text];

const inEnglish = (text: Text): string => (typeof text === 'string' ? text : text('en'));

/** What a correction changes, as people see it. */
function changesOf({ claim, before, after, status }: Correction): Change[] {
  const { homeCurrency } = claim;
  const all: Change[] = [
    [messages.amountOf, worth(before.homeAmount, homeCurrency), worth(after.homeAmount, homeCurrency)],
    [messages.checksOf, checksOf(before), checksOf(after)],
    [messages.statusOf, statuses.labelOf(claim.status), statuses.labelOf(status)],
  ];
  return all.filter(([, was, is]) => inEnglish(was) !== inEnglish(is));
}

function mentionOf(claim: Claim): Message {
  const { kind, amount, currency, date } = toResult(claim);
  return messages.claim({ kind, amount: format.money(amount, currency), date: format.date(date) });
}

function toOwner(cause: Cause, correction: Correction): NotificationDraft {
  const { claim, before, after, status } = correction;
  const { homeCurrency, description } = claim;
  const amounts = {
    before: worth(before.homeAmount, homeCurrency),
    after: worth(after.homeAmount, homeCurrency),
  };
  return {
    employeeIds: [claim.employeeId],
    kind: 'decision',
    text: sentences([
      messages.yours({ cause, description }),
      before.homeAmount === after.homeAmount
        ? messages.checksNow({ checks: checksOf(after) })
        : messages.amountNow(amounts),
      ...(status === claim.status ? [] : [messages.statusNow({ status: statuses.labelOf(status) })]),
    ]),
    followUps: [openButton(claim)],
  };
}

/** Puts corrections into the preview and the receipt, and tells those whom they concern. */
@Injectable()
export class CorrectionNews {
  constructor(
    private readonly directory: Directory,
    private readonly notifier: Notifier,
  ) {}

  async corrected(context: Context, cause: Cause, corrections: Correction[]): Promise<void> {
    const names = await this.directory.names(
      context.db,
      corrections.map(({ claim }) => claim.employeeId),
    );
    for (const correction of corrections) {
      const name = names.get(correction.claim.employeeId) ?? '';
      for (const [what, before, after] of changesOf(correction))
        context.affects({ name, what: what({ claim: mentionOf(correction.claim) }), before, after });
    }
    const { length: count } = corrections.filter(
      ({ claim, status }) => status === 'escalated' && claim.status !== 'escalated',
    );
    const toFinance: NotificationDraft = {
      roles: ['finance'],
      kind: 'request',
      text: messages.needFinance({ count }),
      followUps: [button(decisionMessages.queue(), TOOLS.queue)],
    };
    await this.notifier.send(
      context.db,
      ...corrections.map((correction) => toOwner(cause, correction)),
      ...(count > 0 ? [toFinance] : []),
    );
  }

  /** Names the claims that would come to another amount, were they not paid or with the bank. */
  async leftAlone(context: Context, claims: [Claim, Figures][], exported: Batch[]): Promise<void> {
    const wrong = claims.filter(([claim, { homeAmount }]) => storedFigures(claim).homeAmount !== homeAmount);
    const names = await this.directory.names(
      context.db,
      wrong.map(([{ employeeId }]) => employeeId),
    );
    const described = (some: [Claim, Figures][]): { count: number; claims: Message } => {
      const listed = some.slice(0, NAMED).map(([claim, figures]) =>
        messages.insteadOf({
          name: names.get(claim.employeeId) ?? '',
          kept: worth(claim.homeAmount, claim.homeCurrency),
          right: worth(figures.homeAmount, claim.homeCurrency),
        }),
      );
      const more = some.length > NAMED ? [messages.more({ count: some.length - NAMED })] : [];
      return { count: some.length, claims: format.list([...listed, ...more]) };
    };
    const paid = wrong.filter(([{ status }]) => status === 'paid');
    if (paid.length > 0) context.warn(messages.paidStay(described(paid)));
    for (const { id, reference } of exported.toSorted((a, b) => a.reference.localeCompare(b.reference))) {
      const own = wrong.filter(([{ batchId }]) => batchId === id);
      if (own.length > 0) context.warn(messages.exportedStay({ ...described(own), reference }));
    }
  }
}
