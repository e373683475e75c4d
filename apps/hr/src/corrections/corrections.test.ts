import { demoCompany } from '../../test/demo-company.js';
import type { Attendance } from '../attendance/attendance.js';

const { company, call, refusal, dayOf, waitingCorrections, expectTold } = demoCompany({
  apps: ['host', 'hr'],
});

const SATURDAY = { date: '2026-03-07', clockIn: '10:00', clockOut: '12:00' };

test.each([
  [{ clockOut: '09:00' }, 'end_before_start'],
  [{ clockOut: null }, 'missing_arguments'],
  [{ clockOut: '25:00' }, 'invalid_arguments'],
  [{ date: '2026-02-30' }, 'invalid_arguments'],
  [{ date: '2026-03-10', clockOut: '17:00' }, 'in_the_future'],
  [{ date: '2025-03-07' }, 'too_old'],
])('%j is refused as %s, and nothing is stored', async (wrong, code) => {
  const before = await call('colleague', 'hr_list_corrections');
  expect(await refusal('colleague', 'hr_request_correction', { ...SATURDAY, ...wrong })).toBe(code);
  expect((await call('colleague', 'hr_list_corrections')).data).toEqual(before.data);
});

test('one counts once its manager approves the revision that they saw', async () => {
  expect(await waitingCorrections('manager')).toHaveLength(3);
  const { id, revision } = (await call('employee', 'hr_request_correction', SATURDAY)).data ?? {};
  await call('employee', 'hr_request_correction', { ...SATURDAY, clockOut: '13:00' });
  expect(await dayOf('employee', SATURDAY.date)).toMatchObject({ status: 'off', correction: 'pending' });
  const listed = (await waitingCorrections('manager')).find((approval) => approval.id === id);
  expect(listed?.summary).toContain('no punches → 10:00–13:00');

  const decide = (account: string, shown: unknown) =>
    refusal(account, 'hr_decide_correction', { id, revision: shown, decision: 'approve' });
  expect(await decide('staff01001', listed?.revision)).toBe('not_found');
  expect(await decide('manager', revision)).toBe('request_changed');
  expect(await decide('manager', listed?.revision)).toBeUndefined();
  expect(await decide('manager', listed?.revision)).toBe('already_decided');
  expect(await dayOf('employee', SATURDAY.date)).toMatchObject({ status: 'present', overtimeMinutes: 180 });
  await expectTold('employee', 'was approved');
});

test('an HR admin cannot approve or correct their own, and only its owner withdraws one', async () => {
  const { id } = (await call('hr', 'hr_request_correction', SATURDAY)).data ?? {};
  expect(await refusal('hr', 'hr_decide_correction', { id, decision: 'approve' })).toBe('own_request');
  expect(await refusal('hr', 'hr_correct_attendance', { ...SATURDAY, employee: '201', reason: 'Mine' })).toBe(
    'own_request',
  );
  expect(await refusal('employee', 'hr_withdraw_correction', { id })).toBe('not_found');
  expect((await call('hr', 'hr_withdraw_correction', { id })).data).toMatchObject({ status: 'withdrawn' });
});

test("a night's end is read as the next morning", async () => {
  const { data } = await call('hr', 'hr_correct_attendance', {
    employee: '3040',
    date: '2026-03-05',
    clockIn: '21:17',
    clockOut: '06:41',
    reason: 'Outage',
  });
  expect(data?.status).toBe('approved');
  expect(await dayOf('staff03040', '2026-03-05')).toMatchObject({ workedMinutes: 9 * 60 + 24 });
});

test("HR's pages of exceptions add up to the month's totals, and a fixed one goes", async () => {
  const hr = await company.mcp('hr', 'hr');
  const all = async <Row>(tool: string, key: string, limit: number) => {
    const rows: Row[] = [];
    for (let cursor: unknown; cursor !== null;) {
      const { data = {} } = await hr.call(tool, { month: '2026-02', limit, cursor });
      rows.push(...(data[key] as Row[]));
      cursor = data.nextCursor;
    }
    return rows;
  };
  const exceptions = () =>
    all<{ staffNumber: string; date: string }>('hr_list_attendance_exceptions', 'exceptions', 9);
  const [totals, found] = [await all<Attendance>('hr_list_attendance', 'people', 90), await exceptions()];
  expect(found).toHaveLength(totals.reduce((sum, one) => sum + one.absentCount + one.incompleteCount, 0));
  const [{ staffNumber: employee, date }, ...rest] = found;
  await hr.call('hr_correct_attendance', {
    employee,
    date,
    clockIn: '09:00',
    clockOut: '15:00',
    reason: 'Checked',
  });
  expect(await exceptions()).toEqual(rest);
});
