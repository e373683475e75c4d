import {
  type BlockDraft,
  button,
  type Column,
  compact,
  note,
  pagingOutput,
  type Presentation,
  showMore,
  table,
} from '@atrium/mcp-kit';
import { format, type Message, sentences } from '@atrium/messages';
import { z } from 'zod';
import { categories } from './categories.js';
import { describedWithWarnings, openButton, ownerButtons } from './claim-card.js';
import { amountOf, type ClaimResult, claimSchema } from './claim.js';
import { claimColumns } from './columns.js';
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
  button(messages.claimMileage(), TOOLS.mileage),
  button(messages.claimPerDiem(), TOOLS.perDiem),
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

const COLUMNS: Column<ClaimResult>[] = [
  { ...claimColumns.date, sort: 'date' },
  { ...claimColumns.description, cell: describedWithWarnings },
  { label: messages.category(), cell: (claim) => categories.labelOf(claim.category), sort: 'category' },
  { ...claimColumns.amount, sort: 'amount' },
  { ...claimColumns.status, sort: 'status' },
];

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
): Presentation {
  const wanted = filters.status && statuses.read(filters.status);
  const shown = totals.filter(({ status }) => !wanted || status === wanted);
  // "Has my claim been paid?" reads like a filter, and must not hide the claim that is still waiting.
  const hidden = totals.filter((total) => !shown.includes(total));
  const aside = hidden.length > 0 && messages.inOtherStatuses({ counts: format.list(hidden.map(counted)) });
  const lead = summary(claims[0], shown, filters);
  const unpaid = totals.filter(({ status }) => isUnpaid(status));
  const waiting = messages.notPaidYet({ count: countOf(unpaid), counts: format.list(unpaid.map(counted)) });
  const rows = table(claims, COLUMNS, (claim) => [openButton(claim), ...ownerButtons(claim)]);
  const { status: _status, cursor: _cursor, ...anyStatus } = filters;
  return {
    text: sentences(unpaid.length > 0 && !filters.cursor && waiting, lead, aside),
    card: {
      title: messages.listClaims(),
      subtitle: filters.from && filters.to ? format.dates(filters.from, filters.to) : undefined,
      blocks: compact([...(claims.length > 0 ? [figures(shown), rows] : [note(lead)]), aside && note(aside)]),
      followUps: compact([
        ...NEW_CLAIM_BUTTONS,
        ...showMore(TOOLS.list, filters, nextCursor),
        aside && button(messages.anyStatus(), TOOLS.list, anyStatus),
      ]),
    },
  };
}
