import { expect, test } from '@jest/globals';
import { weeksOf } from './month-grid.js';

test('a month that starts on a Sunday starts in the last column', () => {
  const weeks = weeksOf('2026-03');
  expect(weeks).toHaveLength(6);
  expect(weeks[0]).toEqual([null, null, null, null, null, null, '2026-03-01']);
  expect(weeks[5]).toEqual(['2026-03-30', '2026-03-31', null, null, null, null, null]);
});

test('February has its leap day, and no empty week', () => {
  expect(weeksOf('2028-02').flat()).toContain('2028-02-29');
  expect(weeksOf('2027-02')).toHaveLength(4);
});

test('what is no month has no weeks', () => {
  expect(weeksOf('2026-13')).toEqual([]);
});
