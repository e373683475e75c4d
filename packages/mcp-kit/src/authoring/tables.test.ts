import { z } from 'zod';
import { requireVersion, tableInput, tableWindow, toTablePage } from './tables.js';

const input = z.object(tableInput(['name', 'seats'], '-seats'));

test('pages follow each other without a gap or a repeat', () => {
  const all = Array.from({ length: 7 }, (_, index) => index);
  const seen = [];
  let cursor;
  do {
    const window = tableWindow(input.parse({ limit: 3, cursor }));
    const page = toTablePage(all.slice(window.skip, window.skip + window.take), window);
    seen.push(page.rows);
    cursor = page.nextCursor;
  } while (cursor);
  expect(seen).toEqual([[0, 1, 2], [3, 4, 5], [6]]);
});

test('only the declared orders are taken, and a search has no wildcards', () => {
  expect(tableWindow(input.parse({}))).toMatchObject({ sortBy: 'seats', direction: 'desc' });
  expect(tableWindow(input.parse({ sort: 'name', search: '5%_\\' }))).toMatchObject({
    sortBy: 'name',
    direction: 'asc',
    contains: '5\\%\\_\\\\',
  });
  expect(input.safeParse({ sort: 'salary' }).success).toBe(false);
});

test('an edit of an older version is refused', () => {
  expect(() => requireVersion('1', 2)).toThrow('edited_meanwhile');
  expect(() => requireVersion('2', 2)).not.toThrow();
});
