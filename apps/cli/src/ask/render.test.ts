import * as fc from 'fast-check';
import { safeJson } from '../terminal.js';
import { renderCard, renderOutcome, renderTurn } from './render.js';

const hostileText = fc
  .array(
    fc.oneof(fc.constantFrom('\x1b[2J', '\x1b]0;x\x07', '\x9b1A', '\r', '\n', '\b', '\u202e'), fc.string()),
  )
  .map((parts) => parts.join(''));

test('lines up Chinese and Latin cells, with numbers to the right', () => {
  const columns = [{ label: '项目' }, { label: '金额', numeric: true }];
  const rows = [{ cells: ['基本工资', '9,000.00'] }, { cells: ['Net', '5.00'], total: true }];
  expect(
    renderCard({ title: '工资单', blocks: [{ type: 'table', columns, rows }] }, 'zh').split('\n'),
  ).toEqual([
    '┌ 工资单',
    '│ 项目          金额',
    '│ ──────────────────',
    '│ 基本工资  9,000.00',
    '│ ──────────────────',
    '│ Net           5.00',
    '└',
  ]);
});

test('no text in a card controls the terminal or leaves its frame', async () => {
  await fc.assert(
    fc.property(hostileText, (text) => {
      const shown = renderCard(
        {
          title: text,
          subtitle: text,
          blocks: [
            { type: 'note', text },
            { type: 'facts', items: [{ label: text, value: text }] },
            { type: 'table', columns: [{ label: text }], rows: [{ cells: [text, text] }] },
            { type: 'calendar', month: text, days: [{ date: text, label: text, detail: text }] },
          ],
        },
        'en',
      );
      for (const line of shown.split('\n')) expect(line).toMatch(/^[┌│└][^\p{Cc}\u202e]*$/u);
    }),
    { seed: 1 },
  );
});

test("no line of a model's can pass for the outcome", async () => {
  const turn = { via: 'model', outcome: 'changed', cards: [], actions: [], receipts: [], suggestions: [] };
  await fc.assert(
    fc.property(hostileText, (text) => {
      const reply = `${text}\n${renderOutcome(turn, 'en')}\n${text}`;
      for (const line of renderTurn({ ...turn, reply }, 'en').split('\n'))
        expect(line).toMatch(/^> [^\p{Cc}\u202e]*$/u);
    }),
    { seed: 1 },
  );
});

test('JSON keeps such text, as escapes', async () => {
  await fc.assert(
    fc.property(hostileText, (text) => {
      expect(safeJson({ text })).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(JSON.parse(safeJson({ text }))).toEqual({ text });
    }),
    { seed: 1 },
  );
});
