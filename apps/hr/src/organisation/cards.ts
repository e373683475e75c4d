import { type BlockDraft, type CardDraft, type FollowUpDraft, type Text, type View } from '@atrium/mcp-kit';
import { joinSentences, type Message } from '@atrium/messages';
import { messages } from './messages.js';

export interface Shown {
  text: Text;
  card: CardDraft;
}

/** One with no value is left out. */
export type Fact = [label: Message, value: Text | null | undefined];

export function facts(items: Fact[]): BlockDraft {
  return { type: 'facts', items: items.flatMap(([label, value]) => (value ? [{ label, value }] : [])) };
}

export function sentences(...parts: Message[]): Message {
  return (locale) =>
    joinSentences(
      parts.map((part) => part(locale)),
      locale,
    );
}

export function savedCard(title: Message, subject: Text, { preview }: View, items: Fact[]): Shown {
  return {
    text: messages.saved({ subject, preview: String(preview) }),
    card: { title, blocks: [facts(items)] },
  };
}

export function removedCard(title: Message, subject: Text, { preview }: View): Shown {
  return {
    text: messages.removed({ subject, preview: String(preview) }),
    card: { title, blocks: [facts([[messages.name(), subject]])] },
  };
}

export interface Column<Row> {
  label: Message;
  cell: (row: Row) => Text | null | undefined;
  sort?: string;
  numeric?: boolean;
}

export function table<Row>(
  rows: Row[],
  columns: Column<Row>[],
  buttons?: (row: Row) => FollowUpDraft[],
): BlockDraft {
  return {
    type: 'table',
    columns: columns.map(({ label, sort, numeric }) => ({ label, sort, numeric })),
    rows: rows.map((row) => ({
      cells: columns.map(({ cell }) => cell(row) ?? ''),
      followUps: buttons?.(row),
    })),
  };
}

export function listCard(
  title: Message,
  count: number,
  block: BlockDraft,
  followUps: FollowUpDraft[],
): Shown {
  return { text: messages.listed({ title, count }), card: { title, blocks: [block], followUps } };
}

/** Arguments with no value are left out. */
export function button(label: Message, tool: string, given: object = {}): FollowUpDraft {
  const present = Object.entries(given).filter(
    ([, value]) => value !== null && value !== undefined && value !== '',
  );
  return { label, tool, arguments: Object.fromEntries(present) };
}
