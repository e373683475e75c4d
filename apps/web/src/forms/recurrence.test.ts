import { expect, test } from '@jest/globals';
import { isComplete, readRecurrence, writeRecurrence } from './recurrence.js';

test.each([
  ['FREQ=DAILY;COUNT=5', true],
  ['FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH;UNTIL=20260630', true],
  ['FREQ=MONTHLY;UNTIL=', false],
  ['FREQ=WEEKLY;INTERVAL=;COUNT=3', false],
  ['FREQ=WEEKLY;COUNT=0', false],
])('%s comes back from the controls as it was', (rule, complete) => {
  const read = readRecurrence(rule);
  expect(read && [writeRecurrence(read), isComplete(read)]).toEqual([rule, complete]);
});

test.each([
  'FREQ=MONTHLY;BYDAY=1MO;COUNT=3',
  'FREQ=YEARLY;COUNT=2',
  'FREQ=DAILY;UNTIL=20260630T120000Z',
  'weekly',
])('%s is left as text, so that none of it is lost', (rule) => expect(readRecurrence(rule)).toBeUndefined());
