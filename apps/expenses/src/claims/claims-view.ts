import { type BlockDraft, type CardDraft, pagingOutput, showMore, type Text } from '@atrium/mcp-kit';
import { format, joinSentences, type Message } from '@atrium/messages';
import { z } from 'zod';
import { categories } from './categories.js';
import { amountOf, type ClaimResult, claimSchema } from './claim.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';

export const LIST_CLAIMS = 'expenses_list_claims';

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
  cursor?: string;
}

const counted = ({ status, count }: Total): Message =>
  messages.counted({ status: statuses.labelOf(status), count });

function statusOf({ status, needsReceipt }: ClaimResult): Text {
  const label = statuses.labelOf(status);
  return needsReceipt && status === 'submitted' ? messages.wantsReceipt({ status: label }) : label;
}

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
      { label: messages.date() },
      { label: messages.description() },
      { label: messages.category() },
      { label: messages.amount(), numeric: true },
      { label: messages.status() },
    ],
    rows: claims.map((claim) => ({
      cells: [
        format.date(claim.date),
        claim.description,
        categories.labelOf(claim.category),
        amountOf(claim),
        statusOf(claim),
      ],
    })),
  };
}

function summary(latest: ClaimResult | undefined, totals: Total[], filters: Filters): Message {
  const { from, to, category, status, cursor } = filters;
  if (!latest)
    return (from ?? to ?? category ?? status ?? cursor) ? messages.noneMatch() : messages.noClaims();
  const count = totals.reduce((all, total) => all + total.count, 0);
  if (cursor) return messages.listedMore({ count });
  return messages.listed({
    count,
    amount: amountOf(latest),
    date: format.date(latest.date),
    status: statusOf(latest),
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
  const note = (text: Message): BlockDraft => ({ type: 'note', text });
  const { status: _status, cursor: _cursor, ...anyStatus } = filters;
  return {
    text: (locale) =>
      joinSentences(
        [lead, ...asides].map((sentence) => sentence(locale)),
        locale,
      ),
    card: {
      title: messages.listClaims(),
      subtitle: filters.from && filters.to ? format.dates(filters.from, filters.to) : undefined,
      blocks: [...(claims.length > 0 ? [figures(shown), table(claims)] : [note(lead)]), ...asides.map(note)],
      followUps: [
        ...showMore(LIST_CLAIMS, filters, nextCursor),
        ...(hidden.length > 0
          ? [{ label: messages.anyStatus(), tool: LIST_CLAIMS, arguments: anyStatus }]
          : []),
      ],
    },
  };
}
