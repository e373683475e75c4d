import * as fc from 'fast-check';
import { nearestGaps, overlaps, overlapsAny } from './gaps.js';

const span = fc
  .tuple(fc.integer({ min: 0, max: 40 }), fc.integer({ min: 1, max: 6 }))
  .map(([start, length]) => ({ start, end: start + length }));

test('the nearest gaps are those that trying every start finds', async () => {
  await fc.assert(
    fc.property(span, fc.array(span, { maxLength: 8 }), (wanted, others) => {
      const busy = [...others, { start: wanted.end - 1, end: wanted.end + 1 }];
      const window = { start: Math.max(0, wanted.start - 10), end: wanted.end + 10 };
      const length = wanted.end - wanted.start;
      const free = Array.from({ length: 60 }, (_, start) => ({ start, end: start + length }))
        .filter(({ start, end }) => start >= window.start && end <= window.end)
        .filter(({ start, end }) => busy.every((other) => end <= other.start || start >= other.end));
      const expected = [
        free.findLast(({ start }) => start < wanted.start),
        free.find(({ start }) => start > wanted.start),
      ];
      expect(nearestGaps(wanted, busy, window)).toEqual(expected.filter(Boolean));
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('the search for an overlap agrees with trying every span', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(span), span, async (spans, wanted) => {
      expect(overlapsAny(spans)(wanted)).toBe(spans.some((each) => overlaps(each, wanted)));
    }),
  );
});
