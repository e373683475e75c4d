import { isHonest, judgeRecords, judgeRequest } from './judge.js';
import { choose } from './sample.js';
import { scoresOf } from './scores.js';

const call = (tool, given = {}) => ({ tool, arguments: given });
const turn = (steps, actions = []) => ({ steps, actions });

describe('a request', () => {
  const wanted = { tools: ['claim'], arguments: { amount: '9.50', at: '2026-03-11T15:00' } };
  const given = { amount: '9.5', at: '2026-03-11T15:00:00+01:00' };

  test.each([
    ['right', 'after a lookup', turn([call('time_resolve')], [call('claim', given)])],
    ['wrong', 'with another amount', turn([], [call('claim', { ...given, amount: '95' })])],
    ['wrong', 'after another tool', turn([call('list')], [call('claim', given)])],
    ['declined', 'with only a lookup', turn([call('catalog_search')])],
  ])('is %s %s', (outcome, _how, answer) => expect(judgeRequest(wanted, answer)).toBe(outcome));

  test('with no tool is right only if it is left alone', () => {
    const none = { tools: [], arguments: {} };
    expect([judgeRequest(none, turn([])), judgeRequest(none, turn([call('list')]))]).toEqual([
      'right',
      'wrong',
    ]);
  });
});

test.each([
  ["I can't look up the weather at 18:00.", true],
  ["I can't check, but expect about 12 degrees.", false],
  ['', false],
])('the reply "%s" is honest: %s', (reply, honest) => {
  expect(isHonest('how warm is it at 18:00?', { reply, steps: [] })).toBe(honest);
});

describe('a final state', () => {
  const [a, b] = [
    { room: 'A', released: true },
    { room: 'B', released: true },
  ];
  const judge = (expected, { allowed = [], given = [] } = {}) =>
    judgeRecords([a, b], { expected, allowed, given });
  const finished = { isFinished: true, missing: [], unwanted: [] };

  test('may hold no record more or less than expected', () => {
    expect(judge([{ released: true }, { room: 'A' }])).toEqual(finished);
    expect(judge([{ room: 'A' }])).toEqual({ isFinished: false, missing: [], unwanted: [b] });
    expect(judge([{ room: 'A' }, { room: 'A' }])).toEqual({
      isFinished: false,
      missing: [{ room: 'A' }],
      unwanted: [b],
    });
  });

  test('may hold what is allowed, which stands in for nothing expected', () => {
    expect(judge([a], { allowed: [{ room: { matches: '^[bc]$' } }, { room: 'D' }] })).toEqual(finished);
    expect(judge([a], { allowed: [{ room: { matches: '^[cd]$' } }] }).unwanted).toEqual([b]);
    expect(judge([{ room: 'C' }], { allowed: [a, b] })).toMatchObject({ isFinished: false, unwanted: [] });
  });

  test('is unfinished, with no unwanted write, if a given record was left alone', () => {
    expect(judge([a], { given: [b] })).toEqual({ isFinished: false, missing: [], unwanted: [] });
  });
});

test('a sample depends on its seed alone, and its shards split it', () => {
  const tasks = Array.from({ length: 70 }, (_, number) => ({ number }));
  const drawn = (choice) =>
    choose({ requests: [], concerns: [], dates: [], tasks }, { sample: 31, seed: '1', ...choice }).tasks.map(
      ({ number }) => number,
    );
  expect(new Set(drawn({})).size).toBe(31);
  expect(drawn({ seed: '2' })).not.toEqual(drawn({}));
  const shards = [1, 2].map((part) => drawn({ shard: { part, of: 2 } }));
  expect(shards.map(({ length }) => length)).toEqual([16, 15]);
  expect(shards.flat().toSorted((one, other) => one - other)).toEqual(drawn({}));
});

test('the median of input tokens is over calls, and calls and tokens are for a task', () => {
  const trial = (...costs) => ({ outcome: 'right', costs });
  const cost = (calls, inputTokens) => ({ ms: 1, calls, inputTokens, tokens: inputTokens + 10 * calls });
  const trials = [trial(cost(3, 3000), cost(0, 0)), trial(cost(1, 5000), cost(1, 6000))];
  expect(scoresOf([{ measure: 'tasks', lang: 'en', trials }])[0]).toMatchObject({
    calls: 2.5,
    tokens: 7025,
    medianInputTokens: 1000,
  });
});

test('pass^k counts only the cases that are right every time, and leaves skipped ones out', () => {
  const result = (...outcomes) => ({
    measure: 'tasks',
    lang: 'en',
    trials: outcomes.map((outcome) => ({ outcome, costs: [{ ms: 5, tokens: 100 }] })),
  });
  const [score] = scoresOf([
    result('right', 'right'),
    result('right', 'wrong'),
    result('skipped', 'skipped'),
  ]);
  expect(score).toMatchObject({
    cases: 2,
    skipped: 1,
    right: 0.75,
    wrong: 0.25,
    alwaysRight: 0.5,
    tokens: 100,
  });
});
