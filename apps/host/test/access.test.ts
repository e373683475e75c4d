import { generateKeyPair, readSigningKey } from '@atrium/service/settings';
import { TokenIssuer } from '@atrium/service/tokens';
import { HostClient, McpCaller, TestCompany } from '@atrium/testing';
import { Cookies } from '../src/identity/cookies.js';
import { SecretBox } from '../src/platform/secrets/secret-box.js';
import { decide } from './access-support.js';
import { dump } from './support.js';

const LEAVE = { from: '2026-06-08', to: '2026-06-08' };
const nextKeys = generateKeyPair();
let company: TestCompany;
let admin: HostClient;
let employee: HostClient;

beforeAll(async () => {
  company = await TestCompany.create({ apps: ['host', 'hr'] });
  company.servers.host.publicKey += `,${nextKeys.publicKey}`;
  await company.startAll();
  [admin, employee] = await Promise.all([company.signIn('admin'), company.signIn('employee')]);
});
afterAll(() => company.stop());

async function tokenOf(person: HostClient, scopes: string[]) {
  const { body } = await person.send('POST', '/api/tokens', { name: 'A script', scopes });
  return Object.assign(new HostClient(person.url, body.token), { id: body.id });
}

const toolsOf = async (person: HostClient) =>
  (await person.send('GET', '/api/tools')).body.tools.map(({ name }) => name);
const statusOf = async (person: HostClient) => (await person.send('GET', '/api/me')).status;

async function accountOf(name: string) {
  const { body } = await admin.call('system_list_accounts', { search: `${name}@` });
  return { ...body.data.accounts[0], buttons: body.card.blocks[0].rows[0].followUps };
}

describe('personal access tokens', () => {
  test('one with no scopes reads, but cannot write, see pay, say yes or make another token', async () => {
    const script = await tokenOf(employee, []);
    expect((await script.call('hr_get_leave_balance')).status).toBe(200);
    expect((await script.chat('how many days of leave do I have left?')).steps).toMatchObject([
      { status: 'ok' },
    ]);
    expect(await toolsOf(script)).not.toEqual(expect.arrayContaining(['hr_get_payslip']));
    expect((await script.call('hr_request_leave', LEAVE)).status).toBe(404);

    const { actions, conversationId } = await employee.propose('hr_request_leave', LEAVE);
    const attempts = [
      script.send('POST', `/api/actions/${actions[0].id}/confirm`),
      script.send('POST', '/api/chat', { message: 'yes', conversationId }),
      script.send('DELETE', `/api/conversations/${conversationId}`),
      script.send('POST', '/api/tokens', { name: 'Wider', scopes: ['write'] }),
    ];
    for (const { body } of await Promise.all(attempts)) expect(body.code).toBe('insufficient_scope');
    expect((await employee.send('GET', `/api/actions/${actions[0].id}`)).body.status).toBe('waiting');
  });

  test('pay shown in an earlier conversation stays out of its reach', async () => {
    const { conversationId, cards } = await employee.chat('show my payslip');
    const net = cards[0].blocks[0].items[0].value;
    const past = (person: HostClient) =>
      person.send('GET', `/api/conversations/${conversationId}`).then(JSON.stringify);
    expect(await past(employee)).toContain(net);
    expect(await past(await tokenOf(employee, ['write']))).not.toContain(net);
    expect(await past(await tokenOf(employee, ['pay']))).toContain(net);
  });

  test('an export needs the scope for pay', async () => {
    const hr = await company.signIn('hr');
    const exported = async (scopes) =>
      (await (await tokenOf(hr, scopes)).send('GET', '/api/exports/payroll?month=2026-02')).status;
    expect([await exported(['write']), await exported(['pay'])]).toEqual([403, 200]);
  });

  test('deciding needs a scope of its own, and each server checks scopes itself', async () => {
    const manager = await company.signIn('manager');
    expect(await toolsOf(await tokenOf(manager, ['write']))).not.toContain('approvals_decide');
    expect(await toolsOf(await tokenOf(manager, ['approve']))).toContain('approvals_decide');
    const direct = await company.mcp('hr', 'employee', { scopes: ['write'] });
    expect(await direct.call('hr_get_payslip')).toMatchObject({ refusal: { code: 'insufficient_scope' } });
  });

  test('it is stored as a hash, and stops at once when revoked or expired', async () => {
    const [revoked, expired] = [await tokenOf(employee, []), await tokenOf(employee, [])];
    expect(await dump(company, 'host')).not.toContain(revoked.token);
    expect((await admin.send('DELETE', `/api/tokens/${revoked.id}`)).status).toBe(404);
    expect(await statusOf(revoked)).toBe(200);
    await employee.send('DELETE', `/api/tokens/${revoked.id}`);
    await company.sql('host', 'UPDATE credentials SET expires_at = now() WHERE id = $1', [expired.id]);
    expect([await statusOf(revoked), await statusOf(expired)]).toEqual([401, 401]);
    const listed = (await employee.send('GET', '/api/tokens')).body.tokens.map(({ id }) => id);
    expect(new Set(listed).intersection(new Set([revoked.id, expired.id])).size).toBe(0);
    expect((await employee.send('POST', '/api/tokens', { name: 'Forever', days: 366 })).status).toBe(400);
  });
});

test("the web app's cookie counts only on the web app's own requests", async () => {
  const nobody = new HostClient(employee.url);
  const web = { 'atrium-channel': 'web' };
  const login = await nobody.send('POST', '/api/demo/login', { email: 'employee@demo.example' }, web);
  expect(login.body).toEqual({});
  const cookie = login.headers.get('set-cookie').split(';')[0];
  const status = async (headers) =>
    (await nobody.send('POST', '/api/tools/time_now', {}, { cookie, ...headers })).status;
  expect(await status(web)).toBe(200);
  expect(await status({})).toBe(401);
  expect(await status({ ...web, 'sec-fetch-site': 'same-site' })).toBe(401);
});

