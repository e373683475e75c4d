import {
  ENTRA_TENANT,
  eventually,
  HostClient,
  type IdentityProvider,
  type MAKES,
  startIdentityProvider,
  TestCompany,
} from '@atrium/testing';
import { OutsideApp } from './oauth-client.js';
import { signInAtProvider } from './provider-sign-in.js';

let company: TestCompany;
let provider: IdentityProvider;

function withProvider(make: keyof typeof MAKES, env: NodeJS.ProcessEnv = {}) {
  beforeAll(async () => {
    provider = await startIdentityProvider(company.url('host'), make);
    await company.startAll({ ...provider.env, ATRIUM_OIDC_ROLES: '{"Desk": "facilities"}', ...env });
  }, 120_000);
  afterAll(() => Promise.all([company.kill('host'), provider.close()]));
}

function signIn(user: string, claims: object) {
  provider.users.set(user, { groups: ['Desk'], ...claims });
  return signInAtProvider(company.url('host'), user);
}

const me = async (person: HostClient | string) =>
  typeof person === 'string' ? person : (await person.send('GET', '/api/me')).body;
const emailAfter = async (user: string, claims: object) => {
  const profile = await me(await signIn(user, claims));
  return profile.email ?? profile;
};

/** Moves what the host knows of a person's groups into the past. */
const wait = (user: string, interval: string) =>
  company.sql(
    'host',
    `UPDATE accounts SET groups_seen_at = groups_seen_at - $2::interval, groups_due_at = groups_due_at - $2::interval,
                         groups_stale_at = groups_stale_at - $2::interval WHERE oidc_subject = $1`,
    [user, interval],
  );

beforeAll(async () => {
  company = await TestCompany.create({ apps: ['host'], demo: false });
});
afterAll(() => company.stop());

describe('Okta', () => {
  withProvider('okta');
  const fromDirectory = (email: string) => ({ email, email_verified: false, preferred_username: email });
  const leaveGroups = (user: string) => provider.users.set(user, { ...provider.users.get(user), groups: [] });

  test('someone from a directory gets in, with the roles of their groups', async () => {
    expect(await me(await signIn('ola', fromDirectory('Ola@firm.example')))).toMatchObject({
      email: 'ola@firm.example',
      roles: ['facilities'],
    });
  });

  test('an address that is not the login is refused, and the log names the cause and the setting', async () => {
    const claims = { ...fromDirectory('oz@firm.example'), email: 'chief@firm.example' };
    expect(await emailAfter('oz', claims)).toBe('unverified_email');
    await eventually(() => expect(company.log('host')).toMatch(/not verified.*ATRIUM_OIDC_TRUSTED_DOMAINS/));
  });

  test('the provider is asked once a minute about someone who is active, before they are served', async () => {
    const person = await signIn('pia', fromDirectory('pia@firm.example'));
    const before = provider.tokenRequests;
    await me(person);
    leaveGroups('pia');
    await wait('pia', '1 minute');
    const profiles = await Promise.all(Array.from({ length: 8 }, () => me(person)));
    expect(profiles.flatMap(({ roles }) => roles)).toEqual([]);
    expect(provider.tokenRequests).toBe(before + 1);
  });

  test("an MCP client's call counts as being active", async () => {
    const person = (await signIn('quin', fromDirectory('quin@firm.example'))) as HostClient;
    const app = await new OutsideApp(`${person.url}/mcp`).connect(person);
    leaveGroups('quin');
    await wait('quin', '1 minute');
    await new HostClient(person.url, app.token).send('POST', '/mcp', {
      jsonrpc: '2.0',
      id: 1,
      method: 'ping',
    });
    expect(
      await company.sql('host', `SELECT granted_roles FROM accounts WHERE oidc_subject = 'quin'`),
    ).toEqual([{ granted_roles: [] }]);
  });

  test('someone who is idle is asked about only every quarter of an hour', async () => {
    for (const user of ['rae', 'sam']) {
      await signIn(user, fromDirectory(`${user}@firm.example`));
      leaveGroups(user);
    }
    await wait('rae', '14 minutes');
    await wait('sam', '15 minutes');
    const holders = `SELECT oidc_subject FROM accounts WHERE oidc_subject IN ('rae', 'sam') AND granted_roles <> '{}'`;
    await eventually(async () =>
      expect(await company.sql('host', holders)).toEqual([{ oidc_subject: 'rae' }]),
    );
  });

  test.each([
    ['tia', 400, { error: 'interaction_required' }],
    ['uma', 400, { error: 'invalid_grant', error_codes: [50076] }],
    ['val', 429, { error: 'too_many_requests' }],
    ['wes', 503, {}],
  ])('%s is not taken for disabled after %d %j', async (user, status, body) => {
    const person = await signIn(user, fromDirectory(`${user}@firm.example`));
    const before = provider.tokenRequests;
    provider.tokenError = { status, body };
    await wait(user, '1 minute');
    const profiles = [await me(person), await me(person)];
    provider.tokenError = undefined;
    expect(profiles).toMatchObject([{ roles: ['facilities'] }, { roles: ['facilities'] }]);
    expect(provider.tokenRequests).toBe(before + 1);

    provider.users.delete(user);
    await wait(user, '1 minute');
    expect(await me(person)).toMatchObject({ code: 'unauthorized' });
  });
});

