import { json } from 'node:stream/consumers';
import {
  eventually,
  HostClient,
  type LoopbackServer,
  ScriptedModel,
  serveOnLoopback,
  TestCompany,
} from '@atrium/testing';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { z } from 'zod';
import { ENDLESS_STORY, faults, proxyToFacilities } from './faulty-link.js';
import { countBookings, NOTHING_CHANGED, proposeBooking } from './support.js';

let company: TestCompany;
let model: ScriptedModel;
let employee: HostClient;
const servers: LoopbackServer[] = [];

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

const settings = () => ({ ...model.env, ATRIUM_MAX_REQUESTS: '200' });
const actionNow = async (id: string) => (await employee.send('GET', `/api/actions/${id}`)).body;

beforeAll(async () => {
  model = await ScriptedModel.start();
  company = await TestCompany.create({ apps: ['host', 'hr', 'facilities'] });
  servers.push(await proxyToFacilities(company), await plainServer());
  company.servers.facilities.url = `${servers[0].url}/mcp`;
  company.servers.post = { url: `${servers[1].url}/mcp` };
  await company.startAll(settings());
  employee = await company.signIn('employee');
});
afterAll(async () => {
  await company?.stop();
  await Promise.all([model?.stop(), ...servers.map((server) => server.close())]);
});

test('a yes that committed is not called refused by a replica that lacks the tool', async () => {
  const { id } = await proposeBooking(employee, 'mixed releases');
  faults.beforeAnswer = async () => {
    faults.lacksBooking = true;
    faults.beforeAnswer = undefined;
    return false;
  };
  await employee.confirm(id);
  expect(await employee.confirm(id)).toMatchObject({ actions: [{ status: 'confirmed' }] });
  faults.lacksBooking = false;
  await eventually(async () => expect((await actionNow(id)).status).toBe('done'));
  expect(await countBookings(company, 'mixed releases')).toBe(1);
});

test("a model's reads run at the same time", async () => {
  const bothArrived = Promise.withResolvers<boolean>();
  let arrived = 0;
  faults.beforeAnswer = () => {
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
});

test('a read whose answer is cut off is asked again', async () => {
  let calls = 0;
  faults.beforeAnswer = async () => ++calls > 1;
  expect((await employee.call('facilities_list_bookings')).status).toBe(200);
  expect(calls).toBe(2);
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
