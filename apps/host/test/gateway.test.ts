import { META } from '@atrium/contracts';
import { HostClient, McpCaller, TestCompany } from '@atrium/testing';
import { Client as NewClient, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { BOOK, countBookings, freeSlot } from './support.js';

let company: TestCompany;
let employee: HostClient;
let manager: HostClient;
const address = (path: string) => company.url('host') + path;
const connect = (token: string | undefined, path = '/mcp') => McpCaller.connect(address(path), token ?? '');
const toolNames = async ({ client }: McpCaller) => (await client.listTools()).tools.map(({ name }) => name);
const personalToken = async (person: HostClient, scopes: string[]) =>
  (await person.send('POST', '/api/tokens', { name: 'test', scopes })).body;
const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['host', 'hr', 'facilities'] }, { ATRIUM_MCP_SSE: 'on' });
  employee = await company.signIn('employee');
  manager = await company.signIn('manager');
});
afterAll(() => company.stop());

describe('the gateway', () => {
  it("lists a session's tools without console, pay and deciding tools, and does not call those", async () => {
    const mcp = await connect(manager.token);
    const { tools } = await mcp.client.listTools();
    const names = tools.map(({ name }) => name);
    const all = (await manager.send('GET', '/api/tools')).body.tools;
    const hidden = all.filter(
      (tool) => tool.consoleOnly || tool.private || ('decision' in tool.fields && tool.writes),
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
