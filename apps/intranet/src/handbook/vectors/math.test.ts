import * as fc from 'fast-check';
import { dot, leastDistance, meanOf, pack, signsOf, unpack, without } from './math.js';

const WIDTH = 40;
const vector = fc
  .array(fc.integer({ min: -100, max: 100 }), { minLength: WIDTH, maxLength: WIDTH })
  .filter((numbers) => numbers.some(Boolean))
  .map((numbers) => meanOf([numbers]));

test('a stored vector points where it did', async () => {
  await fc.assert(
    fc.property(fc.array(vector, { minLength: 1 }), (vectors) => {
      const read = unpack(pack(vectors), WIDTH);
      for (const [at, each] of vectors.entries()) expect(dot(each, read[at])).toBeCloseTo(1, 1);
    }),
  );
});

test('the distance is the least count of signs that differ', async () => {
  await fc.assert(
    fc.property(vector, fc.array(vector, { minLength: 1 }), (sought, others) => {
      const differing = others.map(
        (other) => other.filter((value, at) => value > 0 !== sought[at] > 0).length,
      );
      const signs = signsOf(others);
      expect(leastDistance(signsOf([sought]), signs, 0, signs.length)).toBe(Math.min(...differing));
    }),
  );
});

test('nothing is left of a direction that is taken out', () => {
  expect([...without([[1, 0, 0]], [0.8, 0, 0.6])]).toEqual([0, 0, 1]);
});
