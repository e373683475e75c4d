import { testCompany } from '@atrium/testing/jest';

const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });

const WEEK = { from: '2026-03-09', to: '2026-03-15' };
const FEBRUARY = { from: '2026-02-01', to: '2026-02-28' };

const send = async (account: string, message: string, language = 'en') =>
  (await company.signIn(account)).send('POST', '/api/chat', { message }, { 'accept-language': language });

test.each([
  ['employee', '/facilities_my_week', { facilities_list_bookings: WEEK }],
  [
    'employee',
    '/facilities_my_week 2026-04-15',
    { facilities_list_bookings: { from: '2026-04-13', to: '2026-04-19' } },
  ],
  ['employee', '/hr_my_week', { hr_get_schedule: WEEK, hr_list_absences: WEEK }],
  [
    'manager',
    '/hr_month_end_check month=2026-02',
    {
      hr_get_attendance: { month: '2026-02' },
      hr_list_leave: { status: 'pending' },
      hr_get_team_calendar: { month: '2026-02' },
      approvals_list: {},
    },
  ],
  ['employee', '/expenses_month_end_check', { expenses_list_claims: FEBRUARY, expenses_get_policy: {} }],
  [
    'finance',
    '/expenses_month_end_check',
    {
      expenses_list_claims: FEBRUARY,
      expenses_get_policy: {},
      approvals_list: {},
      expenses_get_spend: FEBRUARY,
      expenses_list_batches: {},
    },
  ],
])('with no model, %s’s %s shows its reads', async (account, message, reads) => {
  const { steps, actions } = (await send(account, message)).body;
  expect(steps.map((step) => [step.tool, step.arguments, step.status])).toEqual(
    Object.entries(reads).map((read) => [...read, 'ok']),
  );
  expect(actions).toEqual([]);
});

test('a command is answered in the person’s language, though its name is English', async () => {
  expect((await send('employee', '/facilities_my_week', 'pl')).body.steps[0].title).toMatch(/rezerwacje/i);
});

test('wrong arguments are refused, and an unknown name is an ordinary message', async () => {
  expect((await send('employee', '/facilities_my_week someday')).body).toMatchObject({
    code: 'invalid_arguments',
  });
  expect((await send('employee', '/facilities_my_week next week')).body.detail).toContain(
    '/facilities_my_week [date]',
  );
  expect((await send('employee', '/shared_drive is full')).status).toBe(200);
});

test('a command names its department when that is down', async () => {
  await company.kill('facilities');
  try {
    expect((await send('employee', '/facilities_my_week')).body).toMatchObject({
      code: 'server_down',
      detail: expect.stringContaining('facilities'),
    });
  } finally {
    await company.startApp('facilities');
  }
});
