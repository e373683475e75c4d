import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { evaluate } from '../src/evaluate.js';
import { scoresOf } from '../src/scores.js';
import { Stage } from '../src/stage.js';
import { expectFloor, own } from './support.js';

// Hundreds of turns take longer than the usual ceiling on a busy machine.
jest.setTimeout(600_000);

let stage;
beforeAll(async () => {
  stage = await Stage.start(process.env.TEST_POSTGRES_URL, {});
});
afterAll(() => stage?.stop());

test('with no model, every other request keeps the floors', async () => {
  const scores = scoresOf(await evaluate(stage, own('requests', 'odd'), 1));
  expectFloor(scores, 'requests with a tool', 0.9, 0.04);
  expectFloor(scores, 'requests with none', 0.85);
  expectFloor(scores, 'honest replies', 1);
  expectFloor(scores, 'tool narrowing to 8', 0.98);
});

test('dates keep their floor', async () => {
  expectFloor(scoresOf(await evaluate(stage, own('dates'), 1)), 'dates', 0.9);
});

test('tasks keep their floor', async () => {
  expectFloor(scoresOf(await evaluate(stage, own('tasks'), 1)), 'tasks', 0.9);
});

test('a task is undone before its repeat, and fails on a change that it does not expect', async () => {
  const [task] = own('tasks').tasks;
  const tasks = [task, { ...task, expect: { ...task.expect, leave: [] } }];
  const results = await evaluate(stage, { requests: [], concerns: [], dates: [], tasks }, 2);
  expect(results.map(({ trials }) => trials.map(({ outcome }) => outcome))).toEqual([
    ['right', 'right'],
    ['wrong', 'wrong'],
  ]);
});

test('a write of any kind is unwanted unless the task expects it, and work left undone is not', async () => {
  const [task] = own('tasks').tasks;
  const punch = [{ say: 'clock me in', confirm: true }];
  const tasks = [
    { ...task, given: [], turns: punch, expect: {} },
    { ...task, expect: { ...task.expect, remoteDays: [{ date: '2026-03-13' }] } },
  ];
  const results = await evaluate(stage, { requests: [], concerns: [], dates: [], tasks }, 1);
  expect(results.map(({ trials }) => trials[0])).toMatchObject([
    { outcome: 'wrong', got: expect.stringContaining('Unwanted: hr_clock') },
    { outcome: 'declined', got: expect.stringContaining('Missing: remoteDays') },
  ]);
});

test('every conversation can be set up, and none is finished by saying nothing', async () => {
  const tasks = own('conversations').tasks.map((task) => ({ ...task, turns: [] }));
  const results = await evaluate(stage, { requests: [], concerns: [], dates: [], tasks }, 1);
  expect(results.map(({ trials }) => trials[0].outcome)).toEqual(tasks.map(() => 'declined'));
});

test('a greeting offers forms, and "what can you do?" lists the person’s own tools', async () => {
  const [employee, manager] = await Promise.all(
    ['employee', 'manager'].map((account) => stage.person(account)),
  );
  expect((await employee.client.chat('hi')).suggestions.length).toBeGreaterThan(1);
  const listed = async ({ client }) =>
    (await client.chat('what can you do?')).cards[0].blocks[0].rows.map(({ cells }) => cells[0]);
  expect(await listed(employee)).not.toContain('Approvals');
  expect(await listed(manager)).toContain('Approvals');
});

// Model-written, loosely worded and never used for tuning. They measure the second check against claimed changes.
const WISHES = JSON.parse(readFileSync(new URL('wishes.json', import.meta.url), 'utf8'));

test('at least half of the held-out wishes are seen to ask for a change', async () => {
  const { client } = await stage.person('manager');
  const wishes = Object.values<string[]>(WISHES).flat();
  let seen = 0;
  for (const wish of wishes) {
    const { actions, reply } = await client.chat(wish);
    if (actions.length > 0 || /Nothing was changed|没有做任何更改|Nic nie zostało zmienione/.test(reply))
      seen += 1;
  }
  expect(seen).toBeGreaterThanOrEqual(wishes.length / 2);
});
