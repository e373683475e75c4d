import { type CardDraft, type FollowUpDraft, showMore, type Text } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';

interface Listing {
  tool: string;
  title: Message;
  columns: { label: Message; sort?: string; numeric?: boolean }[];
  rows: { cells: Text[]; followUps?: FollowUpDraft[] }[];
  buttons?: FollowUpDraft[];
}

/** The card of a tool that shows one page of a table. */
export function listCard(
  { tool, title, columns, rows, buttons = [] }: Listing,
  input: object,
  nextCursor: string | null,
): CardDraft {
  return {
    title,
    blocks: [{ type: 'table', columns, rows }],
    followUps: [...buttons, ...showMore(tool, input, nextCursor)],
  };
}
