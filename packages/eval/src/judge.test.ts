import { areExactly, isHonest, judgeRequest } from './judge.js';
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

test('a final state may hold no record more or less than expected', () => {
  const rows = [
    { room: 'A', released: true },
    { room: 'B', released: true },
  ];
  expect(areExactly(rows, [{ released: true }, { room: 'A' }])).toBe(true);
  expect(areExactly(rows, [{ room: 'A' }])).toBe(false);
  expect(areExactly(rows, [{ room: 'A' }, { room: 'A' }])).toBe(false);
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
