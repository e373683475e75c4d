import { demoCompany } from '../../test/demo-company.js';

const { company, call, refusal } = demoCompany();

test("a manager sees their own team's day, and an employee none", async () => {
  company.setClock('2026-03-10T12:00:00+01:00');
  await call('newyork', 'hr_clock', { direction: 'in' });
  const { data } = await call('manager', 'hr_get_team_attendance', { search: 'Nora' });
  expect(data?.team).toMatchObject([{ name: 'Nora Newyork', day: { status: 'working' } }]);
  expect((await call('manager', 'hr_get_team_attendance')).data?.team).toHaveLength(8);
  expect(await refusal('employee', 'hr_get_team_attendance')).toBe('forbidden');
});