test('behind https a cookie is secure and bound to the host, and no page may be framed or run inline script', async () => {
  const set: string[] = [];
  const reply = { header: (_name: string, value: string) => set.push(value) };
  new Cookies({ publicUrl: 'https://atrium.example' }).set(reply, 'session', 'x', new Date(0));
  expect(set).toEqual([
    expect.stringMatching(/^__Host-atrium-session=x; Path=\/;.*HttpOnly; Secure; SameSite=Lax$/),
  ]);

  for (const path of ['/', '/api/me', '/.well-known/oauth-authorization-server']) {
    const response = await fetch(employee.url + path);
    await response.arrayBuffer();
    const policy = response.headers.get('content-security-policy');
    expect(policy).toMatch(/default-src 'self';.*frame-ancestors 'none'/);
    expect(policy).not.toContain('script-src');
  }
});

describe('accounts', () => {
  test('a role counts at once, is announced, and a stale edit is refused', async () => {
    const colleague = await company.signIn('colleague');
    const script = await tokenOf(colleague, []);
    const shown = (await accountOf('colleague')).buttons[0].arguments;
    await admin.call('system_set_roles', { ...shown, roles: ['hr'] });
    expect(await toolsOf(script)).not.toContain('hr_list_employees');
    await decide(await company.signIn('hr'), 'colleague@demo.example', 'approve');
    expect(await toolsOf(script)).toContain('hr_list_employees');
    expect((await colleague.notifications())[0].text).toBe(
      'colleague@demo.example now has the role HR admin.',
    );

    expect((await admin.call('system_set_roles', { ...shown, roles: ['finance'] })).body.code).toBe(
      'edited_meanwhile',
    );
    await admin.call('system_set_roles', { id: shown.id, roles: [] });
    expect((await script.call('hr_list_employees')).status).toBe(404);
  });

  test('nobody changes their own roles, by a tool or by an invitation', async () => {
    const { id } = await accountOf('admin');
    expect((await admin.call('system_set_roles', { id, roles: ['admin', 'hr'] })).body.code).toBe(
      'own_account',
    );
    const invitation = await admin.send('POST', '/api/invitations', {
      email: 'Admin@demo.example',
      roles: ['hr'],
    });
    expect(invitation.body.code).toBe('own_account');
    expect((await employee.send('POST', '/api/invitations', { email: 'x@firm.example' })).status).toBe(403);
  });

  test('a leaver has access through their last day, and the console says the same', async () => {
    const leaver = await company.signIn('newyork');
    const after = async (lastDay: string) => {
      await company.sql('host', 'UPDATE employees SET last_day = $1 WHERE id = $2', [
        lastDay,
        company.caller('newyork').employeeId,
      ]);
      return [await statusOf(leaver), (await accountOf('newyork')).access];
    };
    expect(await after('2026-03-10')).toEqual([200, 'active']);
    expect(await after('2026-03-09')).toEqual([401, 'left']);
  });

  test('an invitation works once, a newer one replaces it, and blocking ends all access', async () => {
    const invite = async () =>
      (await admin.send('POST', '/api/invitations', { email: 'auditor@firm.example', roles: ['facilities'] }))
        .body;
    const accept = ({ link }) =>
      new HostClient(admin.url).send('POST', '/api/invitations/accept', { secret: link.split('#')[1] });
    const [old, current] = [await invite(), await invite()];
    expect(await statusOf(new HostClient(admin.url, current.link.split('#')[1]))).toBe(401);
    const auditor = new HostClient(admin.url, (await accept(current)).body.token);
    expect((await auditor.send('GET', '/api/me')).body.roles).toEqual(['facilities']);
    expect([(await accept(old)).status, (await accept(current)).status]).toEqual([410, 410]);

    await admin.call('system_change_access', { id: (await accountOf('auditor')).id, step: 'block' });
    expect(await statusOf(auditor)).toBe(401);
    expect((await invite()).code).toBe('no_access');
    expect(await accountOf('auditor')).toMatchObject({ access: 'blocked' });
  });
});

test('a new signing key takes over while HR runs on, and stored secrets move to it', async () => {
  const oldKey = company.envOf('host').ATRIUM_SIGNING_KEY;
  const boxOf = (key: string) => new SecretBox({ signingKeys: [readSigningKey(key)] });
  await company.sql('host', `INSERT INTO secrets VALUES ('example', $1)`, [
    await boxOf(oldKey).seal('example', 'hush'),
  ]);

  await company.kill('host');
  await company.startApp('host', { ATRIUM_SIGNING_KEY: `${nextKeys.signingKey},${oldKey}` });
  expect((await employee.call('hr_get_leave_balance')).status).toBe(200);
  const otherReplica = new TokenIssuer(employee.url, readSigningKey(oldKey));
  const direct = await McpCaller.connect(
    `${company.url('hr')}/mcp`,
    await otherReplica.mint(company.caller('employee'), 'hr'),
  );
  expect((await direct.call('hr_get_leave_balance')).data).toHaveProperty('balances');

  const [{ sealed }] = await company.sql('host', `SELECT sealed FROM secrets WHERE name = 'example'`);
  expect(await boxOf(nextKeys.signingKey).open('example', sealed)).toBe('hush');
  expect(await boxOf(nextKeys.signingKey).open('another', sealed)).toBeUndefined();
  expect(await boxOf(oldKey).open('example', sealed)).toBeUndefined();
});
