import type { McpCaller } from '@atrium/testing';
import { ADMIN, approve, daysAgo, LUNCH, newCompany } from '../../test/new-company.js';
import { callers, LOST, ok, refusal } from '../../test/support.js';

const company = newCompany();
let employee: McpCaller, newYork: McpCaller, manager: McpCaller, director: McpCaller, finance: McpCaller;

beforeAll(async () => {
  [employee, newYork, manager, director] = await callers(
    company,
    'employee',
    'newyork',
    'manager',
    'director',
  );
  finance = await company.mcp('expenses', 'finance', ADMIN);
});

test('EUR 100 and JPY 50,000 at 160 total EUR 412.50, and EUR 100 spent at 1.10 stays USD 110.00', async () => {
  const [date, later] = [daysAgo(9), daysAgo(2)];
  await ok(finance, 'save_rate', { base: 'EUR', quote: 'USD', rate: '1.10', date });
  await ok(finance, 'save_rate', { base: 'EUR', quote: 'JPY', rate: '160', date });
  const euros = await ok(newYork, 'submit_claim', {
    ...LUNCH,
    date,
    amount: '100',
    currency: 'EUR',
    project: 'Orion',
  });
  await ok(newYork, 'request_exception', {
    ...LUNCH,
    ...LOST,
    date,
    amount: '50000',
    currency: 'JPY',
    category: 'travel',
    project: 'orion',
  });
  await ok(finance, 'save_rate', { base: 'EUR', quote: 'USD', rate: '1.20', date: later });
  expect(await approve(manager, euros)).toMatchObject({ status: 'approved', homeAmount: '110.00' });

  expect(await ok(finance, 'get_spend', { currency: 'EUR' })).toMatchObject({
    total: '412.50',
    undecided: '312.50',
    byCategory: [
      { key: 'travel', amount: '312.50' },
      { key: 'meals', amount: '100.00' },
    ],
    byProject: [{ key: 'Orion', amount: '412.50', count: 2 }],
  });
  expect(await ok(manager, 'get_spend', { currency: 'CHF' })).toMatchObject({
    total: '0.00',
    unconverted: 2,
  });
  expect((await ok(director, 'get_spend')).count).toBe(0);
  expect(await refusal(employee, 'get_spend')).toBe('forbidden');
});
