import { LOCALES } from '@atrium/contracts';
import { Temporal } from '@atrium/time';
import { demoCompany } from '../../../test/demo-company.js';

const { company, as, call, idOf, sql, ask, annual, setAvailable } = demoCompany();

test('a preview stores nothing, and its yes stores the days charged once', async () => {
  const employee = await as('employee');
  const before = await annual('employee');
  const input = { from: '2026-11-09', to: '2026-11-13', note: '<b>{family}</b>' };
  const { preview, data, text, card } = await employee.call('hr_request_leave', input, { preview: true });
  expect(text).toContain('would take 4 days');
  expect(JSON.stringify(card)).toContain(input.note);
  expect(JSON.stringify(card)).not.toContain(data?.id);
  expect(await annual('employee')).toEqual(before);

  await ask('employee', '2026-10-01');
  const confirm = () =>
    employee.call('hr_request_leave', preview?.arguments, {
      idempotencyKey: 'yes',
      fingerprint: preview?.fingerprint,
    });
  const [first, second] = await Promise.all([confirm(), confirm()]);
  expect(first.data).toMatchObject({ days: 4, status: 'pending', type: 'annual' });
  expect(second.data).toEqual(first.data);
  expect(
    await sql(
      'SELECT extract(day FROM date)::int AS day FROM leave_days WHERE request_id = $1 ORDER BY 1',
      first.data?.id,
    ),
  ).toEqual([9, 10, 12, 13].map((day) => ({ day })));
  expect(await annual('employee')).toMatchObject({ pending: 5, available: Number(before.available) - 5 });
});

test('a morning and an afternoon share a day, and nothing fits on a full one', async () => {
  await ask('colleague', '2026-04-14');
  expect((await ask('colleague', '2026-04-14', undefined, { half: 'morning' })).refusal).toMatchObject({
    code: 'leave_overlaps',
    status: 409,
  });
  for (const half of ['morning', 'afternoon']) {
    expect((await ask('colleague', '2026-04-15', undefined, { half })).data).toMatchObject({ days: 0.5 });
  }
  expect(await annual('colleague')).toMatchObject({ pending: 2 });
});

test('a request over the year end draws on both years', async () => {
  expect((await ask('manager', '2026-12-28', '2027-01-05')).data).toMatchObject({ days: 6 });
  expect(await annual('manager')).toMatchObject({ pending: 4 });
  expect(await annual('manager', 2027)).toMatchObject({ pending: 2, available: 24 });
});

test('pending days are reserved, and freed when the request no longer stands', async () => {
  await setAvailable('finance', 20);
  const { data } = await ask('finance', '2026-07-06', '2026-07-17');
  const { refusal } = await ask('finance', '2026-09-07', '2026-09-28');
  expect(refusal?.code).toBe('insufficient_balance');
  expect(refusal?.reason).toMatch(/takes 16 days.*10 days available/);
  await call('finance', 'hr_cancel_leave', { id: data?.id });
  expect((await ask('finance', '2026-07-06', '2026-07-27')).data).toMatchObject({ days: 16 });
});

test('requests sent at once neither overdraw nor overlap', async () => {
  await setAvailable('facilities', 12);
  const [facilities, admin] = [await as('facilities'), await as('admin')];
  const weeks = Array.from({ length: 8 }, (_, weeks) => Temporal.PlainDate.from('2026-09-07').add({ weeks }));
  const different = await Promise.all(
    weeks.map((monday) =>
      facilities.call('hr_request_leave', {
        from: monday.toString(),
        to: monday.add({ days: 4 }).toString(),
      }),
    ),
  );
  expect(different.filter(({ refusal }) => refusal?.code === 'insufficient_balance')).toHaveLength(6);
  expect(await annual('facilities')).toMatchObject({ available: 2, pending: 10 });

  const same = await Promise.all(
    weeks.map(() => admin.call('hr_request_leave', { from: '2026-09-07', to: '2026-09-07' })),
  );
  expect(same.filter(({ refusal }) => refusal?.code === 'leave_overlaps')).toHaveLength(7);
  expect(await annual('admin')).toMatchObject({ pending: 1 });
});

test('a sick day needs no approval, costs no annual leave, and is the same date from any zone', async () => {
  const before = await annual('newyork');
  const inToronto = await company.mcp('hr', 'newyork', { timeZone: 'America/Toronto' });
  const { data } = await inToronto.call('hr_request_leave', {
    from: '2026-03-10',
    to: '2026-03-10',
    type: 'Sick leave',
  });
  expect(data).toMatchObject({ type: 'sick', status: 'approved', dates: ['2026-03-10'] });
  expect(await annual('newyork')).toEqual(before);
  const attendance = await call('manager', 'hr_get_attendance', { employee: 'Nora' });
  expect(attendance.data?.days).toContainEqual({ date: '2026-03-10', status: 'leave', workedMinutes: 0 });
});

test.each([
  ['invalid_arguments', { from: '2026-02-30', to: '2026-03-30' }],
  ['invalid_arguments', { employee: '00101' }],
  ['end_before_start', { to: '2026-05-04' }],
  ['half_day_range', { to: '2026-05-13', half: 'morning' }],
  ['unknown_leave_type', { type: 'sabbatical' }],
  ['no_working_days', { from: '2026-05-01', to: '2026-05-03' }],
  ['leave_too_old', { from: '2026-01-12' }],
  ['period_too_long', { to: '2199-12-31', type: 'unpaid' }],
  ['leave_too_far_ahead', { from: '2028-01-03', to: '2028-01-03' }],
  ['insufficient_balance', { from: '2026-12-28', to: '2027-03-31' }],
  ['outside_employment', { from: '2027-06-30', to: '2027-07-01' }],
])('%s: %j is refused in each language, and stores nothing', async (code, input) => {
  await sql(`UPDATE employments SET last_day = '2027-06-30' WHERE employee_id = $1`, idOf('hr'));
  const stored = () => sql('SELECT count(*) FROM leave_requests UNION ALL SELECT count(*) FROM leave_days');
  const before = await stored();
  const reasons = new Set();
  for (const locale of LOCALES) {
    const caller = await company.mcp('hr', 'hr', { locale });
    const { refusal } = await caller.call('hr_request_leave', {
      from: '2026-05-12',
      to: '2026-05-12',
      ...input,
    });
    expect(refusal?.code).toBe(code);
    reasons.add(refusal?.reason);
  }
  expect(reasons.size).toBe(LOCALES.length);
  expect(await stored()).toEqual(before);
});
