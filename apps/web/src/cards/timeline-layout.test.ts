import { expect, test } from '@jest/globals';
import { placeSpans } from './timeline-layout.js';

test('spans are cut to the axis, and only those that overlap get another lane', () => {
  const spans = [
    [2, 3],
    [-1, 2],
    [1, 2.5],
    [3, 9],
    [5, 6],
  ].map(([start = 0, end = 0]) => ({ start, end }));
  expect(placeSpans(spans, 4).map(({ lane, from, length }) => [lane, from, length])).toEqual([
    [0, 0, 0.5],
    [1, 0.25, 0.375],
    [0, 0.5, 0.25],
    [0, 0.75, 0.25],
  ]);
});
