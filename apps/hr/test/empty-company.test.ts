import type { Arguments } from '@atrium/contracts';
import { type McpCaller, TestCompany, type ToolReply } from '@atrium/testing';
import type { Attendance } from '../src/attendance/attendance.js';

let company: TestCompany;

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['hr'], demo: false });
});
afterAll(() => company.stop());

test.each([
  ['no employee record', null],
  ['an employee id that HR does not know', '00000000-0000-4000-8000-000000000000'],
])('every tool tells an account with %s so', async (_, employeeId) => {
  const admin = await company.mcp('hr', 'admin', { employeeId, roles: ['admin', 'hr'] });
  const replies = await Promise.all([
    admin.call('hr_get_attendance'),
    admin.call('hr_get_payslip'),
    admin.call('hr_get_leave_balance'),
    admin.call('hr_request_leave', { from: '2030-01-07', to: '2030-01-07' }),
  ]);
  expect(replies.map(({ refusal }) => refusal?.code)).toEqual(Array(4).fill('no_employee_record'));
  const named = await admin.call('hr_get_attendance', { employee: 'Emma' });
  expect(named.refusal?.code).toBe('employee_not_found');
});

describe('an admin with no employee record sets the company up', () => {
  let admin: McpCaller;
  const ok = async (tool: string, input: Arguments = {}) => {
    const reply = await admin.call(tool, input);
    expect([reply.refusal, reply.faultId]).toEqual([undefined, undefined]);
    return reply;
  };
  const refusal = async (tool: string, input: Arguments) => (await admin.call(tool, input)).refusal?.code;
  const rowsOf = ({ card }: ToolReply) =>
    card?.blocks.flatMap((block) => (block.type === 'table' ? block.rows : [])) ?? [];
  const editOf = async (list: string, search: string) =>
    rowsOf(await ok(list, { search }))[0].followUps?.[0].arguments;
  const person = (name: string, staffNumber: string, more: Arguments = {}) => ({
    name,
    staffNumber,
    email: `${name}@firm.example`,
    title: 'Clerk',
    department: 'Sales',
    firstDay: '2026-01-01',
    ...more,
  });
  const daysOf = async (employee: string, month: string) =>
    ((await ok('hr_get_attendance', { employee, month })).data as Attendance).days;
  const punch = async (staffNumber: string, moments: string[]) =>
    company.sql(
      'hr',
      'INSERT INTO punches (employee_id, at) SELECT id, unnest($2::timestamptz[]) FROM employees WHERE staff_number = $1',
      [staffNumber, moments],
    );
  const DENVER = {
    name: 'Denver',
    timeZone: 'America/Denver',
    currency: 'USD',
    holidayRegion: 'us-co',
    recordsFrom: '2026-01-01',
  };

  beforeAll(async () => {
    admin = await company.mcp('hr', 'admin', { employeeId: null, roles: ['hr'] });
  });

  test.each([
    'hr_list_offices',
    'hr_list_departments',
    'hr_list_employees',
    'hr_list_schedules',
    'hr_list_calendar',
    'hr_list_attendance',
    'hr_list_attendance_exceptions',
    'hr_get_org_chart',
    'hr_find_people',
  ])('%s starts empty', async (tool) => {
    expect(rowsOf(await ok(tool))).toEqual([]);
  });

  test('an office needs a real zone, currency and region, and two edits do not overwrite each other', async () => {
    expect(await refusal('hr_add_employee', person('Ann', '1'))).toBe('choice_needed');
    for (const wrong of [
      { timeZone: 'Mars/Base' },
      { timeZone: '+01:00' },
      { currency: 'XYZ' },
      { holidayRegion: 'US-ZZ' },
      { holidayRegion: 'PL-1-2' },
    ]) {
      expect(await refusal('hr_save_office', { ...DENVER, ...wrong })).toBe('unknown_choice');
    }
    expect((await ok('hr_save_office', DENVER)).data).toMatchObject({
      code: 'denver',
      holidayRegion: 'US-CO',
    });
    expect(await refusal('hr_save_office', { ...DENVER, name: 'DENVER' })).toBe('name_taken');
    const edit = await editOf('hr_list_offices', 'den');
    expect((await ok('hr_save_office', { ...edit, name: 'Denver HQ' })).data).toMatchObject({
      code: 'denver',
    });
    expect(await refusal('hr_save_office', { ...edit, name: 'Denver West' })).toBe('edited_meanwhile');
  });

  test('people are added, on the terms of their preview, and never twice', async () => {
    const { preview } = await admin.call('hr_add_employee', person('Ann', '001'), { preview: true });
    const added = await admin.call('hr_add_employee', preview?.arguments, {
      fingerprint: preview?.fingerprint,
    });
    expect(added.data).toMatchObject({ email: 'ann@firm.example', schedule: 'Office hours', manager: null });
    await ok('hr_add_employee', person('Bob', '002', { manager: 'Ann', department: 'SALES' }));
    await ok('hr_add_employee', person('Cy', '003', { manager: '2', firstDay: '2026-06-16' }));
    expect(await refusal('hr_add_employee', person('Dee', '1'))).toBe('staff_number_taken');
    expect(await refusal('hr_add_employee', person('ANN', '4'))).toBe('email_taken');
    expect(await refusal('hr_add_employee', person('Dee', '4', { email: 'dee' }))).toBe('invalid_arguments');
    expect(await refusal('hr_add_employee', person('Dee', '4', { manager: 'Zed', department: 'New' }))).toBe(
      'employee_not_found',
    );
    expect((await ok('hr_list_departments')).data?.departments).toMatchObject([{ name: 'Sales' }]);
  });

  test('someone who joins on 16 June is absent on no day before it', async () => {
    expect((await daysOf('Cy', '2026-06'))[0]).toMatchObject({ date: '2026-06-16' });
    expect(await daysOf('Cy', '2026-05')).toEqual([]);
  });

  test("an hour in Denver's late afternoon counts on Denver's day", async () => {
    await punch('001', ['2026-01-15T23:30Z', '2026-01-16T00:30Z']);
    expect((await daysOf('Ann', '2026-01')).slice(14, 16)).toMatchObject([
      { workedMinutes: 60 },
      { status: 'absent' },
    ]);
  });

  test('a reporting loop is refused: direct, long, or only once a planned move begins', async () => {
    const move = (employee: string, manager: string, from: string) =>
      refusal('hr_change_employee', { employee, manager, from });
    expect(await move('Ann', 'Ann', '2026-07-01')).toBe('reporting_loop');
    expect(await move('Ann', 'Cy', '2026-02-01')).toBe('reporting_loop');
    await ok('hr_add_employee', person('Dee', '004'));
    await ok('hr_add_employee', person('Eve', '005'));
    expect(await move('Dee', 'Eve', '2099-01-01')).toBeUndefined();
    expect(await move('Eve', 'Dee', '2026-07-01')).toBe('reporting_loop');

    await ok('hr_add_employee', person('Fay', '006'));
    const race = await Promise.all([move('Eve', 'Fay', '2026-07-01'), move('Fay', 'Eve', '2026-07-01')]);
    expect(race.filter(Boolean)).toEqual(['reporting_loop']);
  });

  test('a change holds from its date, and outlasts a later change of something else', async () => {
    const edit = await editOf('hr_list_employees', 'dee');
    await ok('hr_change_employee', { ...edit, title: 'Buyer', from: '2026-03-01' });
    expect(await refusal('hr_change_employee', { ...edit, title: 'Seller' })).toBe('edited_meanwhile');
    expect(await refusal('hr_change_employee', { employee: 'Dee', title: 'X', from: '2025-12-31' })).toBe(
      'before_first_day',
    );
    expect((await ok('hr_get_employment', { employee: 'Dee' })).data?.posts).toMatchObject([
      { from: '2026-01-01', title: 'Clerk', manager: null },
      { from: '2026-03-01', title: 'Buyer', manager: null },
      { from: '2099-01-01', title: 'Buyer', manager: 'Eve' },
    ]);
  });

  test('a night counts on the day that it began, and new hours leave earlier days alone', async () => {
    await ok('hr_save_schedule', { name: 'Nights', monday: '18:00-07:00', tuesday: '14:00-22:00' });
    await ok('hr_change_employee', { employee: 'Bob', schedule: 'nights', from: '2026-07-01' });
    await punch(
      '002',
      ['13T18:30', '14T07:10', '20T18:30', '21T07:10'].map((time) => `2026-07-${time}-06`),
    );
    const edit = await editOf('hr_list_schedules', 'nights');
    await ok('hr_save_schedule', { ...edit, monday: '18:30-07:00', from: '2026-07-20' });
    expect(await refusal('hr_save_schedule', { ...edit, monday: '19-7' })).toBe('edited_meanwhile');
    const days = await daysOf('Bob', '2026-07');
    expect(days[12]).toMatchObject({ workedMinutes: 12 * 60 + 40, lateMinutes: 30 });
    expect([days[19].workedMinutes, days[19].lateMinutes]).toEqual([760, undefined]);
  });

  test('company days change the calendar and attendance, and can be removed', async () => {
    await ok('hr_set_company_day', { date: '2026-01-05', to: '2026-01-06', name: 'Snow' });
    await ok('hr_set_company_day', { date: '2026-01-10', name: 'Snow', kind: 'make_up' });
    await ok('hr_set_company_day', { ...(await editOf('hr_list_calendar', 'New Year')), date: '2026-01-01' });
    await ok('hr_remove_company_day', { date: '2026-01-06' });
    expect(await refusal('hr_set_company_day', { date: '2026-02-02', to: '2026-02-01', name: 'X' })).toBe(
      'end_before_start',
    );
    expect(await refusal('hr_set_company_day', { date: '2026-02-02', to: '2199-02-01', name: 'X' })).toBe(
      'period_too_long',
    );
    const holidays = (await ok('hr_list_holidays', { year: 2026 })).data?.days as object[];
    expect(holidays.slice(0, 2)).toMatchObject([
      { date: '2026-01-05', name: 'Snow', working: false },
      { date: '2026-01-10', working: true },
    ]);
    const days = await daysOf('Ann', '2026-01');
    expect([0, 4, 5, 9].map((index) => days[index].status)).toEqual([
      'absent',
      'holiday',
      'absent',
      'absent',
    ]);
  });

  test('a leaver can be kept or rehired, but not from before they left', async () => {
    expect(await refusal('hr_end_employment', { employee: 'Fay', lastDay: '2025-01-01' })).toBe(
      'before_first_day',
    );
    await ok('hr_end_employment', { employee: 'Fay', lastDay: '2099-01-01' });
    expect((await ok('hr_resume_employment', { employee: 'Fay' })).data).toMatchObject({ lastDay: null });
    await ok('hr_end_employment', { employee: 'Fay', lastDay: '2026-01-09' });
    expect(await refusal('hr_resume_employment', { employee: 'Fay', firstDay: '2026-01-09' })).toBe(
      'already_left',
    );
    expect((await ok('hr_find_people', { search: 'Fay' })).data).toMatchObject({ total: 0 });
    await ok('hr_resume_employment', { employee: 'Fay', firstDay: '2026-01-26' });
    expect((await daysOf('Fay', '2026-01')).slice(8, 10)).toMatchObject([
      { date: '2026-01-09' },
      { date: '2026-01-26' },
    ]);
  });

  test('what has history is renamed and not removed', async () => {
    const sales = await editOf('hr_list_departments', 'sales');
    expect(await refusal('hr_remove_department', { id: sales?.id })).toBe('in_use');
    await ok('hr_save_department', { ...sales, name: 'Trade' });
    expect((await ok('hr_find_people', { search: 'ann' })).data?.people).toMatchObject([
      { department: 'Trade' },
    ]);
    for (const [kind, input] of Object.entries({
      office: { ...DENVER, name: 'Spare' },
      department: { name: 'Spare' },
      schedule: { name: 'Spare', friday: '9-12' },
    })) {
      await ok(`hr_remove_${kind}`, { id: (await ok(`hr_save_${kind}`, input)).data?.id });
      expect(rowsOf(await ok(`hr_list_${kind}s`, { search: 'Spare' }))).toEqual([]);
      expect(await refusal(`hr_remove_${kind}`, { id: 'nonsense' })).toBe('not_found');
    }
  });
});
