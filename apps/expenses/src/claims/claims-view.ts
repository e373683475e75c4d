import { type BlockDraft, button, type CardDraft, pagingOutput, showMore, type Text } from '@atrium/mcp-kit';
import { format, joinSentences, type Message } from '@atrium/messages';
import { z } from 'zod';
import { messages as allowanceMessages } from '../allowances/messages.js';
import { categories } from './categories.js';
import { openButton, ownerButtons } from './claim-card.js';
import { amountOf, type ClaimResult, claimSchema } from './claim.js';
import { isUnpaid } from './lifecycle.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';
import { TOOLS } from './tool-names.js';

const totalSchema = z.object({
  status: z.string(),
  count: z.number(),
  homeAmount: z.string(),
  homeCurrency: z.string(),
  /** Claims with no rate, which `homeAmount` leaves out. */
  unconverted: z.number(),
});
export type Total = z.infer<typeof totalSchema>;

export const claimListSchema = z.object({
  claims: z.array(claimSchema),
  totals: z.array(totalSchema).describe('Over all pages, and for every status whichever was asked for'),
  ...pagingOutput,
});

interface Filters {
  from?: string;
  to?: string;
  category?: string;
  status?: string;
  search?: string;
  sort: string;
  cursor?: string;
}

const NEW_CLAIM_BUTTONS = [
  button(messages.submitClaim(), TOOLS.submit),
  button(allowanceMessages.claimMileage(), TOOLS.mileage),
  button(allowanceMessages.claimPerDiem(), TOOLS.perDiem),
];

const counted = ({ status, count }: Total): Message =>
  messages.counted({ status: statuses.labelOf(status), count });

const countOf = (totals: Total[]): number => totals.reduce((all, total) => all + total.count, 0);

function figures(totals: Total[]): BlockDraft {
  const items = totals.map((total) => {
    const amount = format.money(total.homeAmount, total.homeCurrency);
    const value =
      total.unconverted > 0 ? messages.plusUnconverted({ amount, count: total.unconverted }) : amount;
    return { label: counted(total), value };
  });
  return { type: 'facts', layout: 'figures', items };
}

function table(claims: ClaimResult[]): BlockDraft {
  return {
    type: 'table',
    columns: [
      { label: messages.date(), sort: 'date' },
      { label: messages.description() },
      { label: messages.category(), sort: 'category' },
      { label: messages.amount(), numeric: true, sort: 'amount' },
      { label: messages.status(), sort: 'status' },
    ],
    rows: claims.map((claim) => ({
      cells: [
        format.date(claim.date),
        claim.description,
        categories.labelOf(claim.category),
        amountOf(claim),
        statuses.labelOf(claim.status),
      ],
      followUps: [openButton(claim), ...ownerButtons(claim)],
    })),
  };
}

function summary(latest: ClaimResult | undefined, totals: Total[], filters: Filters): Message {
  const { from, to, category, status, search, sort, cursor } = filters;
  if (!latest)
    return (from ?? to ?? category ?? status ?? search ?? cursor)
      ? messages.noneMatch()
      : messages.noClaims();
  const count = countOf(totals);
  if (cursor) return messages.listedMore({ count });
  if (sort !== '-date') return messages.found({ count });
  return messages.listed({
    count,
    amount: amountOf(latest),
    date: format.date(latest.date),
    status: statuses.labelOf(latest.status),
  });
}

export function presentClaims(
  { claims, totals, nextCursor }: z.infer<typeof claimListSchema>,
  filters: Filters,
): { text: Text; card: CardDraft } {
  const wanted = filters.status && statuses.read(filters.status);
  const shown = totals.filter(({ status }) => !wanted || status === wanted);
  // "Has my claim been paid?" reads like a filter, and must not hide the claim that is still waiting.
  const hidden = totals.filter((total) => !shown.includes(total));
  const asides =
    hidden.length > 0 ? [messages.inOtherStatuses({ counts: format.list(hidden.map(counted)) })] : [];
  const lead = summary(claims[0], shown, filters);
  const unpaid = totals.filter(({ status }) => isUnpaid(status));
  const waits =
    unpaid.length > 0 && !filters.cursor
      ? [messages.notPaidYet({ count: countOf(unpaid), counts: format.list(unpaid.map(counted)) })]
      : [];
  const note = (text: Message): BlockDraft => ({ type: 'note', text });
  const { status: _status, cursor: _cursor, ...anyStatus } = filters;
  return {
    text: (locale) =>
      joinSentences(
        [...waits, lead, ...asides].map((sentence) => sentence(locale)),
        locale,
      ),
    card: {
      title: messages.listClaims(),
      subtitle: filters.from && filters.to ? format.dates(filters.from, filters.to) : undefined,
      blocks: [...(claims.length > 0 ? [figures(shown), table(claims)] : [note(lead)]), ...asides.map(note)],
      followUps: [
        ...NEW_CLAIM_BUTTONS,
        ...showMore(TOOLS.list, filters, nextCursor),
        ...(hidden.length > 0 ? [button(messages.anyStatus(), TOOLS.list, anyStatus)] : []),
      ],
    },
  };
}
