import { type Arguments, LOCALES } from '@atrium/contracts';
import { eventually, type ToolReply } from '@atrium/testing';
import { Temporal } from '@atrium/time';
import type { LeaveBalance } from '../src/leave/balances/balance-card.js';
import type { LeaveRequest } from '../src/leave/requests/stored-request.js';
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

describe('cancelling some days', () => {
  const cancel = (id: unknown, range: Arguments, account = 'newyork') =>
    call(account, 'hr_cancel_leave', { id, ...range });
  const standing = async (from: string, to: string) =>
    (((await call('newyork', 'hr_list_leave', { from, to })).data?.requests ?? []) as LeaveRequest[])
      .filter(({ status }) => status !== 'cancelled')
      .map((each) => `${each.from.slice(5)} ${each.to.slice(5)} ${each.days} ${each.status}`)
      .toReversed();
  const undo = ({ card }: ToolReply) => {
    const button = card?.followUps?.find(({ undoes }) => undoes);
    return call('newyork', button?.tool ?? '', button?.arguments);
  };

  test('splits approved leave, gives those days back, and keeps the approval', async () => {
    const owner = await as('newyork');
    const asked = await ask('newyork', '2027-03-08', '2027-03-16');
    expect(asked.card?.followUps?.map(({ tool }) => tool)).toEqual(['hr_change_leave', 'hr_cancel_leave']);
    const id = asked.data?.id;
    await decide('hr', id);
    const before = await annual('newyork', 2027);

    const input = { id, from: '2027-03-11', to: '2027-03-13' };
    const { preview, text } = await owner.call('hr_cancel_leave', input, { preview: true });
    expect(text).toMatch(/\(2 days\)\. What stays: .*8.*10.* and .*15.*16/);
    const split = await owner.call('hr_cancel_leave', preview?.arguments, {
      fingerprint: preview?.fingerprint,
    });
    expect(split.data).toMatchObject({ id, cancelled: { from: '2027-03-11', to: '2027-03-12', days: 2 } });
    const [first, second] = ['03-08 03-10 3 approved', '03-15 03-16 2 approved'];
    expect(await standing('2027-03-01', '2027-03-31')).toEqual([first, second]);
    expect(await annual('newyork', 2027)).toMatchObject({
      used: before.used - 2,
      available: Number(before.available) + 2,
    });

    await undo(split);
    expect(await standing('2027-03-01', '2027-03-31')).toEqual([first, '03-11 03-12 2 pending', second]);
  });

  test('shortens at either end, refuses days outside, and cancels whole what it covers', async () => {
    const id = (await ask('newyork', '2027-04-12', '2027-04-16')).data?.id;
    const april = () => standing('2027-04-01', '2027-04-30');
    const shortened = await cancel(id, { from: '2027-04-16' });
    expect(await april()).toEqual(['04-12 04-15 4 pending']);
    expect((await decide('hr', id, 'approve', { revision: '1' })).refusal?.code).toBe('request_changed');
    await undo(shortened);
    expect(await april()).toEqual(['04-12 04-16 5 pending']);
    await cancel(id, { to: '2027-04-13' });

    expect((await cancel(id, { from: '2027-04-19' })).refusal?.code).toBe('days_not_in_leave');
    expect((await cancel(id, { from: '2027-04-16', to: '2027-04-14' })).refusal?.status).toBe(422);
    expect((await cancel(id, { from: '2027-04-19' }, 'colleague')).refusal?.code).toBe('leave_not_found');
    expect(await april()).toEqual(['04-14 04-16 3 pending']);
    const whole = await cancel(id, { from: '2027-04-12', to: '2027-04-18' });
    expect(whole.data).toMatchObject({ status: 'cancelled', remaining: [] });
    expect(await april()).toEqual([]);
  });

  test('of leave that has begun, its owner can cancel only the days ahead', async () => {
    await company.travelTo('2027-03-09T09:00:00+01:00');
    const range = { from: '2027-03-08', to: '2027-03-11' };
    const { data } = await call('newyork', 'hr_list_leave', range);
    for (const { id } of (data?.requests ?? []) as LeaveRequest[]) await cancel(id, {}, 'hr');
    const recorded = await call('hr', 'hr_record_leave', {
      employee: 'newyork@demo.example',
      type: 'unpaid',
      ...range,
    });
    expect(recorded.refusal).toBeUndefined();
    const id = recorded.data?.id;
    expect((await cancel(id, { from: '2027-03-08' })).refusal?.code).toBe('leave_already_taken');
    const [table] = (await call('newyork', 'hr_list_leave', range)).card?.blocks ?? [];
    const button =
      table?.type === 'table'
        ? table.rows.flatMap(({ followUps = [] }) => followUps).find(({ tool }) => tool === 'hr_cancel_leave')
        : undefined;
    await call('newyork', button?.tool ?? '', button?.arguments);
    expect(await standing(range.from, range.to)).toEqual(['03-08 03-08 1 approved']);
  });
});

test("a manager's list of balances has those below them, the most left first, and nothing of HR's", async () => {
  const list = (account: string, input = {}) =>
    call(account, 'hr_list_leave_balances', { limit: 200, ...input });
  const rowsOf = ({ data }: ToolReply) =>
    data?.balances as { employee: { id: string; name: string }; available: number }[];
  const idsOf = (reply: ToolReply) => rowsOf(reply).map(({ employee }) => employee.id);
  const team = await list('manager');
  expect(idsOf(team)).toContain(idOf('employee'));
  for (const other of ['manager', 'director', 'hr']) expect(idsOf(team)).not.toContain(idOf(other));
  for (const { employee, available } of rowsOf(team)) {
    const { data } = await call('manager', 'hr_get_leave_balance', { employee: employee.id });
    expect((data as LeaveBalance).balances[0]?.available).toBe(available);
  }
  const left = rowsOf(team).map(({ available }) => available);
  expect(left).toEqual(left.toSorted((a, b) => b - a));
  expect(team.text).toContain(`Most days left: ${rowsOf(team)[0]?.employee.name}`);
  expect(JSON.stringify(team.card)).not.toMatch(/hr_adjust_leave_balance|hr_record_leave/);

  const cursor = (await list('manager', { limit: 1 })).data?.nextCursor;
  expect(idsOf(await list('manager', { cursor }))).toEqual(idsOf(team).slice(1));
  expect(idsOf(await list('director', { search: 'employee@demo' }))).toEqual([idOf('employee')]);
  expect(idsOf(await list('manager', { search: 'director@' }))).toEqual([]);
  expect(idsOf(await list('hr', { search: 'director@' }))).toEqual([idOf('director')]);
  expect((await list('employee')).refusal?.code).toBe('forbidden');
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
