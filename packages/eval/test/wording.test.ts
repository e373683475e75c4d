import { jest } from '@jest/globals';
import { evaluate } from '../src/evaluate.js';
import { scoresOf } from '../src/scores.js';
import { Stage } from '../src/stage.js';
import { expectFloor, own } from './support.js';

// `TEST_ENCODER` names an encoder to fetch and use. Without it nothing is downloaded, and the n-grams answer alone.
const encoder = process.env.TEST_ENCODER;
const FLOORS = encoder
  ? { right: 0.8, offered: 0.88, wrong: 0.07, none: 0.85, changes: 0.65 }
  : { right: 0.78, offered: 0.88, wrong: 0.08, none: 0.85, changes: 0.6 };

jest.setTimeout(900_000);

let stage;
beforeAll(async () => {
  stage = await Stage.start(
    process.env.TEST_POSTGRES_URL,
    encoder ? { ...process.env, ATRIUM_ENCODER: encoder } : {},
  );
});
afterAll(() => stage?.stop());

test("requests in people's own words keep the floors in each language", async () => {
  const scores = scoresOf(await evaluate(stage, own('natural'), 1));
  expectFloor(scores, 'requests with a tool', FLOORS.right, FLOORS.wrong);
  expectFloor(scores, 'right or among 3 buttons', FLOORS.offered);
  expectFloor(scores, 'requests with none', FLOORS.none);
  expectFloor(scores, 'tool narrowing to 8', 0.98);
});

test('changes of mind keep their floor', async () => {
  expectFloor(scoresOf(await evaluate(stage, own('changes'), 1)), 'tasks', FLOORS.changes);
});

test('concerns get the offer and no other tool, and ordinary requests do not get it', async () => {
  // Half of them is enough for the quick run, which has no encoder.
  const scores = scoresOf(await evaluate(stage, own('concerns', encoder ? undefined : 'even'), 1));
  expectFloor(scores, 'concerns led to the offer', encoder ? 0.82 : 0.75, encoder ? 0.04 : 0.06);
  expectFloor(scores, 'not taken for a concern', encoder ? 0.94 : 0.9);
});
