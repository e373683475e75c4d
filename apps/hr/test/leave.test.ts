import { type Arguments, LOCALES } from '@atrium/contracts';
import { eventually } from '@atrium/testing';
import { Temporal } from '@atrium/time';
import type { LeaveBalance } from '../src/leave/ledger/balance-card.js';
import { as, call, company, idOf, sql } from './demo-company.js';

const ask = (account: string, from: string, to = from, more: Arguments = {}) =>
  call(account, 'hr_request_leave', { from, to, ...more });

async function annual(account: string, year?: number) {
  const { balances } = (await call(account, 'hr_get_leave_balance', { year })).data as LeaveBalance;
  return balances.filter(({ type }) => type === 'annual')[0];
}

async function setAvailable(account: string, days: number) {
  const by = days - Number((await annual(account)).available);
  await call('hr', 'hr_adjust_leave_balance', {
    employee: `${account}@demo.example`,
    days: by,
    reason: 'Agreed',
  });
}

const decide = (account: string, id: unknown, decision = 'approve', more: Arguments = {}) =>
  call(account, 'hr_decide_leave', { id, decision, ...more });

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

test('only an approver decides, once, and not a request that was edited since it was shown', async () => {
  const { id } = (await ask('colleague', '2026-06-08', '2026-06-09', { note: 'Secret' })).data ?? {};
  expect((await decide('staff01001', id)).refusal?.code).toBe('leave_not_found');
  expect((await call('employee', 'hr_cancel_leave', { id })).refusal?.code).toBe('leave_not_found');
  expect((await call('manager', 'hr_change_leave', { id, to: '2026-06-12' })).refusal?.code).toBe(
    'leave_not_found',
  );
  await call('colleague', 'hr_change_leave', { id, to: '2026-06-12' });
  expect((await decide('manager', id, 'approve', { revision: '1' })).refusal?.code).toBe('request_changed');
  const both = await Promise.all(['manager', 'hr'].map((account) => decide(account, id)));
  expect(new Set(both.map(({ data, refusal }) => data?.status ?? refusal?.code))).toEqual(
    new Set(['approved', 'leave_already_decided']),
  );

  const { data, card } = await call('employee', 'hr_list_absences', { from: '2026-06-10' });
  expect(data?.people).toEqual([
    { name: 'Colin Colleague', away: [{ from: '2026-06-08', to: '2026-06-12' }] },
  ]);
  const events = await sql(`SELECT envelope->'data' AS data FROM events.outbox`);
  expect(JSON.stringify([data, card, events])).not.toMatch(/annual|Secret/i);
  const calendar = await call('director', 'hr_get_team_calendar', {
    month: '2026-06',
    office: 'warsaw',
    search: 'colin',
  });
  expect(calendar.card?.blocks).toMatchObject([{ rows: [{ spans: [{ start: 7, end: 12 }] }] }]);

  const change = async (to: string) => (await call('colleague', 'hr_change_leave', { id, to })).data;
  expect(await change('2026-06-10')).toMatchObject({ status: 'approved', days: 3 });
  expect(await change('2026-06-11')).toMatchObject({ status: 'pending', days: 4 });
});

test('days that were taken can be given back only by an approver', async () => {
  const wish = { employee: 'Adam Admin', from: '2026-03-09', to: '2026-03-13', type: 'unpaid' };
  await sql(`UPDATE leave_requests SET status = 'cancelled' WHERE employee_id = $1`, idOf('admin'));
  const { id } = (await call('hr', 'hr_record_leave', wish)).data ?? {};
  expect((await call('hr', 'hr_record_leave', { ...wish, employee: 'me' })).refusal?.code).toBe(
    'own_request',
  );
  expect((await call('admin', 'hr_cancel_leave', { id })).refusal?.code).toBe('leave_already_taken');
  expect((await call('admin', 'hr_change_leave', { id, from: '2026-03-10' })).refusal?.code).toBe(
    'leave_already_taken',
  );
  expect((await call('admin', 'hr_change_leave', { id, to: '2026-03-10' })).data).toMatchObject({
    days: 2,
    status: 'approved',
  });
  expect((await call('director', 'hr_cancel_leave', { id })).data).toMatchObject({ status: 'cancelled' });
});

test("a person's requests are paged, and shown to their manager but not to a colleague", async () => {
  const list = (account: string, more: Arguments = {}) =>
    call(account, 'hr_list_leave', { employee: 'Emma', ...more });
  const ids = async (more: Arguments) =>
    ((await list('manager', more)).data as { requests: { id: string }[] }).requests.map(({ id }) => id);
  const cursor = (await list('manager', { limit: 2 })).data?.nextCursor;
  expect([...(await ids({ limit: 2 })), ...(await ids({ limit: 200, cursor }))]).toEqual(
    await ids({ limit: 200 }),
  );
  expect((await list('colleague')).refusal?.code).toBe('employee_not_found');
});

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

test("after months down the ledgers catch up, and December's leave decided in January corrects the carry-over", async () => {
  await setAvailable('shanghai', 4);
  const approved = await ask('shanghai', '2026-12-14', '2026-12-15');
  const rejected = await ask('shanghai', '2026-12-21');
  await company.travelTo('2027-01-04T09:00:00+01:00');

  const carried = () =>
    sql(
      `SELECT days::float8 FROM leave_entries
       WHERE employee_id = $1 AND kind = 'carry_over' AND effective_on = '2027-01-01' ORDER BY recorded_at`,
      idOf('shanghai'),
    );
  await eventually(async () => expect(await carried()).toEqual([{ days: 1 }]));
  expect((await decide('manager', approved.data?.id)).data).toMatchObject({ status: 'approved' });
  await decide('manager', rejected.data?.id, 'reject');
  expect(await carried()).toEqual([{ days: 1 }, { days: 1 }]);
  expect(await annual('shanghai')).toMatchObject({ carriedOver: 2, available: 22 });
  expect(await annual('shanghai', 2026)).toMatchObject({ available: 0, pending: 0 });

  const late = await ask('shanghai', '2026-12-28');
  await decide('manager', late.data?.id);
  expect(await annual('shanghai')).toMatchObject({ carriedOver: 1, available: 21 });
  const { card } = await call('shanghai', 'hr_get_leave_ledger');
  expect(JSON.stringify(card)).toContain('"Total","21"');
});
