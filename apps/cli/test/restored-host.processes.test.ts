import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { FINGERPRINT_HEADER, type ToolAnswer } from '@atrium/contracts';
import { generateKeyPair } from '@atrium/service/settings';
import {
  eventually,
  HostClient,
  type LoopbackServer,
  serveOnLoopback,
  TestCompany,
  untilReady,
} from '@atrium/testing';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { atrium, expectOneSentence, privateFolder } from './helpers.js';
import { expectNotice, succeed } from './operations/office.js';

const folder = privateFolder();
let company: TestCompany;
let wiki: LoopbackServer;
const sentToWiki: (string | undefined)[] = [];

function newFile(content?: string): string {
  const path = join(folder, randomUUID());
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

function operate(app: string, ...args: string[]) {
  const { ATRIUM_DATABASE_URL, ATRIUM_SIGNING_KEY } = company.envOf(app);
  return atrium(args, { ATRIUM_DATABASE_URL, ATRIUM_SIGNING_KEY });
}

async function backUp(app: string, ...options: string[]): Promise<string> {
  const path = newFile();
  expect(await operate(app, 'backup', path, '--app', app, ...options)).toMatchObject({ code: 0 });
  return path;
}

async function restore(
  app: string,
  path: string,
  options: string[] = [],
  env?: NodeJS.ProcessEnv,
): Promise<string> {
  await company.kill(app);
  const result = await operate(app, 'restore', path, '--replace', ...options);
  expect(result).toMatchObject({ code: 0, stderr: '' });
  await company.startApp(app, env);
  // The departments do not answer a host with a key that they do not know.
  if (!env) await untilReady(company.url(app));
  return result.stdout;
}

/** As when the machine that had it is gone. */
async function loseHost(): Promise<void> {
  await company.kill('host');
  await company.sql('host', 'DROP SCHEMA public, kit, events CASCADE');
}

const statusWith = async (token: string) =>
  (await new HostClient(company.url('host'), token).send('GET', '/api/me')).status;

beforeAll(async () => {
  wiki = await serveOnLoopback(({ headers }, response) => {
    sentToWiki.push(headers.authorization);
    response.writeHead(401).end();
  });
  company = await TestCompany.start({ apps: ['host', 'hr', 'facilities'] });
});
afterAll(async () => {
  await company?.stop();
  await wiki.close();
  rmSync(folder, { recursive: true });
});

test('a backup holds nothing that opens a door, and a restore opens none again', async () => {
  const [employee, admin] = [await company.signIn('employee'), await company.signIn('admin')];
  const made = await employee.send('POST', '/api/tokens', { name: 'Script', scopes: ['write'], days: 365 });
  const { token } = made.body as { token: string };
  const link = await atrium(['invite', 'manager@demo.example'], company.envOf('host'));
  const invitation = link.stdout.trim().split('#')[1];
  await succeed(employee, 'facilities_create_calendar_feed');
  const feedOf = async (person: HostClient) =>
    (await succeed(person, 'facilities_get_calendar_feed')).data.url as string;
  const feed = await feedOf(employee);
  await fetch(`${company.url('host')}/oauth/jwks`);
  const sealed = await company.sql<{ sealed: string }>(
    'host',
    `SELECT sealed FROM secrets WHERE name = 'oauth keys'`,
  );
  expect(sealed).toHaveLength(1);
  const { actions } = await employee.propose('facilities_book_room', {
    room: 'Atlas',
    start: '2026-03-12T10:00',
  });

  await company.sql(
    'host',
    `INSERT INTO sign_ins (id, account_id, kind, addresses) VALUES (gen_random_uuid(), $1, 'provider', '{former@demo.example}')`,
    [company.caller('colleague').subject],
  );

  const [hostBackup, backup] = await Promise.all([backUp('host'), backUp('facilities')]);
  const contents = [hostBackup, backup].map((path) => gunzipSync(readFileSync(path)).toString()).join();
  const tokens = [employee.token, admin.token, token, invitation];
  const secrets = [
    ...tokens.flatMap((each) => [each, createHash('sha256').update(each).digest('hex')]),
    ...['host', 'facilities']
      .map((app) => company.envOf(app))
      .flatMap((env) => [env.ATRIUM_SIGNING_KEY, env.ATRIUM_DATABASE_URL]),
    sealed[0].sealed,
    feed.split('/').at(-1),
    'sealingKeys',
  ];
  expect(contents).toContain('employee@demo.example');
  expect(secrets.filter((secret) => contents.includes(secret))).toEqual([]);

  const { receipts } = await employee.confirm(actions[0].id);
  await succeed(admin, 'system_change_access', { id: company.caller('manager').subject, step: 'block' });
  await succeed(admin, 'system_set_roles', { id: company.caller('facilities').subject, roles: [] });
  expect(await restore('host', hostBackup)).toContain('atrium invite');
  expect(await Promise.all(tokens.map(statusWith))).toEqual([401, 401, 401, 401]);
  expect(await company.sql('host', 'SELECT FROM credentials UNION ALL SELECT FROM secrets')).toEqual([]);
  await expectNotice(
    await company.signIn('admin'),
    /repeating: withdraw the role Facilities admin from facilities@demo.example and block manager@/,
  );
  const again = await company.signIn('employee');
  expect((await again.confirm(actions[0].id)).receipts[0].data.id).toBe(receipts[0].data.id);

  await restore('facilities', backup);
  await expectNotice(again, /calendar feed has a new address/);
  const newFeed = await feedOf(again);
  expect([(await fetch(feed)).status, (await fetch(newFeed)).status]).toEqual([404, 200]);
  expect(contents).not.toContain(newFeed.split('/').at(-1));
  // What the provider has verified opens no door, and without it a renamed person would lose their conversations.
  expect(await company.sql('host', `SELECT addresses FROM sign_ins WHERE kind = 'provider'`)).toEqual([
    { addresses: ['former@demo.example'] },
  ]);
});

test('a host that was lost learns of erasures from the departments, and stored secrets travel only encrypted', async () => {
  let admin = await company.signIn('admin');
  await succeed(admin, 'system_add_server', { name: 'wiki', url: `${wiki.url}/mcp`, token: 'marzipan' });
  await atrium(['invite', 'guest@example.com'], company.envOf('host'));
  const [{ id }] = await company.sql<{ id: string }>(
    'host',
    `SELECT id FROM accounts WHERE email = 'guest@example.com'`,
  );
  const identity = await generateIdentity();
  const identities = [await generateIdentity(), identity];
  const recipients = await Promise.all(
    identities.map(async (each) => `--recipient=${await identityToRecipient(each)}`),
  );
  const [plain, encrypted] = await Promise.all([backUp('host'), backUp('host', ...recipients)]);

  await succeed(admin, 'system_change_access', { id, step: 'block' });
  const { preview } = (await admin.send('POST', '/api/tools/system_erase_person?dryRun=true', { id }))
    .body as ToolAnswer;
  await admin.send(
    'POST',
    '/api/tools/system_erase_person',
    { id },
    { [FINGERPRINT_HEADER]: preview?.fingerprint ?? '' },
  );
  await expectNotice(admin, /erasure .* is complete/);

  const told = async () => (await admin.notifications()).map(({ text }) => text).join('\n');
  const newKey = { ATRIUM_SIGNING_KEY: generateKeyPair().signingKey };
  await loseHost();
  expect(await restore('host', plain, [], newKey)).toContain('outside servers again: wiki');
  admin = await company.signIn('admin');
  expect(await told()).toMatch(/enter their address and token again: wiki/);

  await loseHost();
  await restore('host', encrypted, ['--identity', newFile(`# A comment\n${identity}\n`)], newKey);
  admin = await company.signIn('admin');
  expect(await told()).toMatch(/who has each role now: .*admin@demo.example/);
  expect(await told()).not.toContain('wiki');

  await company.kill('host');
  sentToWiki.length = 0;
  await company.startApp('host', { ATRIUM_RETIRED_SIGNING_KEY: newKey.ATRIUM_SIGNING_KEY });
  await eventually(async () => expect(await told()).toContain('undid the erasure of guest@example.com'));
  await eventually(() => expect(sentToWiki).toContain('Bearer marzipan'));
});

test('a restore revives no link or token that was replaced, and names the servers that are back', async () => {
  let admin = await company.signIn('admin');
  const add = async (name: string, token: string) =>
    (await succeed(admin, 'system_add_server', { name, url: `${wiki.url}/mcp`, token })).data;
  const [notes, tickets] = [await add('notes', 'leaked'), await add('tickets', 'other')];
  const [unlinked, kept] = ['employee', 'colleague'].map((name) => company.caller(name).subject);
  await company.sql(
    'host',
    `UPDATE accounts SET oidc_issuer = 'https://id.example', oidc_subject = id, slack_user_id = 'U1' WHERE id IN ('${unlinked}', '${kept}')`,
  );
  const identity = await generateIdentity();
  const backup = await backUp('host', `--recipient=${await identityToRecipient(identity)}`);

  await succeed(admin, 'system_change_access', { id: unlinked, step: 'unlink' });
  await company.sql(
    'host',
    `UPDATE accounts SET email_in_doubt = true, slack_user_id = 'U2' WHERE id = '${unlinked}'`,
  );
  for (const { id } of [notes, tickets]) await succeed(admin, 'system_remove_server', { id });
  await add('notes', 'current');
  await company.kill('host');
  sentToWiki.length = 0;
  await restore('host', backup, ['--identity', newFile(identity)]);

  const linksOf = (id: string) =>
    company.sql(
      'host',
      `SELECT oidc_subject AS link, email_in_doubt AS doubt, slack_user_id AS slack FROM accounts WHERE id = '${id}'`,
    );
  expect(await linksOf(unlinked)).toEqual([{ link: null, doubt: true, slack: 'U2' }]);
  expect(await linksOf(kept)).toEqual([{ link: kept, doubt: false, slack: 'U1' }]);
  admin = await company.signIn('admin');
  await expectNotice(admin, /had been removed, with their old tokens: tickets\./);
  await eventually(() => expect(sentToWiki).toContain('Bearer current'));
  expect(sentToWiki).not.toContain('Bearer leaked');
});

test('an encrypted backup opens only with its key, and says what is wrong otherwise', async () => {
  const passphrase = ['--passphrase-file', newFile('correct horse\n')];
  const path = await backUp('facilities', ...passphrase);
  expect(readFileSync(path).toString('latin1')).toMatch(/^age-encryption.org\/v1\n-> scrypt /);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  const check = (file: string, ...options: string[]) => atrium(['restore', file, '--check', ...options]);
  expect((await check(path, ...passphrase)).stdout).toMatch(/is whole, and holds facilities/);
  expectOneSentence(await check(path), /is encrypted; add --identity or --passphrase-file/);
  expectOneSentence(await check(path, '--identity', newFile(await generateIdentity())), /does not open/);
  expectOneSentence(await check(path, '--identity', newFile('hello')), /not a key file/);
  const cut = newFile();
  writeFileSync(cut, readFileSync(path).subarray(0, -1));
  expectOneSentence(await check(cut, ...passphrase), /damaged/);

  const never = newFile();
  expectOneSentence(await operate('host', 'backup', never, '--recipient', 'age1nonsense'), /public key/);
  expectOneSentence(await operate('host', 'backup', never, '--passphrase-file', newFile('\n')), /empty/);
  expect(existsSync(never)).toBe(false);
});
