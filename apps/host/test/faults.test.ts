import { devNull } from 'node:os';
import { json, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Child, freePort } from '@atrium/processes';
import {
  builtApp,
  eventually,
  HostClient,
  type LoopbackServer,
  ScriptedModel,
  serveOnLoopback,
  spawnCli,
  TestCompany,
  untilReady,
} from '@atrium/testing';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import pg from 'pg';
import { z } from 'zod';
import { BOOK, countBookings, NOTHING_CHANGED, proposeBooking } from './support.js';

let company: TestCompany;
let model: ScriptedModel;
let employee: HostClient;
const servers: LoopbackServer[] = [];

/** Runs when facilities has answered a call, before the host hears of it. False loses the answer. */
let beforeAnswer: ((call: string) => Promise<boolean>) | undefined;
/** Answers as a replica of a release that has no booking tool would. */
let lacksBooking = false;

async function proxyToFacilities() {
  const target = company.url('facilities');
  return serveOnLoopback((request, response) => {
    const { method, url, headers } = request;
    const forward = async () => {
      const sent = await text(request);
      const body = lacksBooking ? sent.replace(BOOK, 'facilities_missing') : sent;
      const { accept, authorization } = headers;
      const answer = await fetch(target + url, {
        method,
        body: body || undefined,
        headers: { accept, authorization, 'content-type': 'application/json' },
      });
      const content = await answer.text();
      if (body.includes('tools/call') && (await beforeAnswer?.(body)) === false) throw new Error('lost');
      response.writeHead(answer.status, { 'content-type': 'application/json' }).end(content);
    };
    forward().catch(() => response.destroy());
  });
}

const parcels: string[] = [];

/** A server that knows nothing of Atrium, written as the SDK's documentation shows. */
async function plainServer() {
  return serveOnLoopback((request, response) => {
    if (request.method !== 'POST')
      return void response.writeHead(request.url === '/readyz' ? 200 : 405).end();
    const server = new McpServer({ name: 'post', version: '1' });
    server.registerTool('post_send_parcel', { inputSchema: { to: z.string() } }, ({ to }) => {
      parcels.push(to);
      if (to === 'nowhere') response.destroy();
      return { content: [{ type: 'text', text: `Sent to ${to}.` }] };
    });
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      enableJsonResponse: true,
    });
    void server
      .connect(transport)
      .then(async () => transport.handleRequest(request, response, await json(request)));
  });
}

const ENDLESS_STORY = { text: 'Here it comes. And then', hang: true };
const settings = () => ({ ...model.env, ATRIUM_MAX_REQUESTS: '200' });
const actionNow = async (id: string) => (await employee.send('GET', `/api/actions/${id}`)).body;

beforeAll(async () => {
  model = await ScriptedModel.start();
  company = await TestCompany.create({ apps: ['host', 'hr', 'facilities'], processes: true });
  servers.push(await proxyToFacilities(), await plainServer());
  company.servers.facilities.url = `${servers[0].url}/mcp`;
  company.servers.post = { url: `${servers[1].url}/mcp` };
  await company.startAll(settings());
  employee = await company.signIn('employee');
});
afterEach(() => {
  beforeAnswer = undefined;
  lacksBooking = false;
});
afterAll(async () => {
  await company?.stop();
  await Promise.all([model?.stop(), ...servers.map((server) => server.close())]);
});

test('a server killed between commit and answer: one booking, and its receipt in the end', async () => {
  const { id, conversationId } = await proposeBooking(employee, 'killed server');
  beforeAnswer = () => company.kill('facilities').then(() => false);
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
  beforeAnswer = undefined;
  await company.startApp('facilities');

  await eventually(async () => expect((await actionNow(id)).status).toBe('done'));
  const bookings = await company.sql('facilities', `SELECT id FROM bookings WHERE title = 'killed server'`);
  expect(bookings).toEqual([{ id: (await actionNow(id)).receipt.data.id }]);
});

test('a host killed between commit and answer: the next one finds the receipt by itself', async () => {
  const { id } = await proposeBooking(employee, 'killed host');
  beforeAnswer = () => company.kill('host').then(() => false);
  await expect(employee.confirm(id)).rejects.toThrow('fetch failed');
  beforeAnswer = undefined;
  // Ends the dead host's lease, which would otherwise be waited out.
  await company.sql('host', 'UPDATE actions SET retry_at = now() WHERE id = $1', [id]);
  await company.startApp('host', settings());

  await eventually(async () => expect((await actionNow(id)).status).toBe('done'));
  expect(await countBookings(company, 'killed host')).toBe(1);
});

test('a yes that committed is not called refused by a replica that lacks the tool', async () => {
  const { id } = await proposeBooking(employee, 'mixed releases');
  beforeAnswer = async () => {
    lacksBooking = true;
    beforeAnswer = undefined;
    return false;
  };
  await employee.confirm(id);
  expect(await employee.confirm(id)).toMatchObject({ actions: [{ status: 'confirmed' }] });
  lacksBooking = false;
  await eventually(async () => expect((await actionNow(id)).status).toBe('done'));
  expect(await countBookings(company, 'mixed releases')).toBe(1);
});

