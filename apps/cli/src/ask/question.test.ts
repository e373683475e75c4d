import { keptBy } from './question.js';

test.each([
  ['y', ['a', 'b', 'c']],
  ['', []],
  ['no', []],
  ['3, 1', ['a', 'c']],
  ['１，２', ['a', 'b']],
  ['4', undefined],
  ['0', undefined],
  ['not 2', undefined],
  ['1-3', undefined],
])('the answer "%s" keeps %j', (answer, kept) => expect(keptBy(answer, ['a', 'b', 'c'])).toEqual(kept));
