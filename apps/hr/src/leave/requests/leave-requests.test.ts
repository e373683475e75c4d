import type { Arguments } from '@atrium/contracts';
import { demoCompany } from '../../../test/demo-company.js';

const { call, idOf, sql, ask, decide } = demoCompany();

test('only an approver decides, once, and not a request that was edited since it was shown', async () => {
  const { id } = (await ask('colleague', '2026-06-08', '2026-06-09', { note: 'Secret' })).data ?? {};
  expect((await decide('staff01001', id)).refusal?.code).toBe('leave_not_found');
  expect((await call('employee', 'hr_cancel_leave', { id })).refusal?.code).toBe('leave_not_found');
  expect((await call('manager', 'hr_change_leave', { id, to: '2026-06-12' })).refusal?.code).toBe(
    'leave_not_found',
  );
  await call('colleague', 'hr_change_leave', { id, to: '2026-06-12' });
  expect((await decide('manager', id, 'approve', { revision: '1' })).refusal?.code).toBe('request_changed');
  const both = await Promise.all(['manager', 'hr'].map((account) => decide(account, id)));
  expect(new Set(both.map(({ data, refusal }) => data?.status ?? refusal?.code))).toEqual(
    new Set(['approved', 'leave_already_decided']),
  );

  const { data, card } = await call('employee', 'hr_list_absences', { from: '2026-06-10' });
  expect(data?.people).toEqual([
    { name: 'Colin Colleague', away: [{ from: '2026-06-08', to: '2026-06-12' }] },
  ]);
  const events = await sql(`SELECT envelope->'data' AS data FROM events.outbox`);
  expect(JSON.stringify([data, card, events])).not.toMatch(/annual|Secret/i);
  const calendar = await call('director', 'hr_get_team_calendar', {
    month: '2026-06',
    office: 'warsaw',
    search: 'colin',
  });
  expect(calendar.card?.blocks).toMatchObject([{ rows: [{ spans: [{ start: 7, end: 12 }] }] }]);

  const change = async (to: string) => (await call('colleague', 'hr_change_leave', { id, to })).data;
  expect(await change('2026-06-10')).toMatchObject({ status: 'approved', days: 3 });
  expect(await change('2026-06-11')).toMatchObject({ status: 'pending', days: 4 });
});

test('days that were taken can be given back only by an approver', async () => {
  const input = { employee: 'Adam Admin', from: '2026-03-09', to: '2026-03-13', type: 'unpaid' };
  await sql(`UPDATE leave_requests SET status = 'cancelled' WHERE employee_id = $1`, idOf('admin'));
  const { id } = (await call('hr', 'hr_record_leave', input)).data ?? {};
  expect((await call('hr', 'hr_record_leave', { ...input, employee: 'me' })).refusal?.code).toBe(
    'own_request',
  );
  expect((await call('admin', 'hr_cancel_leave', { id })).refusal?.code).toBe('leave_already_taken');
  expect((await call('admin', 'hr_change_leave', { id, from: '2026-03-10' })).refusal?.code).toBe(
    'leave_already_taken',
  );
  expect((await call('admin', 'hr_change_leave', { id, to: '2026-03-10' })).data).toMatchObject({
    days: 2,
    status: 'approved',
  });
  expect((await call('director', 'hr_cancel_leave', { id })).data).toMatchObject({ status: 'cancelled' });
});

test("a person's requests are paged, and shown to their manager but not to a colleague", async () => {
  const list = (account: string, more: Arguments = {}) =>
    call(account, 'hr_list_leave', { employee: 'Emma', ...more });
  const ids = async (more: Arguments) =>
    ((await list('manager', more)).data as { requests: { id: string }[] }).requests.map(({ id }) => id);
  const cursor = (await list('manager', { limit: 2 })).data?.nextCursor;
  expect([...(await ids({ limit: 2 })), ...(await ids({ limit: 200, cursor }))]).toEqual(
    await ids({ limit: 200 }),
  );
  expect((await list('colleague')).refusal?.code).toBe('employee_not_found');
});
