import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { cleanSlate, DAY, EUR } from '../../test/clean-slate.js';
import { doAndUndo, ok, refusal } from '../../test/support.js';

const company = testCompany({ apps: ['expenses'] });
const { saveRate, preview, claim } = cleanSlate(company);
let finance: McpCaller;

beforeAll(async () => {
  finance = await company.mcp('expenses', 'finance');
});

test.each([
  ['an inverted pair', { base: 'PLN', quote: 'EUR', rate: '4.3' }, /wrong way round/],
  ['an inverted price', { rate: '0.2326' }, /wrong way round/],
  ['a cross rate', { base: 'USD', rate: '39' }, /jump/],
  ['a day to come', { date: '2027-03-09', rate: '4.3' }, /future/],
])('a preview warns of %s', async (_, change, warning) => {
  await saveRate('1.1', { ...EUR, quote: 'USD' });
  expect((await preview('save_rate', { ...EUR, ...change })).data.warnings).toEqual([
    expect.stringMatching(warning),
  ]);
});

test.each([
  ['2026-02-23', '2.15'],
  ['2026-02-22', null],
  ['2022-03-01', null],
])('a rate of %s, crossed with a fresh one, gives %s', async (date, homeAmount) => {
  await saveRate('8', { base: 'EUR', quote: 'HKD', date });
  expect(await claim({ currency: 'HKD' })).toMatchObject({ homeAmount, needsFinance: !homeAmount });
});

test('an edit may move the date, and each change is undone', async () => {
  const before = await finance.call('expenses_list_rates');
  const [edit, remove] = before.card.blocks[0].rows[0].followUps;
  const key = { base: 'EUR', quote: 'PLN', date: '2026-03-06', version: '4.3' };
  expect([edit.arguments, remove.arguments]).toEqual([{ ...key, rate: '4.3' }, key]);

  await doAndUndo(finance, 'save_rate', { ...edit.arguments, date: DAY });
  await doAndUndo(finance, 'save_rate', { ...edit.arguments, rate: '4.4' });
  await doAndUndo(finance, 'remove_rate', key);
  expect(await ok(finance, 'list_rates')).toEqual(before.data);
  expect(await refusal(finance, 'remove_rate', { ...key, version: '4.4' })).toBe('edited_meanwhile');
  expect(await refusal(finance, 'remove_rate', { ...key, date: DAY })).toBe('rate_not_found');
});
