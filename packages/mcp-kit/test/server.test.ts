import { request } from 'node:http';
import { generateKeyPair, readSigningKey, TokenIssuer } from '@atrium/service';
import { eventually, FIXTURE_SERVER, McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const company = testCompany({ apps: ['lockers'], scripts: { lockers: FIXTURE_SERVER } });
let employee: McpCaller;
let colleague: McpCaller;
let lastNumber = 100;
const newNumber = () => (lastNumber += 10);
const lockers = (number: number) =>
  company.sql('lockers', 'SELECT * FROM lockers WHERE number = $1', [number]);
const auditOf = (key: string) =>
  company.sql('lockers', 'SELECT * FROM kit.audit WHERE idempotency_key = $1', [key]);

beforeAll(async () => {
  employee = await company.mcp('lockers', 'employee');
  colleague = await company.mcp('lockers', 'colleague');
});

describe('the endpoint', () => {
  function post(headers: Record<string, string>, method = 'POST') {
    return new Promise<number | undefined>((resolve, reject) => {
      const accept = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
      request(`${company.url('lockers')}/mcp`, { method, headers: { ...accept, ...headers } }, (response) =>
        resolve(response.resume().statusCode),
      )
        .on('error', reject)
        .end(method === 'POST' ? JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }) : undefined);
    });
  }
  const bearer = async (audience = 'lockers', seconds = 60, issuer = company.issuer) => ({
    authorization: `Bearer ${await issuer.mint(company.caller('employee'), audience, seconds)}`,
  });

  it('takes only an unexpired token that the host signed for this server', async () => {
    const stranger = new TokenIssuer(company.url('host'), readSigningKey(generateKeyPair().signingKey));
    expect(await post(await bearer())).toBe(200);
    expect(await post({})).toBe(401);
    expect(await post({ authorization: 'Bearer nonsense' })).toBe(401);
    expect(await post(await bearer('hr'))).toBe(401);
    expect(await post(await bearer('lockers', -1))).toBe(401);
    expect(await post(await bearer('lockers', 60, stranger))).toBe(401);
  });

  it('stops taking a token that it has taken before, once that expires', async () => {
    const headers = await bearer('lockers', 4);
    expect(await post(headers)).toBe(200);
    await eventually(async () => expect(await post(headers)).toBe(401));
  });

  it('refuses a foreign Host or Origin, and keeps no sessions', async () => {
    expect(await post({ ...(await bearer()), host: 'rebound.example' })).toBe(403);
    expect(await post({ ...(await bearer()), origin: 'https://page.example' })).toBe(403);
    expect(await post({ ...(await bearer()), origin: company.url('host') })).toBe(200);
    expect(await post(await bearer(), 'GET')).toBe(405);
  });
});

describe('permissions', () => {
  it('lists only what the caller may use, in their language', async () => {
    const guest = await company.mcp('lockers', 'employee', { roles: [], locale: 'pl' });
    expect((await guest.client.listTools()).tools).toMatchObject([{ name: 'lockers_echo', title: 'Szafka' }]);
    expect((await guest.client.listPrompts()).prompts).toEqual([]);
    expect((await guest.client.listResourceTemplates()).resourceTemplates).toEqual([]);
  });

  it('refuses and audits a call to a tool that was not listed', async () => {
    const { refusal } = await colleague.call('lockers_code', { text: 'please' });
    expect(refusal).toMatchObject({ code: 'forbidden', status: 403 });
    expect(
      await company.sql('lockers', `SELECT subject, tool FROM kit.audit WHERE outcome = 'forbidden'`),
    ).toEqual([{ subject: company.caller('colleague').subject, tool: 'lockers_code' }]);
  });

  it('answers an unknown tool with the protocol error', async () => {
    await expect(employee.call('lockers_burn')).rejects.toMatchObject({ code: -32602 });
  });
});

describe('arguments', () => {
  it.each([
    [{}, 'missing_arguments', 'Still needed: Label.'],
    [{ label: 'x', until: '2026-02-30' }, 'invalid_arguments', 'real date'],
    [{ label: 'x', colour: 'red' }, 'invalid_arguments', 'no argument called colour'],
    [{ label: 'a\0b' }, 'invalid_arguments', 'cannot be stored'],
    [{ label: 'x'.repeat(201) }, 'invalid_arguments', '200'],
  ])('refuses %j with the cause', async (input, code, reason) => {
    const { refusal } = await employee.call('lockers_take', input);
    expect(refusal).toMatchObject({ code, status: 400, reason: expect.stringContaining(reason) });
  });

  it('takes null for an optional argument, and digits for a number', async () => {
    const number = newNumber();
    const { data } = await employee.call('lockers_take', { label: 'x', number: String(number), until: null });
    expect(data).toMatchObject({ number });
  });

  it('never takes a mistyped preview flag for a real call', async () => {
    const number = newNumber();
    const options = { preview: 'true' as unknown as boolean };
    expect((await employee.call('lockers_take', { label: 'x', number }, options)).refusal?.code).toBe(
      'invalid_options',
    );
    expect(await lockers(number)).toEqual([]);
  });
});

