import { META } from '@atrium/contracts';
import { builtApp, eventually, HostClient, McpCaller, spawnCli } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { Client as NewClient, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { Browser, CALLBACK, OutsideApp } from './oauth-client.js';
import { BOOK, countBookings, dump, freeSlot } from './support.js';

let employee: HostClient;
let manager: HostClient;
const address = (path: string) => company.url('host') + path;
const connect = (token: string | undefined, path = '/mcp') => McpCaller.connect(address(path), token ?? '');
const toolNames = async ({ client }: McpCaller) => (await client.listTools()).tools.map(({ name }) => name);
const personalToken = async (person: HostClient, scopes: string[]) =>
  (await person.send('POST', '/api/tokens', { name: 'test', scopes })).body;
const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };
const DESK = { client_id: 'desk', client_secret: 'a made-up secret for tests' };
const ATRIUM_MCP_CLIENTS = JSON.stringify({
  desk: { name: 'Desk', redirectUris: [CALLBACK], secret: DESK.client_secret },
});

const company = testCompany({
  apps: ['host', 'hr', 'facilities'],
  env: { ATRIUM_MCP_SSE: 'on', ATRIUM_MCP_CLIENTS },
});

beforeAll(async () => {
  employee = await company.signIn('employee');
  manager = await company.signIn('manager');
});

