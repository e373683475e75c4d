import { demoCompany } from '../../test/demo-company.js';
import type { Attendance } from './attendance.js';

const { call, idOf, sql } = demoCompany();

test("is this month's, shown as figures and a calendar", async () => {
  const { data, card } = await call('employee', 'hr_get_attendance');
  const { month, days, daysPresent } = data as Attendance;
  expect([month, days.length]).toEqual(['2026-03', 31]);
  expect(daysPresent).toBeGreaterThan(0);
  expect(days.slice(10).filter(({ status }) => status !== 'scheduled' && status !== 'off')).toEqual([]);
  expect(card?.blocks.slice(0, 2)).toMatchObject([{ layout: 'figures' }, { type: 'calendar', month }]);
});

test('counts a joiner from their first day, by the clocks of their own office', async () => {
  const id = '00000000-0000-4000-8000-000000000001';
  await sql(
    `INSERT INTO employees VALUES ($1, '9001', 'joiner@demo.example', 'Jo Joiner', '{jo,joiner}', 'en')`,
    id,
  );
  await sql(`INSERT INTO employments VALUES ($1, '2026-02-23', NULL)`, id);
  await sql(
    `INSERT INTO placements SELECT $1, '2026-02-23', office_id, schedule_id, manager_id, department, title
       FROM placements WHERE employee_id = $2`,
    id,
    idOf('newyork'),
  );
  const punches = ['23 09:00', '23 20:00', '24 09:20', '24 17:00', '25 09:00', '25 15:00', '26 08:55'];
  await sql(
    `INSERT INTO punches SELECT $1, unnest($2::timestamptz[])`,
    id,
    punches.map((time) => `2026-02-${time}-05`),
  );
  const { data } = await call('manager', 'hr_get_attendance', { employee: 'Jo', month: '2026-02' });
  expect(data).toMatchObject({ daysPresent: 4, lateCount: 1, earlyLeaveCount: 1, absentCount: 1 });
  expect(data?.days).toMatchObject([
    { date: '2026-02-23', status: 'present', workedMinutes: 660, overtimeMinutes: 180 },
    { date: '2026-02-24', status: 'present', workedMinutes: 460, lateMinutes: 20 },
    { date: '2026-02-25', status: 'present', workedMinutes: 360, earlyMinutes: 120 },
    { date: '2026-02-26', status: 'incomplete', workedMinutes: 0 },
    { date: '2026-02-27', status: 'absent', workedMinutes: 0 },
    { date: '2026-02-28', status: 'off', workedMinutes: 0 },
  ]);
});

test.each(['punches', 'leave_entries'])('%s are only ever added', async (table) => {
  await expect(sql(`DELETE FROM ${table}`)).rejects.toThrow('only ever added');
});

test('the demo employee is late in most months', async () => {
  const months = ['2025-09', '2025-10', '2025-11', '2025-12', '2026-01', '2026-02'];
  const replies = await Promise.all(months.map((month) => call('employee', 'hr_get_attendance', { month })));
  expect(replies.filter(({ data }) => (data as Attendance).lateCount > 0).length).toBeGreaterThan(4);
});
