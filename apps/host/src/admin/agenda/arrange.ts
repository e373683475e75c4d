import { type AgendaItem, agendaItemSchema, type FollowUp, type Locale } from '@atrium/contracts';
import { z } from 'zod';
import { LIST_APPROVALS } from '../approvals/list-approvals.tool.js';
import type { Gathered } from './agenda-sources.js';
import { messages } from './messages.js';

export const LIST_AGENDA = 'agenda_list';
const SHOWN_OF_A_KIND = 5;

export const rowSchema = agendaItemSchema.extend({
  more: z.number().optional().describe('The row stands for this many more of its kind'),
});
type Row = z.infer<typeof rowSchema>;

const earliestFirst = (a: AgendaItem, b: AgendaItem): number =>
  Date.parse(a.at) - Date.parse(b.at) || a.id.localeCompare(b.id);

const byKind = (items: AgendaItem[]): AgendaItem[][] => [
  ...Map.groupBy(items, ({ title }) => title).values(),
];

/** The first few, and one row for the rest, so that a long queue does not bury what follows it. */
function folded(kind: AgendaItem[], seeAll: FollowUp, locale: Locale): Row[] {
  const [next, another] = kind.slice(SHOWN_OF_A_KIND);
  if (!next || !another) return kind;
  const more = kind.length - SHOWN_OF_A_KIND;
  const summary = messages.more({ more })(locale);
  const rest = { ...next, id: `more:${next.id}`, summary, more, followUps: [seeAll] };
  return [...kind.slice(0, SHOWN_OF_A_KIND), rest];
}

/**
 * What to do, the longest waiting first, and approvals ahead of the rest because others wait for them. Then where
 * to be, in the order of the day. Then what to read, the latest first.
 */
export function arrange(
  { approvals, items }: Omit<Gathered, 'unavailable'>,
  all: boolean,
  locale: Locale,
): Row[] {
  const needing = (what: AgendaItem['needs']): AgendaItem[] =>
    items.filter(({ needs }) => needs === what).toSorted(earliestFirst);
  const label = messages.showAll()(locale);
  const toInbox = { label, tool: LIST_APPROVALS, arguments: {} };
  const toWholeList = { label, tool: LIST_AGENDA, arguments: { all: true } };
  const rowsOf = (kinds: AgendaItem[][], seeAll: FollowUp): Row[] =>
    kinds.flatMap((kind) => (all ? kind : folded(kind, seeAll, locale)));
  return [
    ...rowsOf([approvals], toInbox),
    ...rowsOf(byKind(needing('action')), toWholeList),
    ...needing('presence'),
    ...rowsOf(byKind(needing('reading').toReversed()), toWholeList),
  ];
}
