import { fileURLToPath } from 'node:url';
import { readCases } from '../src/cases.js';

export const own = (name, half?) =>
  readCases([fileURLToPath(new URL(`../cases/${name}.jsonl`, import.meta.url))], half);

export function expectFloor(scores, measure, right, wrong = 1 - right) {
  const measured = scores.filter((score) => score.measure === measure);
  expect(measured.map(({ lang, cases }) => cases > 0 && lang)).toEqual(['en', 'zh', 'pl', 'all']);
  expect(measured.filter((score) => score.right < right || score.wrong > wrong)).toEqual([]);
}
