import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { DEEPEST_JSON } from '@atrium/service';
import { builtApp, eventually, type HostClient, ScriptedModel, TestCompany } from '@atrium/testing';
import { OddServer, READ_ONLY } from './outside-support.js';

const DEPARTMENTS = ['hr', 'facilities', 'expenses', 'intranet'];
const TOO_DEEP = /nested too deeply/;
const FIND = 'facilities_find_rooms';

/** As text, since `JSON.stringify` could not write most of these. */
const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);
const ODD = [
  String.raw`"a\u0000b"`,
  String.raw`"a\ud800"`,
  String.raw`{"a\u0000":"\udc00"}`,
  '1e999',
  '1e308',
  '{"__proto__":{"a":1}}',
  `[${'0,'.repeat(125_000)}0]`,
  nested(DEEPEST_JSON - 2),
];
const toolCall = (name: string, input: string) =>
  `{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"${name}","arguments":${input}}}`;

interface Operation {
  parameters?: { name: string; in: string }[];
  requestBody?: { content: Record<string, { schema?: { properties?: object } }> };
}

const odd = new OddServer();
const folder = mkdtempSync(join(tmpdir(), 'atrium-odd-json-'));
let model: ScriptedModel;
let company: TestCompany;
let employee: HostClient;
let routes: (Operation & { method: string; path: string; who: HostClient })[];

beforeAll(async () => {
  odd.tools = [{ name: 'dig', inputSchema: { type: 'object' }, annotations: READ_ONLY }];
  await odd.start();
  model = await ScriptedModel.start();
  const config = join(folder, 'mcp.json');
  writeFileSync(config, JSON.stringify({ mcpServers: { odd: { url: odd.url } } }));
  const env = { ...model.env, ATRIUM_MCP_SSE: 'on', ATRIUM_MCP_CONFIG: config };
  company = await TestCompany.start({ apps: ['host', ...DEPARTMENTS] }, env);
  employee = await company.signIn('employee');

  const found = new Map<string, (typeof routes)[number]>();
  for (const account of ['employee', 'manager', 'hr', 'finance', 'facilities', 'admin']) {
    const who = await company.signIn(account);
    const { body } = await who.send('GET', '/api/openapi.json');
    for (const [path, item] of Object.entries(
      (body as { paths: Record<string, Record<string, Operation>> }).paths,
    ))
      for (const [method, operation] of Object.entries(item))
        found.set(`${method} ${path}`, { ...operation, method: method.toUpperCase(), path, who });
  }
  routes = [...found.values()].filter(({ path }) => path !== '/api/logout');
});

afterAll(async () => {
  await company.stop();
  await Promise.all([model.stop(), odd.stop()]);
  rmSync(folder, { recursive: true });
});

afterEach(() => expect(company.log('host')).not.toMatch(/server is down/));

async function send(url: string, body: string | undefined, token = employee.token, method = 'POST') {
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    accept: 'application/json',
  };
  const response = await fetch(new URL(url, employee.url), { method, headers, body, redirect: 'manual' });
  return { status: response.status, text: await response.text() };
}

const filled = (path: string, value: string = randomUUID()) => path.replaceAll(/\{\w+\}/g, value);
const fieldsOf = ({ requestBody }: Operation) =>
  Object.keys(requestBody?.content['application/json']?.schema?.properties ?? {});
const refusedAsTooDeep = { status: 400, text: expect.stringMatching(TOO_DEEP) };

test('every route that takes JSON refuses it with the reason when it is too deep', async () => {
  // The body of these is a file.
  const taking = routes.filter(
    ({ method, path }) => method !== 'GET' && !/^\/api\/(files|imports\/\{\w+\})$/.test(path),
  );
  expect(taking.length).toBeGreaterThan(100);
  const urls = [
    ...taking.map(({ path, method }) => [filled(path), method]),
    ...['/mcp', '/mcp/hr', '/sse?session=a', '/internal/encoder'].map((path) => [path, 'POST']),
    ...DEPARTMENTS.flatMap((app) =>
      ['/mcp', '/audit', '/personal-data/export'].map((path) => [company.url(app) + path, 'POST']),
    ),
  ];
  for (const [url = '', method] of urls)
    for (const levels of [DEEPEST_JSON, 100_000])
      expect({ url, ...(await send(url, `{"a":${nested(levels)}}`, employee.token, method)) }).toEqual({
        url,
        ...refusedAsTooDeep,
      });
});

test('no odd value in a body, a query or a path is a fault', async () => {
  const faults: string[] = [];
  for (const route of routes) {
    const { method, path, who, parameters = [] } = route;
    const isTool = /^\/api\/tools\/\w/.test(path);
    const tries: [string, string?][] = [];
    const fields = fieldsOf(route);
    for (const value of fields.length > 0 ? ODD : []) {
      const names = value.length > 1000 ? fields.slice(0, 1) : fields;
      tries.push([filled(path), `{${names.map((name) => `"${name}":${value}`).join()}}`]);
    }
    for (const value of isTool ? [] : ['a%00', '%ED%A0%80', '1e999', '9'.repeat(30), nested(5000)]) {
      if (path.includes('{')) tries.push([filled(path, value)]);
      for (const { name } of parameters.filter((each) => each.in === 'query'))
        tries.push([`${filled(path)}?${name}=${value}`]);
    }
    // A stream of notifications never ends.
    for (const [url, body] of path.endsWith('/stream') ? [] : tries) {
      const { status } = await send(url, body, who.token, method);
      if (status >= 500) faults.push(`${status} ${method} ${url.slice(0, 100)} ${body?.slice(0, 100)}`);
    }
  }
  expect(faults).toEqual([]);
});

