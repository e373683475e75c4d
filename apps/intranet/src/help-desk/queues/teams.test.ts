import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { dataOf, refusalOf, toldOf } from '../../../test/support.js';

const [OPEN, ASSIGN] = ['intranet_open_request', 'intranet_assign_request'];

const company = testCompany({ apps: ['host', 'hr', 'intranet'], resetEachTest: true });
let employee: HostClient, colleague: HostClient, admin: HostClient, facilities: HostClient;

beforeEach(async () => {
  [employee, colleague, admin, facilities] = await Promise.all(
    ['employee', 'colleague', 'admin', 'facilities'].map((account) => company.signIn(account)),
  );
});

const grant = (account: string, ...roles: string[]) =>
  company.sql('host', 'UPDATE accounts SET granted_roles = $2 WHERE email = $1', [
    `${account}@demo.example`,
    roles,
  ]);

test('a request can be given to anyone with the queue’s role, and is theirs while they have it', async () => {
  const { id } = await dataOf(employee, OPEN, { queue: 'facilities', message: 'The lift squeaks' });
  expect(await refusalOf(facilities, ASSIGN, { id, assignee: 'Colin' })).toBe('not_a_handler');
  await grant('colleague', 'facilities');
  expect((await dataOf(facilities, ASSIGN, { id, assignee: 'Colin' })).assignee).toBe('Colin Colleague');
  async function readersOf(message: string) {
    await dataOf(employee, 'intranet_reply_to_request', { id, message });
    return [
      (await toldOf(company, colleague, message)).length,
      (await toldOf(company, facilities, message)).length,
    ];
  }
  expect(await readersOf('It rattles too')).toEqual([1, 0]);

  await grant('colleague');
  expect(await readersOf('Now it is stuck')).toEqual([0, 1]);
  const { assignee } = await dataOf(facilities, 'intranet_answer_request', { id, answer: 'On our way' });
  expect(assignee).toBe((await facilities.send('GET', '/api/me')).body.name);
});

test('a request for a queue that nobody handles goes to people who will read it', async () => {
  await grant('facilities');
  const [routed] = (await employee.propose(OPEN, { message: 'The tap leaks' })).actions;
  expect([routed.arguments.queue, JSON.stringify(routed.preview)]).toEqual([
    'hr',
    expect.stringContaining('Nobody handles the queue that this belongs in'),
  ]);

  const [named] = (await employee.propose(OPEN, { queue: 'facilities', message: 'The tap leaks' })).actions;
  expect(JSON.stringify(named.preview)).toContain('Nobody else handles Facilities');
  await employee.confirm(named.id);
  expect(await toldOf(company, admin, 'Facilities, which nobody handles')).toHaveLength(1);
  expect(await toldOf(company, admin, 'The tap leaks')).toEqual([]);
});

test('a queue’s only handler is told that nobody else would read their own request', async () => {
  const isUnstaffed = async (person: HostClient) =>
    (await dataOf(person, OPEN, { queue: 'it', message: 'My screen is dark' })).unstaffed;
  expect([await isUnstaffed(admin), await isUnstaffed(employee)]).toEqual([true, false]);
});

test('only the company’s own apps learn who has a role', async () => {
  for (const person of [employee, admin])
    expect((await person.send('POST', '/internal/role-holders', { role: 'hr' })).status).toBe(401);
});

test('a queue that is removed while requests come is either kept or refused to them', async () => {
  const { id } = await dataOf(admin, 'intranet_save_queue', {
    name: 'Zoo',
    description: 'zebras',
    role: 'admin',
  });
  const [opened, removed] = await Promise.all([
    employee.call(OPEN, { queue: id, message: 'A zebra is loose' }),
    admin.call('intranet_remove_queue', { id }),
  ]);
  expect([
    [undefined, 'queue_in_use'],
    ['unknown_queue', undefined],
  ]).toContainEqual([opened.body.code, removed.body.code]);
});
