import { cardSchema, flatRows, type TableBlock } from '@atrium/contracts';
import { table, tree } from './blocks.js';
import { word } from './wording.js';

const rows = [
  { name: 'Ada', status: 'approved', depth: 0 },
  { name: 'Bo', status: 'constructor', depth: 2 },
];
type Row = (typeof rows)[number];
const name = { label: 'Name', cell: (row: Row) => row.name };

test('a status has its usual tone, an unknown one is neutral, and the totals are labelled', () => {
  const status = { label: 'Status', cell: (row: Row) => row.status, status: (row: Row) => row.status };
  const block = word<TableBlock>(
    table(rows, [name, status, { label: 'Days', cell: () => '1', total: '40' }]),
    'pl',
  );
  expect(block.rows.map(({ marks }) => marks)).toEqual([
    [null, { tone: 'success' }, null],
    [null, { tone: 'neutral' }, null],
  ]);
  expect(flatRows(block).at(-1)).toEqual({ cells: ['Razem', '', '40'], total: true });
});

test('as lines of text, a tree is indented', () => {
  const lines = flatRows(word<TableBlock>(tree(rows, [name]), 'en'));
  expect(lines.map(({ cells }) => cells)).toEqual([['Ada'], ['–– Bo']]);
});

test('an old card opens as it was, and what a newer server adds does not cost a table its rows', () => {
  const old = {
    title: 'T',
    blocks: [{ type: 'table', columns: [{ label: 'A' }], rows: [{ cells: ['a'] }] }],
  };
  expect(cardSchema.parse(old)).toEqual(old);
  const newer = { ...old.blocks[0], layout: 'board', rows: [{ cells: ['a'], marks: ['star'], depth: 1e9 }] };
  expect(cardSchema.parse({ ...old, blocks: [newer] })).toEqual(old);
});