test("a model's reads run at the same time", async () => {
  const bothArrived = Promise.withResolvers<boolean>();
  let arrived = 0;
  beforeAnswer = () => {
    if (++arrived === 2) bothArrived.resolve(true);
    return bothArrived.promise;
  };
  const calls = [
    { name: 'facilities_list_bookings' },
    { name: 'facilities_find_rooms', arguments: { start: '2026-03-20T10:00' } },
  ];
  model.script({ calls }, { text: 'There you go.' });
  expect((await employee.chat('two things')).steps).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
});

describe('overload', () => {
  test('the host takes 200 chats at once, and at its limit refuses all but a yes', async () => {
    const { id } = await proposeBooking(employee, 'busy host');
    const leave = new AbortController();
    const headers = { authorization: `Bearer ${employee.token}` };
    await fetch(`${employee.url}/api/notifications/stream`, { headers, signal: leave.signal });
    model.script(ENDLESS_STORY);
    try {
      const chats = Array.from({ length: 200 }, () =>
        employee.stream('/api/chat', { message: 'tell me a story' }, leave.signal).next(),
      );
      const openings = (await Promise.all(chats)).map(({ value }) => value.data.text);
      expect(openings).toEqual(Array(200).fill('Here it comes. '));

      const refused = await employee.send(
        'POST',
        '/api/chat',
        { message: 'hej' },
        { 'accept-language': 'pl' },
      );
      expect(refused.body).toMatchObject({
        status: 503,
        code: 'overloaded',
        detail: expect.stringContaining('Spróbuj ponownie'),
      });
      expect(refused.headers.get('retry-after')).toBe('2');
      expect((await employee.send('GET', '/readyz')).status).toBe(200);
      expect((await employee.confirm(id)).receipts).toHaveLength(1);
    } finally {
      leave.abort();
    }
    await eventually(async () => expect((await employee.send('GET', '/api/me')).status).toBe(200));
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
});

test('a read whose answer is cut off is asked again', async () => {
  let calls = 0;
  beforeAnswer = async () => ++calls > 1;
  expect((await employee.call('facilities_list_bookings')).status).toBe(200);
  expect(calls).toBe(2);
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
    beforeAnswer = () => {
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

test('a stopped server is named as down while the others work, and is used again once back', async () => {
  const { conversationId } = await employee.chat('how was my attendance this month?');
  await company.kill('hr');
  const quick = await employee.chat('how was my attendance this month?', conversationId);
  expect(quick).toMatchObject({
    steps: [{ status: 'failed' }],
    reply: expect.stringContaining('hr server is down'),
  });

  model.script(
    { calls: [{ name: 'hr_request_leave', arguments: { from: '2026-04-14', to: '2026-04-14' } }] },
    { text: 'Enjoy the break.' },
  );
  const { reply } = await employee.chat('take 14 April off');
  expect(reply).toMatch(new RegExp(`hr server is down.*${NOTHING_CHANGED.en}\\.$`));
  expect((await employee.send('GET', '/api/tools')).body.unavailable).toEqual(['hr']);
  expect((await employee.send('POST', '/api/tools/hr_get_attendance', {})).status).toBe(503);
  expect((await employee.confirm((await proposeBooking(employee, 'without hr')).id)).receipts).toHaveLength(
    1,
  );

  await company.kill('host');
  await company.startApp('host');
  expect((await employee.chat('how was my attendance this month?')).reply).toContain('hr server is down');

  await company.startApp('hr');
  await eventually(async () =>
    expect((await employee.chat('how was my attendance this month?', conversationId)).steps).toMatchObject([
      { status: 'ok' },
    ]),
  );
});

describe("a plain MCP server's tool", () => {
  test('is not called before the yes, and then only once', async () => {
    const [action] = (await employee.propose('post_send_parcel', { to: 'Warsaw' })).actions;
    expect(action.preview.blocks).toEqual([{ type: 'facts', items: [{ label: 'to', value: 'Warsaw' }] }]);
    expect(parcels).toEqual([]);
    await Promise.all([
      employee.confirm(action.id),
      employee.confirm(action.id),
      employee.confirm(action.id),
    ]);
    expect((await employee.confirm(action.id)).reply).toBe('The post server answered: “Sent to Warsaw.”');
    expect(parcels).toEqual(['Warsaw']);
  });

  test('has an unknown outcome when its answer is lost, and is not repeated', async () => {
    const [action] = (await employee.propose('post_send_parcel', { to: 'nowhere' })).actions;
    for (let attempt = 0; attempt < 2; attempt++) {
      expect(await employee.confirm(action.id)).toMatchObject({
        actions: [{ status: 'unknown' }],
        receipts: [],
      });
    }
    expect(parcels.filter((to) => to === 'nowhere')).toHaveLength(1);
  });
});
