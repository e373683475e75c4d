import { generateKeyPair } from '@atrium/service';
import { eventually, FIXTURE_SERVER, McpCaller, TestCompany, untilReady } from '@atrium/testing';

let company: TestCompany;
let employee: McpCaller;

const startListener = (env = {}) => company.startApp('listener', { FIXTURE_NAME: 'listener', ...env });
const take = (number: number, label = 'first') => employee.call('lockers_take', { number, label });
const outbox = (app = 'lockers') =>
  company.sql(app, 'SELECT consumer, envelope, attempts FROM events.outbox');
const untilSent = (app = 'lockers') => eventually(async () => expect(await outbox(app)).toEqual([]));

async function heard(type: string, number: number, app = 'listener') {
  const query = `SELECT data->>'label' AS label FROM heard WHERE type = $1 AND data->>'number' = $2 ORDER BY position`;
  return (await company.sql(app, query, [type, number])).map(({ label }) => label);
}

async function sendAgain(rows: Record<string, unknown>[]) {
  for (const { consumer, envelope } of rows) {
    await company.sql('lockers', 'INSERT INTO events.outbox (consumer, envelope) VALUES ($1, $2)', [
      consumer,
      envelope,
    ]);
  }
  await untilSent();
}

beforeAll(async () => {
  const scripts = { lockers: FIXTURE_SERVER, listener: FIXTURE_SERVER };
  company = await TestCompany.create({ apps: ['lockers', 'listener'], scripts });
  await company.startApp('lockers');
  employee = await company.mcp('lockers', 'employee');
});
afterEach(() => company.kill('listener'));
afterAll(() => company.stop());

it('keeps events while a consumer is down, and applies each once however often it arrives', async () => {
  await take(1);
  const stored = await outbox();
  expect(stored).toHaveLength(2);

  await startListener();
  await untilSent();
  await sendAgain(stored);
  expect(await heard('locker.taken', 1)).toEqual(['first']);
  expect(await heard('locker.changed', 1)).toEqual(['first']);
});

it('never lets an older state overwrite a newer one', async () => {
  await take(2, 'older');
  const late = await outbox();
  await company.sql('lockers', 'DELETE FROM events.outbox; DELETE FROM lockers WHERE number = 2');
  await take(2, 'newer');

  await startListener();
  await untilSent();
  await sendAgain(late);
  expect(await heard('locker.changed', 2)).toEqual(['newer']);
  expect(await heard('locker.taken', 2)).toEqual(['newer', 'older']);
});

it('fills a consumer that lost its data from a snapshot', async () => {
  await take(3);
  await company.sql('lockers', 'DELETE FROM events.outbox');
  await company.sql('listener', 'TRUNCATE heard, events.applied, events.snapshot_cursors');

  await startListener();
  await untilReady(company.url('listener'));
  expect(await heard('locker.changed', 1)).toEqual(['first']);
  expect(await heard('locker.changed', 3)).toEqual(['first']);
});

it('does not let an unreadable event hold back the others', async () => {
  await take(4);
  await company.sql('lockers', `UPDATE events.outbox SET envelope = envelope || '{"data": 5}'`);
  await take(5);

  await startListener();
  await eventually(async () => expect(await outbox()).toHaveLength(1));
  expect(await heard('locker.taken', 5)).toEqual(['first']);
  await company.sql('lockers', 'DELETE FROM events.outbox');
});

it("applies nothing that the source's own key did not sign", async () => {
  const lockers = { ...company.servers.lockers, publicKey: generateKeyPair().publicKey };
  await startListener({ ATRIUM_SERVERS: JSON.stringify({ ...company.servers, lockers }) });
  await take(6);
  await eventually(async () => expect(Number((await outbox())[0].attempts)).toBeGreaterThan(1));
  expect(await heard('locker.taken', 6)).toEqual([]);
  expect(await heard('locker.changed', 6)).toEqual([]);
});

it("ignores an event that is not the sender's to send", async () => {
  await startListener();
  const impostor = await company.mcp('listener', 'employee');
  expect((await impostor.call('lockers_take', { number: 7, label: 'forged' })).data).toBeDefined();
  await untilSent('listener');
  expect(await heard('locker.changed', 7, 'lockers')).toEqual([]);
});
