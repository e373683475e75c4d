import { randomUUID } from 'node:crypto';
import { META } from '@atrium/contracts';
import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { callers, EXCEPTION, LIST, LOST, ok, publish, SUBMIT, TAXI } from '../../test/support.js';

const company = testCompany({ apps: ['expenses'] });
let employee: McpCaller, newYork: McpCaller;

beforeAll(async () => {
  [employee, newYork] = await callers(company, 'employee', 'newyork');
});

// An earlier test's claim would be flagged as a twin.
beforeEach(() => company.sql('expenses', 'TRUNCATE claim_steps, claims, batches'));

const stored = (description: string) =>
  company.sql('expenses', 'SELECT amount::text, description FROM claims WHERE description = $1', [
    description,
  ]);

test('the fields say enough to fill a claim without a model', async () => {
  const { tools } = await employee.client.listTools();
  const travel = { value: 'travel', words: expect.arrayContaining(['taxi', '打车', 'taksówka']) };
  expect(tools.find(({ name }) => name === SUBMIT)?._meta?.[META.tool]).toMatchObject({
    fields: {
      amount: { kind: 'amount' },
      currency: { kind: 'currency' },
      date: { kind: 'date', direction: 'past' },
      category: { fallback: 'other', choices: expect.arrayContaining([expect.objectContaining(travel)]) },
      description: { kind: 'summary' },
    },
  });
});

test('a preview is a proposal that stores nothing, and the yes stores one claim', async () => {
  const description = '<b>{taxi}</b> 100% "quoted"';
  await publish(company, 'EUR', 'PLN', '2026-03-09', '4.25');
  const { preview, text, card, data } = await employee.call(
    SUBMIT,
    { ...TAXI, category: 'Taxi', description },
    { preview: true },
  );
  expect(text).toMatch(/^Submit a claim for EUR\s42\.50 \(PLN\s180\.63\).*\?$/);
  expect(JSON.stringify(card)).not.toContain(data?.id);
  expect(preview?.arguments).toEqual({ ...TAXI, description });
  expect(await stored(description)).toEqual([]);

  const yes = { fingerprint: preview?.fingerprint, idempotencyKey: randomUUID() };
  const receipt = await employee.call(SUBMIT, preview?.arguments, yes);
  expect(receipt.data).toMatchObject({
    ...TAXI,
    id: expect.any(String),
    description,
    homeAmount: '180.63',
    homeCurrency: 'PLN',
    rate: '4.25',
    rateDate: '2026-03-09',
    flags: [],
    status: 'submitted',
  });
  expect(await employee.call(SUBMIT, preview?.arguments, yes)).toEqual(receipt);
  expect(await stored(description)).toEqual([{ amount: '42.5000', description }]);
});

test('a rate that changes between the preview and the yes needs a new yes', async () => {
  const claim = { ...TAXI, amount: '20', date: '2026-03-02' };
  const { preview } = await employee.call(SUBMIT, claim, { preview: true });
  await publish(company, 'EUR', 'PLN', claim.date, '5');
  const { refusal } = await employee.call(SUBMIT, claim, { fingerprint: preview?.fingerprint });
  expect(refusal?.code).toBe('terms_changed');
});

test("a Sunday's expense takes Friday's rate, and reading it converts nothing afresh", async () => {
  await publish(company, 'EUR', 'USD', '2026-03-06', '1.10');
  await publish(company, 'EUR', 'USD', '2026-03-09', '1.20');
  const { data } = await newYork.call(SUBMIT, { ...TAXI, amount: '100', date: '2026-03-08' });
  expect(data).toMatchObject({
    amount: '100.00',
    homeAmount: '110.00',
    homeCurrency: 'USD',
    rateDate: '2026-03-06',
  });

  await publish(company, 'EUR', 'USD', '2026-03-06', '1.30');
  expect((await newYork.call(LIST, { from: '2026-03-08', to: '2026-03-08' })).data?.claims).toEqual([data]);
});

