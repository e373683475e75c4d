import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { EXCEPTION, LIST, LOST, publish, SUBMIT, TAXI } from '../../test/support.js';

const company = testCompany({ apps: ['expenses'] });
let employee: McpCaller;

beforeAll(async () => {
  employee = await company.mcp('expenses', 'employee');
});

const rows = (value: unknown) => value as Record<string, unknown>[];

test.each(['colleague', 'manager', 'finance'])(
  "%s's pages hold each of their own claims once, and no one else's",
  async (account) => {
    const caller = await company.mcp('expenses', account);
    await Promise.all([1, 2, 3, 4].map(() => caller.call(SUBMIT, TAXI)));
    const listed = [];
    let cursor: unknown;
    do {
      const { data } = await caller.call(LIST, { limit: 3, cursor });
      listed.push(...rows(data?.claims).map(({ id }) => ({ id })));
      cursor = data?.nextCursor;
    } while (cursor);
    expect(listed).toEqual(
      await company.sql(
        'expenses',
        'SELECT id FROM claims WHERE employee_id = $1 ORDER BY spent_on DESC, submitted_at DESC, id DESC',
        [company.caller(account).employeeId],
      ),
    );
  },
);

test("totals are in the office's currency, cover every page, and count what has no rate", async () => {
  const director = await company.mcp('expenses', 'director');
  const meal = { ...TAXI, category: 'meals', date: '2026-03-04' };
  await publish(company, 'EUR', 'PLN', meal.date, '4');
  await director.call(EXCEPTION, { ...meal, ...LOST, amount: '100' });
  await director.call(SUBMIT, { ...meal, amount: '12.50', currency: 'PLN' });
  await director.call(SUBMIT, { ...meal, amount: '7', currency: 'JOD' });
  await director.call(SUBMIT, { ...meal, category: 'travel' });
  const { data } = await director.call(LIST, {
    from: meal.date,
    to: meal.date,
    category: 'meals',
    limit: 1,
  });
  expect(data?.totals).toEqual([
    { status: 'submitted', count: 3, homeAmount: '412.50', homeCurrency: 'PLN', unconverted: 1 },
  ]);
});

test('a status filter says what it left out', async () => {
  const hr = await company.mcp('expenses', 'hr');
  const waiting = (await hr.call(SUBMIT, TAXI)).data;
  const { data, text, card } = await hr.call(LIST, { status: 'paid' });
  expect(new Set(rows(data?.claims).map(({ status }) => status))).toEqual(new Set(['paid']));
  expect(text).toContain('Awaiting approval (1)');
  expect((await hr.call(LIST, card?.followUps?.at(-1)?.arguments)).data?.claims).toContainEqual(waiting);
  expect((await hr.call(LIST, { status: 'pending' })).data?.claims).toEqual([waiting]);
});

test.each([
  ['unknown_status', { status: 'lost' }],
  ['bad_cursor', { cursor: 'nonsense' }],
  ['end_before_start', { from: '2026-03-02', to: '2026-03-01' }],
])('is refused as %s', async (code, input) => {
  expect((await employee.call(LIST, input)).refusal?.code).toBe(code);
});
