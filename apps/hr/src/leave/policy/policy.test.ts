import { demoCompany } from '../../../test/demo-company.js';

const { as, call, ask } = demoCompany();

test('HR adds a type with a monthly allowance, and two admins do not overwrite each other', async () => {
  const { data } = await call('hr', 'hr_save_leave_type', {
    name: 'Study leave',
    namePl: 'Urlop szkoleniowy',
    needsApproval: false,
  });
  expect((await call('hr', 'hr_save_leave_type', { name: 'Vacation' })).refusal?.code).toBe(
    'leave_type_exists',
  );
  const allowance = { type: data?.code, version: data?.version, yearlyDays: 12, accrual: 'monthly' };
  const saved = await call('hr', 'hr_save_leave_allowance', allowance);
  expect((await call('hr', 'hr_save_leave_allowance', allowance)).refusal?.code).toBe('edited_meanwhile');
  expect(
    (await call('hr', 'hr_save_leave_allowance', { type: 'annual', yearlyDays: 1, fromYear: 2025 })).refusal
      ?.code,
  ).toBe('year_closed');

  const study = (to: string) => ask('employee', '2026-03-16', to, { type: 'urlop szkoleniowy' });
  expect((await study('2026-03-18')).refusal?.reason).toMatch(/takes 3 days.*2 days available/);
  expect((await study('2026-03-17')).data).toMatchObject({ status: 'approved' });
  const takeAway = { employee: 'Emma', type: data?.code, days: -1, reason: 'Mistake' };
  expect((await call('hr', 'hr_adjust_leave_balance', takeAway)).refusal?.code).toBe('insufficient_balance');
  const { contents } = await (await as('employee')).client.readResource({ uri: 'hr://leave-policy' });
  expect(JSON.stringify(contents)).toMatch(/Warsaw.*Days a year: 26.*Study leave.*At the end of each month/);

  await call('hr', 'hr_remove_leave_allowance', { id: saved.data?.id });
  await call('hr', 'hr_save_leave_type', { code: data?.code, name: 'Study leave', active: false });
  expect((await study('2026-03-18')).refusal?.code).toBe('unknown_leave_type');
});

test("everyday words name the built-in types, until a company's own type is called so", async () => {
  const typeOf = async (type: string) =>
    (await call('hr', 'hr_list_leave_balances', { type, limit: 1 })).data?.type;
  const words = { UŻ: 'annual', 'urlop na żądanie': 'annual', 调休: 'annual', 'L-4': 'sick', LWOP: 'unpaid' };
  for (const [word, type] of Object.entries(words)) expect([word, await typeOf(word)]).toEqual([word, type]);

  const own = await call('hr', 'hr_save_leave_type', { name: 'Overtime back', nameZh: '调休' });
  expect(await typeOf('调休')).toBe(own.data?.code);
  const { tools } = await (await as('employee')).client.listTools();
  const offered = JSON.stringify(tools.find(({ name }) => name === 'hr_request_leave')?._meta);
  expect(offered.match(/"(调休|UŻ)"/g)).toEqual(['"UŻ"', '"调休"']);
});
