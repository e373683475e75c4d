import type { Block, TableBlock } from '@atrium/contracts';
import { useState } from 'react';

interface Steady {
  blocks: Block[];
  /** The keys of the rows that are kept only for their place. */
  gone: string[];
}

const isSteady = (block: Block): block is TableBlock =>
  block.type === 'table' && block.layout === 'decisions';

function withKeptRows(before: Block[], blocks: Block[]): Steady {
  const [old, table] = [before.find(isSteady), blocks.find(isSteady)];
  if (!old) return { blocks, gone: [] };
  const live = new Map(table?.rows.map((row) => [row.key, row]));
  // A map keeps the place of a key that it has.
  const rows = [...new Map([...old.rows.map((row) => [row.key, row] as const), ...live]).values()];
  return {
    blocks: table ? blocks.map((block) => (block === table ? { ...table, rows } : block)) : [old, ...blocks],
    gone: rows.flatMap(({ key }) => (key && !live.has(key) ? key : [])),
  };
}

/**
 * In a table of decisions no row may move under the pointer. So while `view` stays the same, a row that has left keeps its
 * place, and a new one comes last. With no `blocks` it gives what it gave before.
 */
export function useSteadyRows(blocks: Block[] | undefined, view: string): Steady {
  const [last, setLast] = useState<Steady & { view?: string; given?: Block[] }>({ blocks: [], gone: [] });
  if (!blocks || (blocks === last.given && view === last.view)) return last;
  const next = withKeptRows(view === last.view ? last.blocks : [], blocks);
  setLast({ ...next, view, given: blocks });
  return next;
}
