import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type PostgresOptions, postgresProcess, superuserUrl } from '@atrium/local-postgres';
import { Child, freePort, LOOPBACK } from '@atrium/processes';
import pg from 'pg';

const PASSWORD = 'the-same-in-every-folder';
let root: string;
let keepers: Child[];

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'atrium-leftovers-'));
  keepers = [];
});
afterEach(async () => {
  await Promise.all(keepers.map((keeper) => keeper.stop()));
  rmSync(root, { recursive: true, force: true });
});

const lockFile = (name: string) => join(root, name, 'postmaster.pid');

async function start(name: string, more: Partial<PostgresOptions> = {}) {
  const options = {
    folder: join(root, name),
    port: await freePort(),
    password: PASSWORD,
    durable: false,
    ...more,
  };
  const keeper = new Child(postgresProcess(options, join(root, `${name}.log`)));
  keepers.push(keeper);
  await keeper.ready;
  return { keeper, options };
}

async function answers(options: PostgresOptions): Promise<boolean> {
  const client = new pg.Client(superuserUrl(options));
  try {
    await client.connect();
    await client.end();
    return true;
  } catch {
    return false;
  }
}

test('after a reboot, the process and the port that the lock file names get no signal and no password', async () => {
  const { keeper } = await start('data');
  const lines = readFileSync(lockFile('data'), 'utf8').split('\n');
  await keeper.stop();
  // It even has PostgreSQL's name, and works in the folder.
  const stranger = spawn(
    process.execPath,
    ['-e', "process.title = 'postgres'; process.stdin.resume(); console.log()"],
    {
      cwd: join(root, 'data'),
    },
  );
  let heard = '';
  const ASK_FOR_PASSWORD = Buffer.from('520000000800000003', 'hex');
  const listener = createServer((socket) => {
    socket.on('error', () => undefined).on('data', (data) => (heard += data.toString()));
    socket.once('data', () => socket.write(ASK_FOR_PASSWORD));
  }).listen(0, LOOPBACK);
  try {
    await Promise.all([once(stranger.stdout, 'data'), once(listener, 'listening')]);
    const { port } = listener.address() as AddressInfo;
    writeFileSync(lockFile('data'), lines.with(0, String(stranger.pid)).with(3, String(port)).join('\n'));
    await start('data');
    expect([stranger.exitCode, stranger.signalCode]).toEqual([null, null]);
    expect(heard).not.toContain(PASSWORD);
  } finally {
    stranger.kill();
    listener.close();
  }
});

test("a copied lock file does not stop the original's server, and a damaged one stops no start", async () => {
  const original = await start('original');
  await (await start('copy')).keeper.stop();
  copyFileSync(lockFile('original'), lockFile('copy'));
  await (await start('copy')).keeper.stop();
  expect(await answers(original.options)).toBe(true);

  for (const damaged of ['', '\0\0\0\0']) {
    writeFileSync(lockFile('copy'), damaged);
    await (await start('copy')).keeper.stop();
  }
});

test.each([false, true])(
  'a server whose keeper was killed is replaced (through pg_ctl: %s)',
  async (throughPgCtl) => {
    const first = await start('data', { throughPgCtl });
    first.keeper.signal('SIGKILL');
    await first.keeper.exited;
    expect(await answers(first.options)).toBe(true);

    const second = await start('data', { throughPgCtl });
    expect([await answers(first.options), await answers(second.options)]).toEqual([false, true]);
    await second.keeper.stop();
    expect(existsSync(lockFile('data'))).toBe(false);
  },
);
