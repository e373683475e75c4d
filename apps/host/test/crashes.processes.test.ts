import { devNull } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Child, freePort } from '@atrium/processes';
import {
  builtApp,
  eventually,
  HostClient,
  type LoopbackServer,
  ScriptedModel,
  spawnCli,
  TestCompany,
  untilReady,
} from '@atrium/testing';
import pg from 'pg';
import { ENDLESS_STORY, faults, proxyToFacilities } from './faulty-link.js';
import { countBookings, proposeBooking } from './support.js';

let company: TestCompany;
let model: ScriptedModel;
let employee: HostClient;
const servers: LoopbackServer[] = [];

const settings = () => ({ ...model.env, ATRIUM_MAX_REQUESTS: '200' });
const actionNow = async (id: string) => (await employee.send('GET', `/api/actions/${id}`)).body;

beforeAll(async () => {
  model = await ScriptedModel.start();
  company = await TestCompany.create({
    apps: ['host', 'hr', 'facilities'],
    processes: ['host', 'facilities'],
  });
  servers.push(await proxyToFacilities(company));
  company.servers.facilities.url = `${servers[0].url}/mcp`;
  await company.startAll(settings());
  employee = await company.signIn('employee');
});
afterAll(async () => {
  await company?.stop();
  await Promise.all([model?.stop(), ...servers.map((server) => server.close())]);
});

test('a server killed between commit and answer: one booking, and its receipt in the end', async () => {
  const { id, conversationId } = await proposeBooking(employee, 'killed server');
  faults.beforeAnswer = () => company.kill('facilities').then(() => false);
  const turn = await employee.confirm(id);
  expect(turn).toMatchObject({
    receipts: [],
    actions: [{ status: 'confirmed' }],
    reply: expect.stringContaining('Not confirmed yet'),
  });
  expect(await countBookings(company, 'killed server')).toBe(1);

  // Neither expiry, a cancel nor the end of its conversation takes a yes back.
  await company.sql('host', `UPDATE actions SET expires_at = '2020-01-01' WHERE id = $1`, [id]);
  expect((await employee.cancel(id)).actions).toMatchObject([{ status: 'confirmed' }]);
  await employee.send('DELETE', `/api/conversations/${conversationId}`);
  faults.beforeAnswer = undefined;
  await company.startApp('facilities');

  await eventually(async () => expect((await actionNow(id)).status).toBe('done'));
  const bookings = await company.sql('facilities', `SELECT id FROM bookings WHERE title = 'killed server'`);
  expect(bookings).toEqual([{ id: (await actionNow(id)).receipt.data.id }]);
});

test('a host killed between commit and answer: the next one finds the receipt by itself', async () => {
  const { id } = await proposeBooking(employee, 'killed host');
  faults.beforeAnswer = () => company.kill('host').then(() => false);
  await expect(employee.confirm(id)).rejects.toThrow('fetch failed');
  faults.beforeAnswer = undefined;
  // Ends the dead host's lease, which would otherwise be waited out.
  await company.sql('host', 'UPDATE actions SET retry_at = now() WHERE id = $1', [id]);
  await company.startApp('host', settings());

  await eventually(async () => expect((await actionNow(id)).status).toBe('done'));
  expect(await countBookings(company, 'killed host')).toBe(1);
});

test('a server whose pool is stuck refuses at once and stays ready, and a yes outlasts that', async () => {
  const { id } = await proposeBooking(employee, 'busy server');
  const blocker = new pg.Client(company.envOf('facilities').ATRIUM_DATABASE_URL);
  await blocker.connect();
  await blocker.query('BEGIN; LOCK TABLE occurrences');
  const token = await company.issuer.mint(company.caller('employee'), 'facilities');
  const direct = new HostClient(company.url('facilities'), token);
  const ask = (method: string, params?: object) =>
    direct.send('POST', '/mcp', { jsonrpc: '2.0', id: 1, method, params });
  const stuck = Array.from({ length: 30 }, () => ask('tools/call', { name: 'facilities_list_bookings' }));
  try {
    await eventually(async () => expect((await ask('ping')).body).toMatchObject({ code: 'overloaded' }));
    expect((await direct.send('GET', '/readyz')).status).toBe(200);
    expect((await employee.call('facilities_list_bookings')).body).toMatchObject({
      status: 503,
      detail: expect.stringContaining('facilities server is too busy'),
    });
    expect(await employee.confirm(id)).toMatchObject({ actions: [{ status: 'confirmed' }], receipts: [] });

    const gaveUp = await Promise.race(stuck);
    expect([gaveUp.status, gaveUp.headers.get('retry-after')]).toEqual([503, '2']);
  } finally {
    await blocker.end();
  }
  await Promise.all(stuck);
  await eventually(async () => expect((await actionNow(id)).status).toBe('done'));
  expect(await countBookings(company, 'busy server')).toBe(1);
});

test('a host that is told to stop turns unready, finishes a turn under way, and cuts off an endless one', async () => {
  const port = await freePort();
  const run = spawnCli(['serve', 'host'], {
    ...company.envOf('host'),
    ...model.env,
    ATRIUM_PORT: String(port),
    ATRIUM_EVENTS_PORT: String(await freePort()),
    ATRIUM_STOP_TIMEOUT: '4',
  });
  try {
    const second = new HostClient(`http://127.0.0.1:${port}`, employee.token);
    await untilReady(second.url);
    model.script(ENDLESS_STORY);
    const endless = second.stream('/api/chat', { message: 'tell me a story' });
    await endless.next();
    const [arrived, released] = [Promise.withResolvers<void>(), Promise.withResolvers<boolean>()];
    faults.beforeAnswer = () => {
      arrived.resolve();
      return released.promise;
    };
    const underWay = second.propose('facilities_list_bookings', {});
    await arrived.promise;

    run.process.kill('SIGTERM');
    const readiness: number[] = [];
    const probe = async () => readiness.push((await second.send('GET', '/readyz')).status);
    await eventually(() => expect(probe()).rejects.toThrow('fetch failed'));
    expect(readiness.at(-1)).toBe(503);
    released.resolve(true);
    expect((await underWay).steps).toMatchObject([{ status: 'ok' }]);
    await expect(Array.fromAsync(endless)).rejects.toThrow('terminated');
    expect((await run.finished).code).toBe(0);
  } finally {
    run.process.kill('SIGTERM');
  }
});

test('a host that was too busy to take connections before it stops still answers them', async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = {
    ...company.envOf('host'),
    ATRIUM_EMBEDDED: undefined,
    ATRIUM_PORT: String(port),
    ATRIUM_EVENTS_PORT: String(await freePort()),
    ATRIUM_STOP_DELAY: '3',
  };
  const host = new Child({ name: 'host', script: builtApp('host'), env, logFile: devNull });
  try {
    await host.ready;
    await untilReady(url);
    host.signal('SIGTERM');
    await eventually(async () => expect((await fetch(`${url}/readyz`)).status).toBe(503));
    host.signal('SIGSTOP');
    const statuses = Array.from({ length: 20 }, () =>
      fetch(`${url}/healthz`).then(({ status }) => status, String),
    );
    await sleep(3000);
    host.signal('SIGCONT');
    expect(await Promise.all(statuses)).toEqual(Array(20).fill(200));
  } finally {
    host.signal('SIGKILL');
  }
});