test("what fits the host's limits, but not the department's once it is wrapped, is refused too", async () => {
  const deep = `{"room":${nested(DEEPEST_JSON - 1)}}`;
  expect(await send(`/api/tools/${FIND}`, deep)).toEqual(refusedAsTooDeep);
  const large = await send(`/api/tools/${FIND}`, `{"room":"${'a'.repeat(256 * 1024 - 20)}"}`);
  expect(large).toEqual({ status: 400, text: expect.stringContaining('too large') });
  const proposed = await send(
    '/api/chat/calls',
    `{"tool":"facilities_book_room","arguments":{"room":${nested(DEEPEST_JSON - 2)}}}`,
  );
  expect(proposed.text).toMatch(TOO_DEEP);
});

test('JSON inside a query, an argument or a registration is refused', async () => {
  const { token } = await company.signIn('facilities');
  const exported = `/api/exports/tools/facilities_list_bookings?arguments={"a":${nested(5000)}}`;
  expect(await send(exported, undefined, token, 'GET')).toEqual(refusedAsTooDeep);
  for (const levels of [100, 5000])
    expect((await send(`/api/imports/rooms?mapping=${nested(levels)}`, 'name\nAtlas', token)).status).toBe(
      400,
    );
  const cursor = Buffer.from(nested(50_000)).toString('base64url');
  expect((await employee.call('facilities_list_bookings', { cursor })).status).toBe(400);
  for (const name of ['client_name', 'jwks', 'unknown']) {
    const metadata = `{"redirect_uris":["http://127.0.0.1/back"],"${name}":${nested(20_000)}}`;
    expect(await send('/oauth/register', metadata)).toEqual(refusedAsTooDeep);
  }
});

test("no odd value in OAuth's queries and forms is a fault", async () => {
  const redirect_uri = 'http://127.0.0.1/back';
  const metadata = { redirect_uris: [redirect_uri], token_endpoint_auth_method: 'none' };
  const { client_id } = JSON.parse((await send('/oauth/register', JSON.stringify(metadata))).text);
  const pkce = {
    code_challenge: 'a'.repeat(43),
    code_challenge_method: 'S256',
    code_verifier: 'a'.repeat(43),
  };
  const usual = { client_id, redirect_uri, response_type: 'code', code: 'a', token: 'a', ...pkce };
  const names = [
    'client_id',
    'code',
    'token',
    'state',
    'resource',
    'claims',
    'authorization_details',
    'request',
  ];
  const faults: string[] = [];
  for (const name of names)
    for (const value of ['a\0b', nested(2000)]) {
      const form = new URLSearchParams({ ...usual, grant_type: 'authorization_code', [name]: value });
      const responses = [
        await fetch(`${employee.url}/oauth/authorize?${form.toString()}`, { redirect: 'manual' }),
        await fetch(`${employee.url}/oauth/token`, { method: 'POST', body: form }),
        await fetch(`${employee.url}/oauth/revoke`, { method: 'POST', body: form }),
      ];
      for (const { status, url, headers } of responses)
        if (status >= 500 || headers.get('location')?.includes('server_error'))
          faults.push(`${name} at ${url.slice(0, 50)}`);
    }
  expect(faults).toEqual([]);
});

test('the stdio bridge answers with the reason, and goes on', async () => {
  const env = { ATRIUM_URL: employee.url, ATRIUM_TOKEN: employee.token };
  const bridge = spawn(process.execPath, [builtApp('cli'), 'mcp'], {
    env,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  bridge.stdin.end(
    `${toolCall(FIND, `{"a":${nested(100_000)}}`)}\n{"jsonrpc":"2.0","id":8,"method":"ping"}\n`,
  );
  const [output] = await Promise.all([text(bridge.stdout), once(bridge, 'exit')]);
  expect(
    output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 7, error: { code: -32600, message: expect.stringMatching(TOO_DEEP) } },
    { id: 8, result: {} },
  ]);
});

test.each([DEEPEST_JSON - 1, 20_000])("a model's call with %i levels ends in its answer", async (levels) => {
  model.script(
    { calls: [{ name: FIND, arguments: `{"room":${nested(levels)}}` }] },
    { text: 'Let me think again.' },
  );
  expect(JSON.stringify(await employee.chat('Muse on where we might sit, in your own words'))).toContain(
    'Let me think again.',
  );
});

test("an outside server's deep result or error is no fault", async () => {
  const deep = `{"a":${nested(50_000)}}`;
  for (const outcome of [
    `"result":{"content":[{"type":"text","text":"Dug."}],"structuredContent":${deep},"_meta":${deep}}`,
    `"error":{"code":1,"message":"Dug.","data":${deep}}`,
  ]) {
    odd.results.dig = (response, id) =>
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(`{"jsonrpc":"2.0","id":${id},${outcome}}`);
    await eventually(async () =>
      expect(await send('/mcp', toolCall('odd__dig', '{}'))).toEqual({
        status: 200,
        text: expect.stringContaining('Dug.'),
      }),
    );
  }
});
