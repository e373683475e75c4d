import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { dataOf, refusalOf, SEND, told, toldOf } from '../../test/support.js';

const company = testCompany({ apps: ['host', 'hr', 'intranet'], resetEachTest: true });
let employee: HostClient, colleague: HostClient, manager: HostClient, hr: HostClient;

beforeEach(async () => {
  employee = await company.signIn('employee');
  colleague = await company.signIn('colleague');
  manager = await company.signIn('manager');
  hr = await company.signIn('hr');
});

const received = async (search: string) =>
  (await dataOf(employee, 'intranet_list_announcements', { search })).announcements;

test('one that is scheduled goes out after downtime, unless it was cancelled', async () => {
  const sender = await company.mcp('intranet', 'manager');
  const schedule = (body, sendAt = '2026-03-11T09:00') =>
    sender.call(SEND, { body, sendAt, audience: 'my-team' });
  expect((await schedule('Too late', '2026-03-09T09:00')).refusal?.code).toBe('bad_send_time');
  const [kept, dropped] = [await schedule('Kept news'), await schedule('Dropped news')];
  await sender.call('intranet_cancel_announcement', { id: dropped.data.id });
  expect(
    await company.sql('intranet', 'SELECT FROM recipients WHERE announcement_id = $1', [kept.data.id]),
  ).toEqual([]);

  await company.kill('intranet');
  await company.travelTo('2026-03-11T12:00:00+01:00');
  expect(await toldOf(company, colleague, ' news')).toMatchObject([
    { text: expect.stringContaining('Kept') },
  ]);
  expect(await refusalOf(manager, 'intranet_cancel_announcement', { id: kept.data.id })).toBe(
    'not_scheduled',
  );
});

test('an announcement that is long overdue, or whose author has left, waits for a person', async () => {
  await dataOf(manager, SEND, { body: 'Cake on Friday', audience: 'my-team', sendAt: '2026-03-11T09:00' });
  const director = await company.mcp('intranet', 'director', { roles: ['employee', 'hr'] });
  await director.call(SEND, { body: 'New strategy', audience: 'everyone', sendAt: '2026-03-20T08:00' });
  await company.sql(
    'intranet',
    `UPDATE directory.people SET person = person || '{"lastDay": "2026-03-15"}' WHERE id = $1`,
    [company.caller('director').employeeId],
  );
  await company.travelTo('2026-03-20T09:00:00+01:00');

  const [send] = (await told(company, manager, /Cake on Friday.*11 Mar.*held/)).followUps;
  const [, cancel] = (await told(company, hr, /New strategy.*author has left/)).followUps;
  expect([await received('Cake'), await received('strategy')]).toEqual([[], []]);
  await dataOf(manager, send.tool, send.arguments);
  expect(await refusalOf(manager, send.tool, send.arguments)).toBe('not_held');
  await dataOf(hr, cancel.tool, cancel.arguments);
  expect([await received('Cake'), await received('strategy')]).toEqual([[expect.anything()], []]);
});

test('a sent announcement can be retracted, and the same one again is warned of', async () => {
  const news = { body: 'Closed on Monday', audience: 'my-team' };
  const { id } = await dataOf(manager, SEND, news);
  expect(JSON.stringify((await manager.propose(SEND, news)).actions)).toContain('same audience');
  await dataOf(manager, 'intranet_retract_announcement', { id });
  await told(company, employee, /Closed on Monday.*disregard/);
  expect(await received('Closed on Monday')).toEqual([]);
});

test('ten thousand recipients leave in small batches, with pauses for other events', async () => {
  await company.sql(
    'intranet',
    `INSERT INTO directory.people (id, person, search_words)
       SELECT id, person || jsonb_build_object('id', id, 'department', 'Crowd', 'email', id, 'staffNumber', id), '{}'
       FROM (SELECT gen_random_uuid() AS id FROM generate_series(1, 10000)) AS crowd,
            (SELECT person FROM directory.people WHERE person ->> 'managerId' IS NULL) AS model`,
  );
  await company.kill('host');
  const sender = await company.mcp('intranet', 'hr');
  expect((await sender.call(SEND, { body: 'Hello', audience: 'Crowd' })).data).toMatchObject({
    recipients: 10_000,
  });
  const batches = await company.sql(
    'intranet',
    `SELECT jsonb_array_length(envelope #> '{data,employeeIds}') AS size, send_at FROM events.outbox
       WHERE envelope #>> '{data,content,en,text}' LIKE '%Hello' ORDER BY position`,
  );
  expect(batches.map(({ size }) => size)).toEqual(Array(40).fill(250));
  expect(batches.at(-1).send_at - batches.at(-2).send_at).toBe(500);
});
