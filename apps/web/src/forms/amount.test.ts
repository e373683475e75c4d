import { expect, test } from '@jest/globals';
import { parseAmount } from './amount.js';

test.each([
  ['42.50', '42.50'],
  ['42,50', '42.50'],
  ['1250', '1250'],
  ['1 250,00', '1250.00'],
  ['1,250.00', '1250.00'],
  ['1.250,00', '1250.00'],
  ['0,125', '0.125'],
  ['４２。５', '42.5'],
  ['-3,5', '-3.5'],
])('%s is the amount %s', (typed, amount) => {
  expect(parseAmount(typed)).toBe(amount);
});

test.each(['1,250', '12,34,56', '4.2.5', '1e3', 'ten', '-', ''])('"%s" is not guessed at', (typed) => {
  expect(parseAmount(typed)).toBeNull();
});
