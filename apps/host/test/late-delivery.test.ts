import type { Arguments } from '@atrium/contracts';
import { eventually, type HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const company = testCompany({ apps: ['host', 'hr'], now: '2026-03-10T07:02:00+01:00', resetEachTest: true });

async function proposed(person: HostClient, tool: string, input: Arguments) {
  const { actions, reply } = await person.propose(tool, input);
  if (actions[0]?.status !== 'waiting') throw new Error(`${tool}: ${reply}`);
  return actions[0].id;
}

test('a yes that waits past midnight for its server means what it meant when it was given', async () => {
  const employee = await company.signIn('employee');
  await company.sql('hr', `UPDATE leave_types SET backdate_days = 0`);
  const ids = [
    await proposed(employee, 'hr_clock', { direction: 'in' }),
    await proposed(employee, 'hr_set_remote', { from: '2026-03-10' }),
    await proposed(employee, 'hr_request_leave', { from: '2026-03-10', to: '2026-03-10' }),
    await proposed(employee, 'hr_clock', { direction: 'out' }),
  ];
  await company.kill('hr');
  for (const id of ids) expect((await employee.confirm(id)).actions).toMatchObject([{ status: 'confirmed' }]);
  // The clock-out is given twenty minutes later, and is the first to be tried again.
  await company.kill('host');
  await company.sql(
    'host',
    `UPDATE actions SET confirmed_at = confirmed_at + interval '20 minutes', retry_at = now() WHERE id = $1`,
    [ids[3]],
  );
  await company.sql('host', `UPDATE actions SET retry_at = now() + interval '1 hour' WHERE id = $1`, [
    ids[0],
  ]);
  await company.travelTo('2026-03-11T11:30:00+01:00');

  const again = await company.signIn('employee');
  await eventually(async () => {
    const actions = await Promise.all(
      ids.map(async (id) => (await again.send('GET', `/api/actions/${id}`)).body),
    );
    expect(actions).toMatchObject([
      { receipt: { data: { direction: 'in', at: expect.stringMatching(/^2026-03-10T07:0[23]/) } } },
      { receipt: { data: { dates: ['2026-03-10'] } } },
      { status: 'done' },
      {
        receipt: {
          data: {
            direction: 'out',
            at: expect.stringMatching(/^2026-03-10T07:2[23]/),
            workedMinutes: 20,
            lacksClockIn: false,
          },
        },
      },
    ]);
  });
});

test('a client cannot name the moment itself', async () => {
  const employee = await company.signIn('employee');
  const confirmedAt = '2026-03-10T04:00:00.000Z';
  expect((await employee.call('hr_clock', { confirmedAt })).status).toBe(400);
  const id = await proposed(employee, 'hr_clock', {});
  const { body } = await employee.send('POST', `/api/actions/${id}/confirm?confirmedAt=${confirmedAt}`, {
    confirmedAt,
  });
  expect(body).toMatchObject({ receipts: [{ data: { at: expect.stringMatching(/^2026-03-10T07:0/) } }] });
});