describe('Entra', () => {
  withProvider('entra');
  const tid = ENTRA_TENANT;

  test.each([true, 'true', '1', 1])('xms_edov may be %j', async (flag) => {
    const user = `${typeof flag}${flag}`;
    const email = `${user}@firm.example`;
    expect(await emailAfter(user, { tid, email, xms_edov: flag })).toBe(email);
    expect(provider.scopes).toContain('offline_access');
  });

  test('a member gets in with no optional claim, and with no email', async () => {
    const named = { tid, preferred_username: 'e1@firm.example', email: 'eda@firm.example' };
    expect(await emailAfter('eda', named)).toBe('eda@firm.example');
    expect(await emailAfter('eli', { tid, preferred_username: 'eli@firm.example' })).toBe('eli@firm.example');
  });

  test("a guest does not get a member's account", async () => {
    const email = 'chief@firm.example';
    const guest = { tid, idp: 'https://sts.example/other/', email, preferred_username: email };
    expect(await emailAfter('guest', guest)).toBe('unverified_email');
  });
});

describe('Google', () => {
  withProvider('google');

  test('is asked for no scope that it refuses', async () => {
    const email = 'gia@firm.example';
    expect(await emailAfter('gia', { email, email_verified: true })).toBe(email);
  });
});

describe('Keycloak', () => {
  withProvider('keycloak', { ATRIUM_OIDC_TRUSTED_DOMAINS: 'firm.example' });

  test('is asked for no token that outlives a sign-out', async () => {
    const email = 'kai@firm.example';
    expect(await emailAfter('kai', { email, email_verified: true })).toBe(email);
    expect(provider.scopes).toEqual(['openid', 'email', 'profile']);
  });

  test("someone who registered with another's address is refused, even in a trusted domain", async () => {
    const email = 'chief@firm.example';
    const claims = { email, email_verified: false, preferred_username: email };
    expect(await emailAfter('kit', claims)).toBe('unverified_email');
  });
});

describe('with trusted domains', () => {
  withProvider('plain', { ATRIUM_OIDC_TRUSTED_DOMAINS: 'Firm.example, firma.example' });

  test('an address in one needs no mark, and any other does', async () => {
    expect(await emailAfter('lou', { email: 'lou@firm.example' })).toBe('lou@firm.example');
    expect(await emailAfter('lyn', { email: 'lyn@notfirm.example' })).toBe('unverified_email');
  });
});
