import { type HostClient, TestCompany } from '@atrium/testing';

let company: TestCompany;
const people: Record<string, HostClient> = {};

beforeAll(async () => {
  company = await TestCompany.create({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });
  await company.startAll();
  for (const account of ['employee', 'colleague', 'manager', 'hr', 'finance', 'facilities'])
    people[account] = await company.signIn(account);
});
afterAll(() => company?.stop());

async function call(account: string, tool: string, input = {}) {
  const { status, body } = await people[account].call(tool, input);
  if (status !== 200) throw new Error(`${tool}: ${JSON.stringify(body)}`);
  return body;
}
const data = async (account: string, tool: string, input = {}) => (await call(account, tool, input)).data;
const undoOf = ({ card }) => (card.followUps ?? []).filter(({ undoes }) => undoes);

const RENEWED = ['id', 'revision', 'version'];
const ENDED = ['cancelled', 'withdrawn'];
/** What a list holds, without the records that were taken back and the marks that any change moves on. */
const standing =
  (account: string, tool: string, rows: string, input = {}) =>
  async () =>
    JSON.stringify(
      (await data(account, tool, input))[rows].filter(({ status }) => !ENDED.includes(status)),
      (key, value) => (RENEWED.includes(key) ? undefined : value),
    );

/** Makes a change and takes it back. With `again` it makes it once more, for the next step to build on. */
async function expectUndone(
  read: () => Promise<string>,
  account: string,
  tool: string,
  input: object,
  again = false,
) {
  const before = await read();
  const receipt = await call(account, tool, input);
  expect(await read()).not.toBe(before);
  for (const undo of undoOf(receipt)) await call(account, undo.tool, undo.arguments);
  expect([tool, await read()]).toEqual([tool, before]);
  return again ? data(account, tool, input) : undefined;
}

const bookings = standing('employee', 'facilities_list_bookings', 'bookings');
const series = {
  room: 'Atlas',
  start: '2026-09-07T07:00',
  title: 'Sync',
  attendees: ['colleague@demo.example'],
  repeat: 'FREQ=DAILY;COUNT=3',
};

test('bookings: made, moved, cancelled, released and closed over', async () => {
  const { id } = await expectUndone(bookings, 'employee', 'facilities_book_room', series, true);
  await expectUndone(bookings, 'employee', 'facilities_move_booking', {
    id,
    start: '2026-09-08T18:00',
    room: 'Birch',
    title: 'Other',
    visibility: 'private',
    invite: ['hr@demo.example'],
    uninvite: series.attendees,
  });
  await expectUndone(bookings, 'employee', 'facilities_cancel_booking', { id });
  await expectUndone(bookings, 'employee', 'facilities_release_bookings', {
    from: '2026-09-08',
    to: '2026-09-12',
  });
  const closure = { room: 'Atlas', start: '2026-09-08T00:00', end: '2026-09-09T00:00', reason: 'Paint' };
  const closures = standing('facilities', 'facilities_list_closures', 'closures');
  const both = async () => (await bookings()) + (await closures());
  const closed = await expectUndone(both, 'facilities', 'facilities_close_room', closure, true);
  await expectUndone(both, 'facilities', 'facilities_reopen_room', { id: closed.id });
});

test('a booking is restored only by who cancelled it, and only into a free room', async () => {
  const slot = { room: 'Atlas', start: '2026-10-05T07:00' };
  const { id } = await data('employee', 'facilities_book_room', slot);
  const [undo] = undoOf(await call('employee', 'facilities_cancel_booking', { id }));
  for (const other of ['colleague', 'facilities'])
    expect((await people[other].call(undo.tool, undo.arguments)).status).toBe(404);
  await call('colleague', 'facilities_book_room', slot);
  expect((await people.employee.call(undo.tool, undo.arguments)).body.code).toBe('room_taken');
});

test('a preview offers no undo', async () => {
  const { actions } = await people.employee.propose('hr_request_leave', {
    from: '2026-08-03',
    to: '2026-08-03',
  });
  expect(actions[0].preview.blocks).not.toEqual([]);
  expect(actions[0].preview.followUps).toBeUndefined();
});

test('leave: requested, changed, cancelled, recorded and adjusted', async () => {
  const leave = standing('employee', 'hr_list_leave', 'requests');
  const { id } = await expectUndone(
    leave,
    'employee',
    'hr_request_leave',
    { from: '2026-07-06', to: '2026-07-08' },
    true,
  );
  await expectUndone(leave, 'employee', 'hr_change_leave', {
    id,
    from: '2026-07-14',
    to: '2026-07-14',
    half: 'morning',
  });
  await expectUndone(leave, 'employee', 'hr_cancel_leave', { id });
  const employee = 'employee@demo.example';
  await expectUndone(leave, 'hr', 'hr_record_leave', { employee, from: '2026-06-15', to: '2026-06-15' });
  const balances = standing('hr', 'hr_list_leave_balances', 'balances', { search: employee });
  await expectUndone(balances, 'hr', 'hr_adjust_leave_balance', {
    employee,
    days: '1.5',
    reason: 'Overtime',
  });
});