test('inverse and cross rates lose nothing', async () => {
  await publish(company, 'USD', 'IQD', '2026-03-01', '1310');
  const dinars = { ...TAXI, ...LOST, amount: '1000000', currency: 'IQD' };
  expect((await newYork.call(EXCEPTION, dinars)).data?.homeAmount).toBe('763.36');

  await publish(company, 'EUR', 'JPY', '2026-03-03', '160');
  await publish(company, 'EUR', 'PLN', '2026-03-03', '4.3');
  const yen = { ...TAXI, ...LOST, amount: '50000', currency: 'JPY', date: '2026-03-03' };
  expect((await employee.call(EXCEPTION, yen)).data).toMatchObject({
    amount: '50000',
    homeAmount: '1343.75',
  });
});

test('three decimals are stored exactly, and a claim with no rate is kept', async () => {
  const { data, text } = await employee.call(SUBMIT, { ...TAXI, amount: '12.345', currency: 'JOD' });
  expect(data).toMatchObject({
    amount: '12.345',
    homeAmount: null,
    rate: null,
    flags: ['no_rate'],
    needsFinance: true,
    status: 'submitted',
  });
  expect(text).toContain('no rate from JOD to PLN');
});

test('the largest amount is stored exactly', async () => {
  const amount = '999999999999.99';
  expect((await employee.call(EXCEPTION, { ...TAXI, ...LOST, amount })).data).toMatchObject({ amount });
});

test("with no currency it is the office's, and the yes is to that currency", async () => {
  const claim = { ...TAXI, amount: '199.99', currency: undefined };
  expect((await employee.call(SUBMIT, claim, { preview: true })).preview?.arguments.currency).toBe('PLN');
  expect((await newYork.call(SUBMIT, claim)).data).toMatchObject({ currency: 'USD', flags: [] });
});

test.each(['2026-03-10', '2025-12-10'])('%s is within the 90 days', async (date) => {
  expect((await employee.call(SUBMIT, { ...TAXI, date })).data).toMatchObject({ date, rateDate: date });
});

test("today is the caller's own day", async () => {
  const westerner = await company.mcp('expenses', 'employee', { timeZone: 'Pacific/Honolulu' });
  expect((await westerner.call(SUBMIT, { ...TAXI, date: '2026-03-10' })).refusal?.code).toBe('in_the_future');
});

test.each([
  ['too_many_decimals', { amount: '1500.50', currency: 'JPY' }, 'JPY have no decimals'],
  ['too_many_decimals', { amount: '1.005' }, 'at most 2 decimals'],
  ['unknown_currency', { currency: 'XXX' }, 'XXX'],
  ['in_the_future', { date: '2026-03-11' }, '11 Mar 2026'],
  ['too_old', { date: '2025-12-09' }, 'is 90 days'],
  ['receipt_required', { amount: '200', currency: 'PLN' }, 'needs a receipt'],
  ['receipt_required', { amount: '60' }, 'needs a receipt'],
  ['over_cap', { amount: '4000.01', currency: 'PLN', category: 'meals' }, 'cap for “Meals”'],
  ['unknown_file', { receipt: randomUUID() }, ''],
  ['invalid_arguments', { date: '2026-02-30' }, 'Date'],
  ['unknown_category', { category: 'yachts' }, 'yachts'],
  ['invalid_arguments', { amount: '0.00' }, 'Amount'],
  ['invalid_arguments', { amount: '-5' }, 'Amount'],
  ['missing_arguments', { amount: undefined }, 'Amount'],
])('is refused as %s: %j', async (code, change, reason) => {
  const { refusal } = await employee.call(SUBMIT, { ...TAXI, description: 'Refused', ...change });
  expect(refusal).toMatchObject({ code, reason: expect.stringContaining(reason) });
  expect(await stored('Refused')).toEqual([]);
});

test.each([
  ['zh', /^已提交.*42\.50/],
  ['pl', /^Złożono wniosek o zwrot 42,50\sEUR/],
] as const)('answers in %s', async (locale, text) => {
  const caller = await company.mcp('expenses', 'employee', { locale });
  expect((await caller.call(SUBMIT, TAXI)).text).toMatch(text);
});

test('the same amount on the same day is warned of, unless the first was withdrawn', async () => {
  const taxi = { ...TAXI, currency: 'PLN', amount: '17.17' };
  await ok(employee, 'withdraw_claim', { id: (await ok(employee, 'submit_claim', taxi)).id });
  const twins = await Promise.all([1, 2].map(() => ok(employee, 'submit_claim', taxi)));
  expect(twins.flatMap(({ flags }) => flags)).toEqual(['same_expense']);
});
