import { demoCompany } from '../../test/demo-company.js';

const { company, call, sql, idOf, ask, decide } = demoCompany();

// Punches are otherwise only ever added.
beforeAll(() => sql('ALTER TABLE punches DISABLE TRIGGER USER'));

const itemOn = async (account: string, date: string) =>
  (await call(account, 'hr_list_attendance_agenda')).data.items.find(({ id }) => id === date);

/** Leaves the person only these punches on that day, and no other record. */
async function punched(account: string, date: string, ...times: string[]) {
  const id = idOf(account);
  await sql(
    `DELETE FROM punches WHERE employee_id = $1 AND (at AT TIME ZONE $3)::date = $2`,
    id,
    date,
    company.caller(account).timeZone,
  );
  for (const table of ['corrections', 'remote_days'])
    await sql(`DELETE FROM ${table} WHERE employee_id = $1 AND date = $2`, id, date);
  for (const time of times)
    await sql('INSERT INTO punches (employee_id, at) VALUES ($1, $2)', id, `${date}T${time}`);
}

test('a missing punch waits until a correction is asked for, and again if that is rejected', async () => {
  const date = '2026-03-05';
  await punched('employee', date, '09:02+01:00');
  const item = await itemOn('employee', date);
  expect(item).toMatchObject({
    title: 'Missing punch',
    summary: expect.stringMatching(/5 Mar 2026: only 09:02$/),
    needs: 'action',
  });
  expect(item.followUps).toHaveLength(1);

  const correct = async () =>
    (await call('employee', item.followUps[0].tool, { ...item.followUps[0].arguments, clockOut: '17:00' }))
      .data.id;
  const first = await correct();
  expect(await itemOn('employee', date)).toBeUndefined();
  await call('manager', 'hr_decide_correction', { id: first, decision: 'reject' });
  expect(await itemOn('employee', date)).toEqual(item);
  await call('manager', 'hr_decide_correction', { id: await correct(), decision: 'approve' });
  expect(await itemOn('employee', date)).toBeUndefined();
});

test('an absence is also dealt with by asking for leave', async () => {
  const date = '2026-03-04';
  await punched('colleague', date);
  expect(await itemOn('colleague', date)).toMatchObject({
    title: 'Absent',
    followUps: [
      { tool: 'hr_request_correction' },
      { tool: 'hr_request_leave', arguments: { from: date, to: date } },
    ],
  });
  const { id, status } = (await ask('colleague', date)).data;
  expect(status).toBe('pending');
  expect(await itemOn('colleague', date)).toBeUndefined();
  await decide('manager', id);
  expect(await itemOn('colleague', date)).toBeUndefined();
});

test("days and times are the office's, and neither a day in progress nor an old one is brought up", async () => {
  await punched('shanghai', '2026-03-06', '07:30+08:00');
  await punched('shanghai', '2026-03-10', '09:00+08:00');
  await punched('shanghai', '2026-02-03', '09:00+08:00');
  expect((await itemOn('shanghai', '2026-03-06')).summary).toMatch(/only 07:30$/);
  expect(await itemOn('shanghai', '2026-03-10')).toBeUndefined();
  expect(await itemOn('shanghai', '2026-02-03')).toBeUndefined();
});
