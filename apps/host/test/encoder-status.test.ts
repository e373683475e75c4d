import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AppSettings, peerAuthorization } from '@atrium/service';
import { generateKeyPair } from '@atrium/service/settings';
import {
  eventually,
  type HostClient,
  type LoopbackServer,
  newEncoderFolder,
  serveOnLoopback,
  spawnCli,
  TestCompany,
  TINY_BERT_WIDTH,
  writeTinyBert,
} from '@atrium/testing';

const folder = mkdtempSync(join(tmpdir(), 'atrium-encoder-'));
const kept = newEncoderFolder(join(folder, 'kept'));
let company: TestCompany;
let admin: HostClient;
/** Stands in for a department that keeps vectors, and for a hub that has no such encoder. */
let elsewhere: LoopbackServer;
let indexed = { done: 0, total: 0 };

/** The library lists no tools, and only a message makes training go ahead without waiting for it. */
const stopWaitingForLibrary = () => admin.chat('hello');

beforeAll(async () => {
  elsewhere = await serveOnLoopback(({ url }, response) => {
    if (url.startsWith('/internal/encoder/')) response.end(JSON.stringify(indexed));
    else response.writeHead(url === '/readyz' ? 200 : 404).end();
  });
  company = await TestCompany.create({ apps: ['host', 'hr'] });
  company.servers.library = { url: `${elsewhere.url}/mcp` };
  for (const app of ['hr', 'host']) await company.startApp(app);
  admin = await company.signIn('admin');
  await stopWaitingForLibrary();
  await company.startAll();
});
afterAll(async () => {
  await Promise.all([company.stop(), elsewhere.close()]);
  rmSync(folder, { recursive: true, force: true });
});

async function restartWith(encoder: string) {
  await company.kill('host');
  await company.startApp('host', {
    ATRIUM_ENCODER: encoder,
    ATRIUM_ENCODER_DIR: kept,
    HF_ENDPOINT: elsewhere.url,
  });
}
const status = async () => (await admin.send('GET', '/api/status')).body;
const untilStatus = (encoder: string) => eventually(async () => expect(await status()).toEqual({ encoder }));
const page = async () => JSON.stringify((await admin.call('system_get_encoder')).body.card);
const doctor = async (env = company.envOf('host')) =>
  /.*Encoder.*/.exec((await spawnCli(['doctor'], env).finished).stdout)[0];
const signedBy = (app: string, env = {}, audience = 'host') =>
  peerAuthorization(new AppSettings(app, { ...company.envOf(app), ...env }), audience);
const encode = (authorization: string, body: unknown = { texts: ['room', 'leave'] }) =>
  fetch(`${company.url('host')}/internal/encoder`, {
    method: 'POST',
    headers: { authorization, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

test('off, it says why, and gives no vectors', async () => {
  expect(await (await company.signIn('employee')).send('GET', '/api/status')).toMatchObject({
    body: { encoder: 'off' },
  });
  expect(await page()).toContain('ATRIUM_ENCODER=none');
  expect(await doctor()).toMatch(/^note .*off/);
  expect((await encode(await signedBy('hr'))).status).toBe(409);
});

test('it starts by itself, and an admin sees why it failed', async () => {
  await restartWith('maker/missing');
  await untilStatus('failed');
  expect(await page()).toContain('answered 404 for config.json');
  expect(await doctor()).toMatch(/^FAILED .*answered 404 for config.json/);
  expect(await doctor({ ATRIUM_PORT: new URL(company.url('host')).port })).toMatch(/^FAILED .*answered 404/);
});

describe('loaded', () => {
  beforeAll(async () => {
    await restartWith(writeTinyBert(join(folder, 'tiny')));
    await stopWaitingForLibrary();
    await untilStatus('ready');
  });

  test("it gives vectors to the company's apps, and to nobody else", async () => {
    const { encoder, vectors } = await (await encode(await signedBy('hr'))).json();
    expect(encoder).toMatch(/^[\da-f]{16}$/);
    expect(vectors.map(({ length }) => length)).toEqual([TINY_BERT_WIDTH, TINY_BERT_WIDTH]);
    expect((await encode(await signedBy('hr'), { texts: Array(33).fill('room') })).status).toBe(400);

    const others = [
      '',
      `Bearer ${admin.token}`,
      `Bearer ${await company.issuer.mint(company.caller('admin'), 'host')}`,
      await signedBy('hr', { ATRIUM_SIGNING_KEY: generateKeyPair().signingKey }),
      await signedBy('hr', {}, 'intranet'),
    ];
    for (const authorization of others) expect((await encode(authorization)).status).toBe(401);
    const proxied = { headers: { 'x-forwarded-for': '192.0.2.1' } };
    expect((await fetch(`${company.url('host')}/internal/encoder`, proxied)).status).toBe(401);
  });

  test('it is loading while a department indexes, but not while that is down', async () => {
    indexed = { done: 3, total: 1200 };
    expect(await status()).toEqual({ encoder: 'loading' });
    expect(await page()).toMatch(/Indexed by library.*3 of 1,200/);
    expect(await doctor()).toMatch(/^note .*3 of 1200 indexed by library/);
    await elsewhere.close();
    expect(await status()).toEqual({ encoder: 'ready' });
  });
});
