import type { BlockDraft, Text } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import type { Listed } from './inventory.js';
import { messages } from './messages.js';

function fateOf({ erases, kept }: Listed['holdings'][number]): Text {
  if (kept === undefined) return messages.deleted();
  return erases ? messages.partly({ kept }) : kept;
}

export function inventoryBlocks({ holdings, down, uncovered }: Listed, withFates: boolean): BlockDraft[] {
  const labels = [
    messages.server(),
    messages.data(),
    messages.records(),
    ...(withFates ? [messages.fate()] : []),
  ];
  const rows = holdings
    .filter(({ count }) => count > 0)
    .map((holding) => ({
      cells: [
        holding.server,
        holding.title,
        format.number(holding.count),
        ...(withFates ? [fateOf(holding)] : []),
      ],
    }));
  const notes = [
    ...(down.length > 0 ? [messages.incomplete({ servers: format.list(down) })] : []),
    ...(uncovered.length > 0 ? [messages.uncovered({ servers: format.list(uncovered) })] : []),
  ];
  return [
    ...notes.map((text): BlockDraft => ({ type: 'note', text })),
    { type: 'table', columns: labels.map((label) => ({ label })), rows },
  ];
}
