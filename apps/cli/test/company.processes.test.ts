import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type CliResult,
  eventually,
  HostClient,
  type RunningStack,
  spawnCli,
  startStack,
} from '@atrium/testing';
import { atrium, expectOneSentence, hasEnded, privateFolder, testOnLinux } from './helpers.js';
import { descendantsOf, expectAllToEnd, survivorsOf } from './processes.js';

const folder = privateFolder();
const copy = privateFolder();
const backup = join(copy, 'company.backup');
let earlyToken: CliResult;
let stack: RunningStack;

const start = () => startStack({ command: 'start', env: { ATRIUM_DATA_DIR: folder } });

beforeAll(async () => {
  earlyToken = await atrium(['invite', 'First@example.com', '--token'], { ATRIUM_DATA_DIR: folder });
  stack = await start();
});

afterAll(async () => {
  await stack?.stop();
  for (const path of [folder, copy]) rmSync(path, { recursive: true, force: true });
});

describe('while it runs', () => {
  beforeEach(async () => {
    if (hasEnded(stack)) stack = await start();
  });

  test('lets in, as its admin, someone who was invited before it started', async () => {
    const token = earlyToken.stdout.trim();
    expect(earlyToken.code).toBe(0);
    expect((await new HostClient(stack.url, token).send('GET', '/api/me')).body).toMatchObject({
      email: 'first@example.com',
      roles: ['admin'],
    });
    const asked = await atrium(['ask', 'hello', '--json'], { ATRIUM_URL: stack.url, ATRIUM_TOKEN: token });
    expect(JSON.parse(asked.stdout)).toMatchObject({ via: 'quick', receipts: [] });
  });

  test('invites while it runs, with a link that works once', async () => {
    const { stdout } = await atrium(['invite', 'second@example.com', '--role', 'finance', '--role', 'hr'], {
      ATRIUM_DATA_DIR: folder,
    });
    const link = new URL(stdout.trim());
    expect(link.origin).toBe(`http://localhost:${stack.env.ATRIUM_PORT}`);

    const accept = () =>
      new HostClient(stack.url).send('POST', '/api/invitations/accept', { secret: link.hash.slice(1) });
    const { token } = (await accept()).body as { token: string };
    expect((await new HostClient(stack.url, token).send('GET', '/api/me')).body).toMatchObject({
      roles: ['finance', 'hr'],
    });
    expect((await accept()).status).toBe(410);
  });

  test('has no demo sign-in', async () => {
    const stranger = new HostClient(stack.url);
    expect((await stranger.send('POST', '/api/demo/login', { email: 'first@example.com' })).status).toBe(404);
    expect((await stranger.send('GET', '/api/demo/accounts')).status).toBe(404);
    expectOneSentence(await atrium(['ask', 'hello', '--as', 'first@example.com'], stack.env), /ATRIUM_TOKEN/);
  });

  test('is backed up while it runs, and restored into a new folder but not over itself', async () => {
    await atrium(['invite', 'third@example.com', '--role', 'finance', '--role', 'hr'], stack.env);
    expect((await atrium(['backup', backup], stack.env)).stderr).toMatch(/^Backed up host, .*hr/);
    expect(statSync(backup).mode & 0o077).toBe(0);
    expectOneSentence(await atrium(['restore', backup, '--replace'], stack.env), /stop it first/);

    const env = { ATRIUM_DATA_DIR: join(copy, 'data') };
    const cut = join(copy, 'cut.backup');
    writeFileSync(cut, readFileSync(backup).subarray(0, -20));
    expectOneSentence(await atrium(['restore', cut], env), /damaged/);
    expect((await atrium(['restore', backup, '--app', 'host'], env)).stdout).toMatch(/^Restored host as of/);
    expect((await atrium(['invite', 'third@example.com'], env)).stderr).toContain('hr, finance');
    const hostKey = (data: string) =>
      (
        JSON.parse(readFileSync(join(data, 'secrets.json'), 'utf8')) as {
          apps: { host: { signingKey: string } };
        }
      ).apps.host.signingKey;
    expect(hostKey(env.ATRIUM_DATA_DIR)).not.toBe(hostKey(folder));
  });

  testOnLinux('has left nothing by the time it exits on SIGTERM', async () => {
    const children = descendantsOf(stack.process.pid);
    stack.process.kill('SIGTERM');
    expect((await stack.finished).code).toBe(0);
    expect(children.length).toBeGreaterThan(5);
    expect(survivorsOf(children)).toEqual([]);
  });
});

test('is never opened as the demo', async () => {
  await stack.stop();
  expectOneSentence(await atrium(['demo'], stack.env), /holds a real company/);
});

testOnLinux('leaves nothing when it is stopped halfway through a start', async () => {
  await stack.stop();
  const run = spawnCli(['start'], stack.env);
  const children = await eventually(() => {
    const found = descendantsOf(run.process.pid);
    expect(found.some(({ command }) => command.includes('apps/host/'))).toBe(true);
    return found;
  });
  run.process.kill('SIGINT');
  expect(await run.finished).toMatchObject({ code: 0, stderr: '' });
  await expectAllToEnd(children);
});
