import { Directory } from '@atrium/directory';
import { button, type NotificationDraft, Notifier, type Text } from '@atrium/mcp-kit';
import { format, type Message, sentences } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { openButton } from '../claims/claim-card.js';
import { ownerNames, toResult } from '../claims/claim.js';
import { messages as claimMessages } from '../claims/messages.js';
import { statuses } from '../claims/statuses.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import type { Batch, Claim } from '../generated/prisma/client.js';
import { changesAmount, type RepricedClaim } from '../pricing/figures.js';
import { type Cause, checksOf, type Correction, worth } from './correction.js';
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
    text: sentences(
      messages.yours({ cause, description }),
      before.homeAmount === after.homeAmount
        ? messages.checksNow({ checks: checksOf(after) })
        : messages.amountNow(amounts),
      status !== claim.status && messages.statusNow({ status: statuses.labelOf(status) }),
    ),
    followUps: [openButton(claim)],
  };
}

/** Puts corrections into the preview and the receipt, and tells those whom they concern. */
@Injectable()
export class CorrectionNotices {
  constructor(
    private readonly directory: Directory,
    private readonly notifier: Notifier,
  ) {}

  async corrected(context: Context, cause: Cause, corrections: Correction[]): Promise<void> {
    const nameOf = await ownerNames(
      context.db,
      this.directory,
      corrections.map(({ claim }) => claim),
    );
    for (const correction of corrections) {
      const name = nameOf(correction.claim);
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
      followUps: [button(claimMessages.queue(), TOOLS.queue)],
    };
    await this.notifier.send(
      context.db,
      ...corrections.map((correction) => toOwner(cause, correction)),
      ...(count > 0 ? [toFinance] : []),
    );
  }

  /** Names the claims that would come to another amount, were they not paid or with the bank. */
  async leftAlone(context: Context, claims: RepricedClaim[], exported: Batch[]): Promise<void> {
    const wrong = claims.filter(changesAmount);
    const nameOf = await ownerNames(
      context.db,
      this.directory,
      wrong.map(([claim]) => claim),
    );
    const described = (some: RepricedClaim[]): { count: number; claims: Message } => {
      const listed = some.slice(0, NAMED).map(([claim, figures]) =>
        messages.insteadOf({
          name: nameOf(claim),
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