describe('a preview', () => {
  it('resolves the arguments, stores nothing, and then commits on the same terms', async () => {
    const { preview, card } = await employee.call('lockers_take', { label: 'gym' }, { preview: true });
    const number = Number(preview?.arguments.number);
    expect(card?.followUps).toBeUndefined();
    expect(await lockers(number)).toEqual([]);
    expect(await company.sql('lockers', 'SELECT FROM events.latest WHERE entity = $1', [number])).toEqual([]);

    const options = { idempotencyKey: 'previewed', fingerprint: preview?.fingerprint };
    const { data } = await employee.call('lockers_take', preview?.arguments, options);
    expect(await lockers(number)).toMatchObject([{ id: data?.id, label: 'gym' }]);
    expect(await auditOf('previewed')).toMatchObject([
      { outcome: 'ok', record_id: data?.id, channel: 'test' },
    ]);
  });

  it('is not committed on other terms', async () => {
    const number = newNumber();
    const { preview } = await employee.call('lockers_take', { label: 'agreed', number }, { preview: true });
    const options = { idempotencyKey: 'other-terms', fingerprint: preview?.fingerprint };
    const { refusal } = await employee.call('lockers_take', { label: 'other', number }, options);
    expect(refusal).toMatchObject({ code: 'terms_changed', status: 409 });
    expect(await lockers(number)).toEqual([]);
  });
});

describe('an idempotency key', () => {
  it('acts once for ten calls at once', async () => {
    const call = () => employee.call('lockers_take', { label: 'once' }, { idempotencyKey: 'ten' });
    const [first, ...others] = await Promise.all(Array.from({ length: 10 }, call));
    for (const other of others) expect(other).toEqual(first);
    expect(await company.sql('lockers', `SELECT id FROM lockers WHERE label = 'once'`)).toEqual([
      { id: first.data?.id },
    ]);
    expect(await auditOf('ten')).toHaveLength(1);
  });

  it("is replayed before any rule is checked, is refused with other arguments, and is one person's", async () => {
    const input = { label: 'mine', number: newNumber() };
    const options = { idempotencyKey: 'shared' };
    const first = await employee.call('lockers_take', input, options);
    const demoted = await company.mcp('lockers', 'employee', { roles: [] });
    expect(await demoted.call('lockers_take', input, options)).toEqual(first);
    expect((await employee.call('lockers_take', { label: 'else' }, options)).refusal).toMatchObject({
      code: 'idempotency_key_reused',
      status: 409,
    });
    expect((await colleague.call('lockers_take', input, options)).refusal?.code).toBe('locker_taken');
  });

  it("keeps a confirmed action's refusal, but not a plain call's", async () => {
    const input = { label: 'late', number: newNumber() };
    const { preview } = await employee.call('lockers_take', input, { preview: true });
    const confirmed = { idempotencyKey: 'confirmed', fingerprint: preview?.fingerprint };
    const plain = { idempotencyKey: 'plain' };
    await colleague.call('lockers_take', input);
    expect((await employee.call('lockers_take', input, confirmed)).refusal?.code).toBe('locker_taken');
    expect((await employee.call('lockers_take', input, plain)).refusal?.code).toBe('locker_taken');

    await company.sql('lockers', 'DELETE FROM lockers WHERE number = $1', [input.number]);
    expect((await employee.call('lockers_take', input, confirmed)).refusal?.code).toBe('locker_taken');
    expect((await employee.call('lockers_take', input, plain)).data).toMatchObject(input);
  });
});

describe('a fault', () => {
  it('shows only an id, is logged under it, and changes nothing', async () => {
    const number = newNumber();
    const reply = await employee.call(
      'lockers_take',
      { label: 'explode', number },
      { idempotencyKey: 'fault' },
    );
    expect(JSON.stringify(reply)).not.toContain('master key');
    expect(await lockers(number)).toEqual([]);
    await eventually(() =>
      expect(company.log('lockers')).toMatch(new RegExp(`master key.*${reply.faultId}`)),
    );
  });

  it("keeps a private tool's data out of the log and the audit", async () => {
    const admin = await company.mcp('lockers', 'facilities');
    expect(await admin.call('lockers_code', { text: 'x' })).toMatchObject({
      text: '918273',
      reference: { text: 'x' },
    });
    const { faultId } = await admin.call('lockers_code', { text: 'explode' });
    await eventually(() => expect(company.log('lockers')).toContain(String(faultId)));
    const audit = await company.sql(
      'lockers',
      `SELECT * FROM kit.audit WHERE tool = 'lockers_code' AND outcome = 'ok'`,
    );
    expect(audit).toHaveLength(1);
    expect(company.log('lockers') + JSON.stringify(audit)).not.toContain('918273');
  });
});

describe('resources and prompts', () => {
  it('reads a resource for its owner alone', async () => {
    const number = newNumber();
    await employee.call('lockers_take', { label: 'boots', number });
    const uri = `lockers://${number}`;
    expect((await employee.client.readResource({ uri })).contents).toMatchObject([{ uri, text: 'boots' }]);
    await expect(colleague.client.readResource({ uri })).rejects.toMatchObject({ code: -32602 });
  });

  it('hides a resource from a caller without its permission', async () => {
    const admin = await company.mcp('lockers', 'facilities', { locale: 'zh' });
    const uri = 'manuals://lockers';
    expect((await admin.client.listResources()).resources).toMatchObject([{ uri }]);
    expect((await admin.client.readResource({ uri })).contents).toMatchObject([{ text: '请另选一个。' }]);
    await expect(employee.client.readResource({ uri })).rejects.toMatchObject({ code: -32602 });
  });

  it("checks a prompt's arguments", async () => {
    const name = 'ask_for_locker';
    expect((await employee.client.listPrompts()).prompts).toMatchObject([
      { name, arguments: [{ name: 'number', required: true }] },
    ]);
    expect((await employee.client.getPrompt({ name, arguments: { number: '7' } })).messages).toEqual([
      { role: 'user', content: { type: 'text', text: 'Get me locker 7.' } },
    ]);
    await expect(employee.client.getPrompt({ name })).rejects.toMatchObject({ code: -32602 });
  });
});