test('a correction: requested, replaced and withdrawn', async () => {
  const corrections = standing('employee', 'hr_list_corrections', 'corrections');
  const wish = { date: '2026-03-09', clockIn: '08:10', clockOut: '17:40' };
  const { id } = await expectUndone(corrections, 'employee', 'hr_request_correction', wish, true);
  await expectUndone(corrections, 'employee', 'hr_request_correction', {
    ...wish,
    clockIn: '08:20',
    reason: 'Tram',
  });
  await expectUndone(corrections, 'employee', 'hr_withdraw_correction', { id });
});

test('remote days are taken back without one that was remote before', async () => {
  const week = { from: '2026-05-11', to: '2026-05-15' };
  await call('employee', 'hr_set_remote', { from: '2026-05-13' });
  await expectUndone(
    standing('employee', 'hr_get_schedule', 'days', week),
    'employee',
    'hr_set_remote',
    week,
  );
});

test('a delegation: given and ended', async () => {
  const delegations = standing('manager', 'hr_list_delegations', 'delegations');
  const given = { delegate: 'colleague@demo.example', from: '2026-04-01', to: '2026-04-03' };
  await expectUndone(delegations, 'manager', 'hr_delegate_approvals', given, true);
  await expectUndone(delegations, 'manager', 'hr_end_delegation', {});
});

test('a claim: filed, changed, withdrawn and batched', async () => {
  const claims = standing('employee', 'expenses_list_claims', 'claims', { from: '2026-03-09' });
  const lunch = { amount: '31.50', date: '2026-03-09', category: 'meals', description: 'Lunch' };
  const { id } = await expectUndone(claims, 'employee', 'expenses_submit_claim', lunch, true);
  await expectUndone(claims, 'employee', 'expenses_change_claim', {
    id,
    amount: '35',
    description: 'Dinner',
  });
  await expectUndone(claims, 'employee', 'expenses_withdraw_claim', { id });
  await expectUndone(
    standing('finance', 'expenses_list_batches', 'due'),
    'finance',
    'expenses_create_batch',
    {
      currency: 'PLN',
    },
  );
});

test("an employee's record: changed and ended", async () => {
  const employee = 'colleague@demo.example';
  const record = standing('hr', 'hr_list_employees', 'employees', { search: employee });
  await expectUndone(record, 'hr', 'hr_change_employee', {
    employee,
    title: 'Lead',
    name: 'Colin New',
    noManager: true,
  });
  await expectUndone(record, 'hr', 'hr_end_employment', { employee, lastDay: '2026-12-31' }, true);
  await expectUndone(record, 'hr', 'hr_resume_employment', { employee });
});

test.each([
  ['hr', 'hr_save_department', { name: 'Archive' }, 'hr_list_departments', 'departments'],
  [
    'hr',
    'hr_save_office',
    { name: 'Oslo', timeZone: 'Europe/Oslo', currency: 'NOK' },
    'hr_list_offices',
    'offices',
  ],
  ['hr', 'hr_save_schedule', { name: 'Mondays', monday: '09:00-13:00' }, 'hr_list_schedules', 'schedules'],
  [
    'hr',
    'hr_set_company_day',
    { office: 'warsaw', date: '2026-02-02', to: '2026-02-03', name: 'Retreat' },
    'hr_list_calendar',
    'days',
  ],
  ['hr', 'hr_set_payday', { office: 'warsaw', day: 3 }, 'hr_list_paydays', 'paydays'],
  ['hr', 'intranet_add_project', { name: 'Quasar' }, 'intranet_list_all_projects', 'projects'],
  [
    'hr',
    'intranet_add_milestone',
    { project: 'Orion', title: 'Party' },
    'intranet_list_all_projects',
    'projects',
  ],
  [
    'hr',
    'intranet_send_announcement',
    { body: 'Hello', audience: 'everyone', sendAt: '2026-04-01T09:00' },
    'intranet_list_sent_announcements',
    'announcements',
  ],
  ['finance', 'expenses_save_rule', { currency: 'NOK', cap: '10' }, 'expenses_list_rules', 'rules'],
  [
    'facilities',
    'facilities_add_room',
    { office: 'warsaw', name: 'Yew', seats: 4 },
    'facilities_list_rooms',
    'rooms',
  ],
])('%s takes back %s', (account, tool, input, list, rows) =>
  expectUndone(standing(account, list, rows), account, tool, input),
);

test('finance takes back a removed rule, a corrected rate and a corrected allowance', async () => {
  const firstOf = async (list: string, rows: string) => (await data('finance', list))[rows][0];
  const change = (list: string, rows: string, tool: string, input: object) =>
    expectUndone(standing('finance', list, rows), 'finance', tool, input);
  const { category, currency } = await firstOf('expenses_list_rules', 'rules');
  await change('expenses_list_rules', 'rules', 'expenses_remove_rule', { category, currency });
  const rate = await firstOf('expenses_list_rates', 'rates');
  await change('expenses_list_rates', 'rates', 'expenses_save_rate', { ...rate, rate: '7' });
  const allowance = await firstOf('expenses_list_allowances', 'allowances');
  await change('expenses_list_allowances', 'allowances', 'expenses_save_allowance', {
    ...allowance,
    rate: '7',
  });
});
