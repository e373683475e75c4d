import { type BlockDraft, note, type Text } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import type { DataSummary } from './data-inventory.js';
import { messages } from './messages.js';

function fateOf({ erases, kept }: DataSummary['holdings'][number]): Text {
  if (kept === undefined) return messages.deleted();
  return erases ? messages.partly({ kept }) : kept;
}

export function inventoryBlocks(
  { holdings, down, uncovered }: DataSummary,
  withFates: boolean,
): BlockDraft[] {
  const labels = [
    messages.server(),
    messages.data(),
    messages.records(),
    ...(withFates ? [messages.fate()] : []),
  ];
  // What every app has, such as its copy of the person, is one row.
  const alike = Map.groupBy(
    holdings.filter(({ count }) => count > 0),
    ({ name, title, erases, kept }) => JSON.stringify([name, title, erases, kept]),
  );
  const rows = [...alike.values()].flatMap((group) => {
    const [first] = group;
    const servers = group.map(({ server }) => server).join(', ');
    const total = format.number(group.reduce((sum, { count }) => sum + count, 0));
    return first ? { cells: [servers, first.title, total, ...(withFates ? [fateOf(first)] : [])] } : [];
  });
  const notes = [
    ...(down.length > 0 ? [messages.incomplete({ servers: format.list(down) })] : []),
    ...(uncovered.length > 0 ? [messages.uncovered({ servers: format.list(uncovered) })] : []),
  ];
  return [
    ...notes.map((text): BlockDraft => note(text)),
    { type: 'table', columns: labels.map((label) => ({ label })), rows },
  ];
}
