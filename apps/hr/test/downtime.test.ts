import { demoCompany } from './demo-company.js';

const { company, call, dayOf, waitingCorrections, expectTold } = demoCompany({ apps: ['host', 'hr'] });

test('after downtime a leaver is shut out, their team has moved up, and a planned move is announced', async () => {
  await call('colleague', 'hr_set_remote', { from: '2026-03-11' });
  await call('hr', 'hr_end_employment', { employee: '100', lastDay: '2026-03-10' });
  await call('hr', 'hr_change_employee', { employee: '1002', office: 'shanghai', from: '2026-03-11' });
  const announced = async (account: string) => {
    const query = `SELECT envelope->'data' AS person FROM events.latest WHERE type = 'employee.changed' AND entity = $1`;
    return (await company.sql('hr', query, [company.caller(account).employeeId]))[0].person;
  };
  expect(await announced('staff01002')).toMatchObject({ office: { code: 'warsaw' } });
  const manager = await company.signIn('manager');
  const open = await waitingCorrections('manager');
  expect(open).toHaveLength(3);

  await company.travelTo('2026-03-12T08:00:00+01:00');
  await expectTold('director', 'Their 8 reports were moved up');
  expect((await manager.call('hr_get_attendance')).status).toBe(401);
  expect(await waitingCorrections('director')).toEqual(expect.arrayContaining(open));
  expect(await announced('employee')).toMatchObject({ managerId: company.caller('director').employeeId });
  await company.settle();
  expect(await announced('staff01002')).toMatchObject({ office: { code: 'shanghai' } });
  expect((await dayOf('colleague', '2026-03-11'))?.status).toBe('remote');
  expect((await dayOf('employee', '2026-03-11'))?.status).toBe('absent');
});
