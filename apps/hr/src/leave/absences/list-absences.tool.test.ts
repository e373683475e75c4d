import { demoCompany } from '../../../test/demo-company.js';

const { call } = demoCompany();

test('a manager’s team is her reports, and anyone else in a team’s list is marked', async () => {
  const week = { from: '2026-10-05', to: '2026-10-09' };
  for (const account of ['employee', 'manager', 'director'])
    expect((await call(account, 'hr_request_leave', { ...week, type: 'sick' })).refusal).toBeUndefined();

  expect((await call('manager', 'hr_list_absences', week)).data?.people).toEqual([
    { name: expect.stringContaining('Employee'), away: [week] },
  ]);
  const { text } = await call('colleague', 'hr_list_absences', week);
  expect(text).toMatch(/Manager \(your manager\)/);
  expect(text).not.toMatch(/Director/);
});
