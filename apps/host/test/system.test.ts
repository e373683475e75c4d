import { type HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { pastTurns } from './support.js';

const company = testCompany({ apps: ['host', 'hr'] });
let admin: HostClient;
let employee: HostClient;
let hr: HostClient;

beforeAll(async () => {
  [admin, employee, hr] = await Promise.all(['admin', 'employee', 'hr'].map((name) => company.signIn(name)));
});

async function read(tool: string, input = {}) {
  const { status, body } = await admin.call(tool, input);
  expect({ status, body }).toMatchObject({ status: 200 });
  return body.data;
}

const audit = async (input = {}) => (await read('system_list_audit', input)).entries;

/** The feedback route of a new turn. */
async function asked(message: string, conversationId?: string) {
  const turn = await employee.chat(message, conversationId);
  const { id } = (await pastTurns(employee, turn.conversationId)).at(-1);
  return { ...turn, path: `/api/feedback/${id}` };
}

test('the pages are for admins alone', async () => {
  for (const tool of ['system_list_audit', 'system_get_usage', 'system_list_feedback', 'system_get_model'])
    expect((await hr.call(tool)).status).toBe(404);
});

test('usage counts requests, and those that no tool covered, but no greeting', async () => {
  expect((await read('system_get_usage')).total).toMatchObject({ requests: 0, medianMs: null });
  await employee.chat('hello');
  await employee.chat('how many days of leave do I have left?');
  const { conversationId } = await employee.chat('who won the football world cup?');
  await employee.send('DELETE', `/api/conversations/${conversationId}`);
  await company.sql(
    'host',
    `INSERT INTO model_usage (account_id, at, day, model, is_fallback, outcome, calls, input_tokens, cached_tokens, output_tokens, estimated, milliseconds)
     SELECT gen_random_uuid(), at - age::interval, at, 'openai:test', false, 'answered', 1, 900, 100, 50, false, 700
     FROM turn_stats, unnest('{0 days,8 days}'::text[]) age WHERE outcome = 'answered'`,
  );

  const { body } = await admin.call('system_get_usage', { days: '7', by: 'models' });
  expect(body.data).toMatchObject({
    total: { requests: 2, unanswered: 1, failed: 0, byModel: 0 },
    days: [{ name: body.data.to, requests: 2 }],
    models: [{ model: 'openai:test', turns: 1, inputTokens: 900, outputTokens: 50 }],
  });
  expect(body.data.total.p95Ms).toBeGreaterThan(0);
  expect(body.card.blocks[0].items[1]).toEqual({ label: 'Unanswered', value: '50%' });
});

describe('feedback', () => {
  const shared = async (search?: string) => (await read('system_list_feedback', { search })).feedback;

  test('is only the turn that its author shares, until they take it back', async () => {
    const first = await asked('is the canteen open on Sunday?');
    const { path, reply, conversationId } = await asked('where do I park a zeppelin?', first.conversationId);
    expect((await employee.send('GET', path)).body).toMatchObject({ shared: false, reply });
    expect((await admin.send('GET', path)).status).toBe(404);
    expect((await admin.send('POST', path, {})).status).toBe(404);
    expect(await shared()).toEqual([]);

    await employee.send('POST', path, { comment: 'It should know this' });
    await employee.send('POST', path, { comment: 'It should know 100% of this' });
    expect(await shared()).toMatchObject([
      { message: 'where do I park a zeppelin?', reply, comment: 'It should know 100% of this' },
    ]);
    expect(await shared('ZEPPELIN')).toHaveLength(1);
    expect(await shared('canteen')).toEqual([]);

    await employee.send('DELETE', path);
    expect(await shared()).toEqual([]);
    await employee.send('POST', path, {});
    await employee.send('DELETE', `/api/conversations/${conversationId}`);
    expect(await shared()).toEqual([]);
  });

  test('holds no pay, even where its author typed some', async () => {
    const payslip = await asked('show my payslip');
    expect(payslip.steps).toMatchObject([{ tool: 'hr_get_payslip', status: 'ok' }]);
    await employee.send('POST', payslip.path, { comment: 'I expected 9,876.50' });
    const later = await asked('zeppelin 9876', payslip.conversationId);
    await employee.send('POST', later.path, {});
    expect(await shared('expected')).toMatchObject([
      { message: 'show my payslip', reply: null, comment: 'I expected •,•••.••' },
    ]);
    expect(await shared('zeppelin')).toMatchObject([{ message: 'zeppelin ••••', reply: null }]);
  });
});

describe('the audit log', () => {
  beforeAll(async () => {
    await hr.import('punches', 'Employee ID,Time\n102,2026-02-14 10:00');
    await employee.import('punches', 'Employee ID,Time\n102,2026-02-14 11:00');
    await admin.send('POST', '/api/invitations', { email: 'new@example.com', roles: ['finance'] });
  });

  test('merges every server, and finds rows by person, title and outcome', async () => {
    const { name } = (await hr.send('GET', '/api/me')).body;
    expect((await audit()).slice(0, 4)).toMatchObject([
      { server: 'host', who: { email: 'admin@demo.example' }, record: 'new@example.com' },
      { server: 'host' },
      { server: 'hr', action: 'import:punches', outcome: 'forbidden' },
      { server: 'hr', action: 'import:punches', outcome: 'ok', who: { name }, channel: 'api' },
    ]);
    expect(await audit({ search: name.toUpperCase(), channel: 'api' })).toMatchObject([
      { action: 'import:punches' },
    ]);
    expect(await audit({ search: 'invitation issued' })).toMatchObject([{ record: 'new@example.com' }]);
    expect(await audit({ refused: true })).toMatchObject([{ who: { email: 'employee@demo.example' } }]);
    expect(await audit({ to: '2001-01-01' })).toEqual([]);
    expect(await audit({ from: '2199-01-01' })).toEqual([]);
  });

  test('is the same in pages as whole', async () => {
    const whole = await audit({ limit: 6 });
    const paged = [];
    for (let page = 0, cursor; page < 3; page++) {
      const { entries, nextCursor } = await read('system_list_audit', { limit: 2, cursor });
      paged.push(...entries);
      cursor = nextCursor;
    }
    expect(whole).toHaveLength(6);
    expect(paged).toEqual(whole);
  });

  test("a server's own route refuses all but admins in the console", async () => {
    const ask = async (account: string, scopes?: string[]) => {
      const token = await company.issuer.mint(company.caller(account, { scopes }), 'hr', 60);
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      return (
        await fetch(new URL('/audit', company.url('hr')), { method: 'POST', headers, body: '{"limit":1}' })
      ).status;
    };
    expect(await Promise.all([ask('admin'), ask('hr'), ask('admin', ['write'])])).toEqual([200, 403, 403]);
  });

  test('names a server that is down, and shows the rest', async () => {
    await company.kill('hr');
    const { body } = await admin.call('system_list_audit');
    expect(body.data.unavailable).toEqual(['hr']);
    expect(body.data.entries[0]).toMatchObject({ server: 'host' });
    expect(body.card.blocks[0]).toMatchObject({ tone: 'warning', text: expect.stringContaining('hr') });
    expect((await admin.send('GET', '/api/exports/tools/system_list_audit')).status).toBe(503);
  });
});

test('colleagues are suggested by any part of a name', async () => {
  const { name, email } = (await hr.send('GET', '/api/me')).body;
  const suggested = async (search: string) =>
    (await employee.send('GET', `/api/people?search=${encodeURIComponent(search)}`)).body.people;
  expect(await suggested(name.slice(1).toUpperCase())).toContainEqual({ name, email });
  expect(await suggested('%%')).toEqual([]);
});
