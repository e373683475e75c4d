import { demoCompany } from '../../../test/demo-company.js';

const { company, call, idOf, sql, ask, decide, annual, setAvailable } = demoCompany();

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

  expect(await carried()).toEqual([{ days: 1 }]);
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