describe('the gateway', () => {
  it("lists a session's tools without console, pay and deciding tools, and does not call those", async () => {
    const mcp = await connect(manager.token);
    const { tools } = await mcp.client.listTools();
    const names = tools.map(({ name }) => name);
    const all = (await manager.send('GET', '/api/tools')).body.tools;
    const hidden = all.filter(
      (tool) =>
        tool.consoleOnly || tool.atriumOnly || tool.private || ('decision' in tool.fields && tool.writes),
    );
    expect(names.toSorted()).toEqual(
      all
        .filter((tool) => !hidden.includes(tool))
        .map(({ name }) => name)
        .toSorted(),
    );
    expect(hidden.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['hr_get_payslip', 'hr_decide_leave']),
    );
    const hints = (name: string) => tools.find((tool) => tool.name === name)?.annotations;
    expect(hints('time_now')).toMatchObject({ readOnlyHint: true });
    expect(hints(BOOK)).toEqual({ readOnlyHint: false, destructiveHint: false, openWorldHint: false });
    expect(hints('facilities_cancel_booking')).toMatchObject({ destructiveHint: true });

    expect((await mcp.call('hr_get_payslip')).refusal?.code).toBe('insufficient_scope');
    expect((await mcp.call('hr_decide_leave', { id: 'x', decision: 'approve' })).refusal?.code).toBe(
      'insufficient_scope',
    );
    const admin = await connect((await company.signIn('admin')).token);
    await expect(admin.call('system_list_accounts')).rejects.toMatchObject({ code: -32602 });
  });

  it("follows a personal token's scopes, and its revocation", async () => {
    const { id, token } = await personalToken(employee, ['pay']);
    const mcp = await connect(token);
    expect((await mcp.call('hr_get_payslip')).data).toHaveProperty('net');
    expect(await toolNames(mcp)).not.toContain(BOOK);
    expect((await mcp.call(BOOK, { start: freeSlot(), title: 'read only' })).refusal?.code).toBe(
      'insufficient_scope',
    );
    expect(await countBookings(company, 'read only')).toBe(0);
    await employee.send('DELETE', `/api/tokens/${id}`);
    await expect(mcp.call('time_now')).rejects.toMatchObject({ code: 401 });
  });

  it('previews a write, commits it once for a key, and audits the channel', async () => {
    const mcp = await connect(employee.token);
    const input = { start: freeSlot(), room: 'Atlas', title: 'from outside' };
    expect((await mcp.call(BOOK, input, { preview: true })).preview).toHaveProperty('fingerprint');
    const mistyped = await mcp.client.callTool({
      name: BOOK,
      arguments: input,
      _meta: { [META.preview]: 'yes' },
    });
    expect(mistyped.isError).toBe(true);
    expect(await countBookings(company, input.title)).toBe(0);
    const first = await mcp.call(BOOK, input, { idempotencyKey: 'k' });
    expect(await mcp.call(BOOK, input, { idempotencyKey: 'k' })).toEqual(first);
    expect(await countBookings(company, input.title)).toBe(1);
    expect(
      await company.sql('facilities', 'SELECT channel FROM kit.audit WHERE record_id = $1', [first.data?.id]),
    ).toEqual([{ channel: 'mcp' }]);
  });

  it("serves every department's resources, prompts and completions", async () => {
    const { client } = await connect(employee.token);
    expect((await client.listResources()).resources.map(({ uri }) => uri)).toEqual(
      expect.arrayContaining(['hr://offices', 'facilities://rooms']),
    );
    expect(JSON.stringify(await client.readResource({ uri: 'facilities://rooms/warsaw' }))).toContain(
      'Atlas',
    );
    await expect(client.readResource({ uri: 'facilities://rooms/atlantis' })).rejects.toMatchObject({
      code: -32602,
    });
    await expect(client.readResource({ uri: 'nowhere://x' })).rejects.toMatchObject({ code: -32602 });
    expect(JSON.stringify(await client.getPrompt({ name: 'facilities_my_week' }))).toContain('2026');
    const month = await client.complete({
      ref: { type: 'ref/prompt', name: 'hr_month_end_check' },
      argument: { name: 'month', value: '2026' },
    });
    expect(month.completion.values).toEqual(['2026-03', '2026-02', '2026-01']);
    const office = await client.complete({
      ref: { type: 'ref/resource', uri: 'hr://calendars/{office}/{year}' },
      argument: { name: 'office', value: 'Sha' },
    });
    expect(office.completion.values).toEqual(['shanghai']);
  });

  it("keeps a department's endpoint to that department", async () => {
    const mcp = await connect(employee.token, '/mcp/facilities');
    expect((await toolNames(mcp)).filter((name) => !name.startsWith('facilities_'))).toEqual([]);
    expect((await mcp.call('facilities_list_bookings')).data).toHaveProperty('bookings');
    await expect(mcp.call('hr_get_leave_balance')).rejects.toMatchObject({ code: -32602 });
    await expect(mcp.client.readResource({ uri: 'hr://offices' })).rejects.toMatchObject({ code: -32602 });
    expect((await employee.send('POST', '/mcp/kitchen', PING)).body.code).toBe('unknown_endpoint');
  });

  it('speaks revision 2026-07-28', async () => {
    const client = new NewClient(
      { name: 'test', version: '1' },
      { versionNegotiation: { mode: { pin: '2026-07-28' } } },
    );
    const requestInit = { headers: { authorization: `Bearer ${employee.token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(address('/mcp')), { requestInit }));
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
      await toolNames(await connect(employee.token)),
    );
    expect((await client.callTool({ name: 'hr_get_leave_balance' })).structuredContent).toHaveProperty(
      'balances',
    );
    await expect(client.callTool({ name: 'nothing' })).rejects.toMatchObject({ code: -32602 });
    await client.close();
  });

  it('speaks HTTP+SSE, and keeps a stream to its owner', async () => {
    const client = new Client({ name: 'test', version: '1' });
    let posted = '';
    const transport = new SSEClientTransport(new URL(address('/sse/hr')), {
      requestInit: { headers: { authorization: `Bearer ${employee.token}` } },
      fetch: (url, init) => fetch((posted = String(url)), init),
    });
    await client.connect(transport);
    expect((await client.callTool({ name: 'hr_get_leave_balance' })).structuredContent).toHaveProperty(
      'balances',
    );
    const path = posted.slice(address('').length);
    expect((await manager.send('POST', path, PING)).status).toBe(404);
    expect((await employee.send('POST', path, PING)).status).toBe(202);
    await client.close();
  });

  it('refuses what is not a request, a foreign page and a missing token', async () => {
    const post = (body: unknown, headers = {}) => employee.send('POST', '/mcp', body, headers);
    expect(await post({ hello: 1 })).toMatchObject({ status: 400, body: { error: { code: -32600 } } });
    expect((await post({ ...PING, method: 'constructor' })).body.error.code).toBe(-32601);
    expect((await post({ ...PING, method: 'tools/call' })).body.error.code).toBe(-32602);
    expect((await post({ ...PING, method: 'tools/list', params: { cursor: 'x' } })).body.error.code).toBe(
      -32602,
    );
    expect((await post([PING, { ...PING, id: undefined }])).body).toEqual([
      { jsonrpc: '2.0', id: 1, result: {} },
    ]);
    expect((await post(Array.from({ length: 21 }, () => PING))).status).toBe(400);
    expect((await post(PING, { 'mcp-protocol-version': '1999-01-01' })).status).toBe(400);
    expect((await post(PING, { origin: 'https://page.example' })).status).toBe(403);
    expect((await employee.send('GET', '/mcp')).status).toBe(405);
    expect((await new HostClient(address('')).send('POST', '/mcp', PING)).status).toBe(401);
  });
});

describe('OAuth', () => {
  const newApp = (path = '/mcp') => new OutsideApp(address(path));
  const statusOf = async (token: string, path = '/mcp', body: object = PING) =>
    (await new HostClient(address(''), token).send('POST', path, body)).status;
  const form = async (path: string, fields: Record<string, string | undefined>) =>
    (await fetch(address(path), { method: 'POST', body: new URLSearchParams(fields) })).text();
  const refresh = (app: OutsideApp, token = app.held?.refresh_token) =>
    form('/oauth/token', {
      grant_type: 'refresh_token',
      refresh_token: token,
      client_id: app.client?.client_id,
    });
  const register = (metadata: object) =>
    new HostClient(address('')).send('POST', '/oauth/register', metadata);

  it('grants only what the person ticks, for one endpoint, and asks for more when a tool needs it', async () => {
    const challenge = (await new HostClient(address('')).send('POST', '/mcp/hr', PING)).headers.get(
      'www-authenticate',
    );
    expect(challenge).toBe(
      `Bearer resource_metadata="${address('/.well-known/oauth-protected-resource/mcp/hr')}"`,
    );
    const app = newApp('/mcp/hr');
    await app.begin();
    const { asked, query } = await new Browser(manager).answer(app.opened, {
      allow: true,
      scopes: ['approve'],
    });
    expect(asked).toEqual({
      client: 'Notebook',
      isKnown: false,
      returnsTo: null,
      department: 'hr',
      scopes: ['write', 'pay', 'approve'],
    });
    expect(query.get('iss')).toBe(address(''));
    await app.finish(query);
    expect(app.held?.scope).toBe('read write approve');

    const names = await toolNames(await connect(app.token, '/mcp/hr'));
    expect(names).toContain('hr_decide_leave');
    expect(names).not.toContain('hr_get_payslip');
    const client = new HostClient(address(''), app.token);
    const denied = await client.send('POST', '/mcp/hr', {
      ...PING,
      method: 'tools/call',
      params: { name: 'hr_get_payslip' },
    });
    expect(denied.status).toBe(403);
    expect(denied.headers.get('www-authenticate')).toContain(
      'error="insufficient_scope", scope="read write approve pay"',
    );
    expect(await statusOf(app.token, '/mcp')).toBe(401);
    expect(await statusOf(app.token, '/mcp/facilities')).toBe(401);
    expect((await client.send('GET', '/api/me')).status).toBe(401);
    expect(await dump(company, 'host')).not.toMatch(new RegExp(`${app.token}|${app.held?.refresh_token}`));

    await app.connect(manager, ['pay']);
    expect((await (await connect(app.token, '/mcp/hr')).call('hr_get_payslip')).data).toHaveProperty('net');
    expect((await client.send('POST', '/mcp/hr', PING)).status).toBe(401);
  });

  it('takes an answer only from a person, in the browser that began, and passes on a no', async () => {
    const app = newApp();
    await app.begin('read write');
    const { location: route } = await new Browser(employee).visit(app.opened);
    expect((await new Browser(employee).api(`${route}/answer`, { allow: true })).body.code).toBe(
      'unknown_consent',
    );
    const script = new Browser(new HostClient(address(''), (await personalToken(employee, ['write'])).token));
    expect(
      (await script.api(`${(await script.visit(app.opened)).location}/answer`, { allow: true })).status,
    ).toBe(403);
    expect((await new Browser(employee).answer(app.opened, { allow: false })).query.get('error')).toBe(
      'access_denied',
    );

    await app.finish(
      (await new Browser(employee).answer(app.opened, { allow: true, scopes: ['pay'] })).query,
    );
    expect(app.held?.scope).toBe('read');
  });

  it('needs PKCE, a registered redirect and one of its own endpoints', async () => {
    const app = newApp();
    await app.begin();
    const changed = (name: string, value: string) => {
      const url = new URL(app.opened);
      url.searchParams.set(name, value);
      return new Browser(employee).visit(url);
    };
    expect((await changed('code_challenge_method', 'plain')).location).toContain('error=invalid_request');
    expect((await changed('resource', 'https://other.example/mcp')).location).toContain(
      'error=invalid_target',
    );
    expect(await changed('redirect_uri', 'https://other.example/back')).toEqual({
      status: 400,
      location: '',
    });
    expect((await changed('scope', '')).location).toContain('/api/consents/');

    const { query } = await new Browser(employee).answer(app.opened, { allow: true });
    app.saveCodeVerifier('x'.repeat(43));
    await expect(app.finish(query)).rejects.toMatchObject({ errorCode: 'invalid_grant' });
  });

  it('registers clients as editors describe themselves, and keeps no secret readable', async () => {
    const redirect_uris = [
      'cursor://anysphere.cursor-mcp/oauth/callback',
      'https://editor.example/back',
      CALLBACK,
    ];
    const grant_types = ['authorization_code', 'urn:ietf:params:oauth:grant-type:device_code'];
    const { status, body } = await register({
      redirect_uris,
      grant_types,
      scope: 'profile',
      jwks_uri: address('/keys'),
    });
    expect(status).toBe(201);
    expect(body).not.toHaveProperty('jwks_uri');
    expect(await dump(company, 'host')).not.toContain(body.client_secret);
    expect(await statusOf((await new OutsideApp(address('/mcp'), body).connect(employee)).token)).toBe(200);
    for (const uri of ['javascript:alert(1)', 'http://editor.example/back'])
      expect((await register({ redirect_uris: [uri] })).status).toBe(400);
  });

  it("checks a pre-registered client's secret", async () => {
    expect(await statusOf((await new OutsideApp(address('/mcp'), DESK).connect(employee)).token)).toBe(200);
    const impostor = new OutsideApp(address('/mcp'), { ...DESK, client_secret: 'another' });
    await expect(impostor.connect(employee)).rejects.toMatchObject({ errorCode: 'invalid_client' });
  });

  it('rotates refresh tokens, and ends the connection when an old one comes back', async () => {
    const app = await newApp().connect(employee);
    const first = app.held?.refresh_token;
    expect(await app.begin()).toBe('AUTHORIZED');
    expect(await statusOf(app.token)).toBe(200);
    await company.sql('host', `UPDATE oauth_records SET consumed_at = consumed_at - interval '31 seconds'`);
    expect(await refresh(app, first)).toContain('invalid_grant');
    expect(await statusOf(app.token)).toBe(401);
  });

  it('lets clients that share a refresh token use it at about the same time', async () => {
    const app = await newApp().connect(employee);
    const twins = Array.from({ length: 4 }, () =>
      Object.assign(new OutsideApp(app.serverUrl, app.client), { held: app.held }),
    );
    expect(new Set(await Promise.all(twins.map((twin) => twin.begin())))).toEqual(new Set(['AUTHORIZED']));
    for (const each of [app, ...twins]) {
      expect(await each.begin()).toBe('AUTHORIZED');
      expect(await statusOf(each.token)).toBe(200);
    }
  });

  it('revives no connection that is withdrawn while its token is being used again', async () => {
    const app = await newApp().connect(employee);
    const first = app.held?.refresh_token;
    await app.begin();
    const [answers] = await Promise.all([
      Promise.all(Array.from({ length: 8 }, async () => JSON.parse(await refresh(app, first)))),
      form('/oauth/revoke', { token: app.held?.refresh_token, client_id: app.client?.client_id }),
    ]);
    for (const { error, access_token: token } of answers)
      expect(error ?? (await statusOf(token))).toBe(error ? 'invalid_grant' : 401);
    expect(await refresh(app, first)).toContain('invalid_grant');
  });

  it.each(['openid read', 'read'])('takes a nonce with the scopes "%s"', async (scope) => {
    const app = newApp();
    await app.begin();
    app.opened.searchParams.set('scope', scope);
    app.opened.searchParams.set('nonce', 'n-1');
    await app.finish((await new Browser(employee).answer(app.opened, { allow: true })).query);
    const claims = app.held?.id_token?.split('.')[1];
    expect(claims && JSON.parse(Buffer.from(claims, 'base64url').toString()).nonce).toBe(
      scope.includes('openid') ? 'n-1' : undefined,
    );
    expect(await app.begin()).toBe('AUTHORIZED');
    expect(await statusOf(app.token)).toBe(200);
  });

  it('lets the person, and nobody else, list and disconnect a client', async () => {
    const colleague = await company.signIn('colleague');
    const app = await newApp().connect(colleague, ['write']);
    const { clients } = (await colleague.call('system_list_clients')).body.data;
    expect(clients).toMatchObject([{ client: 'Notebook', department: null, scopes: ['write'] }]);
    const [{ id }] = clients;
    expect((await employee.call('system_disconnect_client', { id })).status).toBe(404);
    expect(await statusOf(app.token)).toBe(200);
    expect((await colleague.call('system_disconnect_client', { id })).status).toBe(200);
    expect(await statusOf(app.token)).toBe(401);
    expect(await refresh(app)).toContain('invalid_grant');

    await app.connect(colleague);
    await form('/oauth/revoke', { token: app.held?.refresh_token, client_id: app.client?.client_id });
    expect((await colleague.call('system_list_clients')).body.data.clients).toEqual([]);
  });

  it.each([
    ['sign_out', 'shanghai'],
    ['block', 'newyork'],
  ])('ends with an admin’s %s', async (step, account) => {
    const app = await newApp().connect(await company.signIn(account));
    expect(await statusOf(app.token)).toBe(200);
    const [{ id }] = await company.sql('host', 'SELECT id FROM accounts WHERE email = $1', [
      `${account}@demo.example`,
    ]);
    await (await company.signIn('admin')).call('system_change_access', { id, step });
    expect(await statusOf(app.token)).toBe(401);
    expect(await refresh(app)).toContain('invalid_grant');
  });

  it("ends after a leaver's last day", async () => {
    const app = await newApp().connect(await company.signIn('finance'));
    expect(await statusOf(app.token)).toBe(200);
    await company.sql('host', `UPDATE employees SET last_day = '2026-03-09' WHERE id = $1`, [
      company.caller('finance').employeeId,
    ]);
    await eventually(async () => expect(await statusOf(app.token)).toBe(401));
    expect(await refresh(app)).toContain('invalid_grant');
  });
});

describe('the command line', () => {
  async function start(
    server: { command: string; args: string[]; env: Record<string, string> },
    options = {},
  ) {
    const client = new NewClient({ name: 'test', version: '1' }, options);
    await client.connect(new StdioClientTransport({ ...server, stderr: 'ignore' }));
    return client;
  }

  it.each(['legacy', { pin: '2026-07-28' }])(
    'prints a configuration that works over stdio (%j)',
    async (mode) => {
      const env = { ATRIUM_URL: address(''), ATRIUM_TOKEN: employee.token };
      const { stdout } = await spawnCli(['connect', 'claude-desktop', 'hr'], env).finished;
      const client = await start(JSON.parse(stdout).mcpServers['atrium-hr'], {
        versionNegotiation: { mode },
      });
      expect((await client.callTool({ name: 'hr_get_leave_balance' })).structuredContent).toHaveProperty(
        'balances',
      );
      await expect(client.callTool({ name: BOOK })).rejects.toMatchObject({ code: -32602 });
      await client.close();
    },
  );

  it('tells a client that its token is wrong, and a person which clients there are', async () => {
    const env = { ATRIUM_URL: address(''), ATRIUM_TOKEN: 'wrong' };
    await expect(start({ command: process.execPath, args: [builtApp('cli'), 'mcp'], env })).rejects.toThrow(
      'ATRIUM_TOKEN is wrong',
    );
    const { stdout } = await spawnCli(['connect', 'vscode'], env).finished;
    expect(JSON.parse(stdout)).toEqual({ servers: { atrium: { type: 'http', url: address('/mcp') } } });
    expect(await spawnCli(['connect', 'notepad']).finished).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('cursor'),
    });
  });
});

describe("with the operator's limits", () => {
  it('cuts tokens that were granted more, and offers neither pay, decisions, registration nor SSE', async () => {
    const app = await new OutsideApp(address('/mcp')).connect(manager, ['pay', 'approve']);
    const { token } = await personalToken(manager, ['pay', 'approve']);
    await company.kill('host');
    await company.startApp('host', { ATRIUM_MCP_SCOPES: 'write', ATRIUM_MCP_REGISTRATION: 'off' });

    await app.begin();
    for (const mcp of [await connect(app.token), await connect(token)]) {
      expect(await toolNames(mcp)).toContain(BOOK);
      expect(await toolNames(mcp)).not.toContain('hr_decide_leave');
      expect((await mcp.call('hr_get_payslip')).refusal?.code).toBe('insufficient_scope');
    }
    app.held = undefined;
    await app.begin('read write pay approve');
    expect((await new Browser(manager).answer(app.opened, { allow: false })).asked.scopes).toEqual(['write']);
    await expect(new OutsideApp(address('/mcp')).begin()).rejects.toThrow('dynamic client registration');
    expect((await manager.send('GET', '/sse')).status).toBe(404);
  });
});

describe('with a department down', () => {
  it('says which, never says that a write failed, and serves the others', async () => {
    const mcp = await connect(employee.token);
    await company.kill('facilities');
    expect((await mcp.call(BOOK, { start: freeSlot() })).text).toMatch(
      /facilities server is down.*not known whether/,
    );
    await expect(mcp.client.readResource({ uri: 'facilities://rooms' })).rejects.toThrow(
      'facilities server is down',
    );
    expect((await mcp.call('hr_get_leave_balance')).data).toHaveProperty('balances');
  });
});
