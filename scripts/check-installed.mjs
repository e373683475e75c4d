// Installs Atrium outside the checkout, from a tarball and from git, and books a room with each.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { freePort } from '../packages/processes/dist/index.js';
import { ROOT } from './launcher/workspace.mjs';

const NOT_PACKED = /(^|\/)(node_modules|src\/generated|e2e|\.atrium|\.turbo)\/|\.test\.ts$|\.env$/;
const BUILD_TOOLS = /^(typescript|prisma|vite)@/;
const DEVELOPMENT_TOOLS = /^(jest|oxlint|playwright-core|turbo)@/;

const scratch = mkdtempSync(join(tmpdir(), 'atrium-installed-'));
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(ATRIUM_|npm_(?!config_))/.test(name)),
  ),
  // The machine's own Node, and nothing of the checkout.
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
  npm_config_local_prefix: undefined,
  ATRIUM_BUILD_DIR: join(scratch, 'builds'),
  ATRIUM_ENCODER: 'none',
};
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8' });

const newFolder = (name) => mkdtempSync(join(scratch, `${name} `));

function installLocally(source) {
  const project = newFolder('project');
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', '--no-audit', source);
  return project;
}

function installGlobally(source) {
  const prefix = newFolder('prefix');
  run(scratch, 'npm', 'install', '--no-audit', '--global', '--prefix', prefix, source);
  return join(prefix, 'bin/atrium');
}

/** In a fresh clone, where nothing is installed or built yet. */
function pack(repository) {
  const clone = newFolder('clone');
  run(scratch, 'git', 'clone', '--quiet', repository, clone);
  const [{ filename }] = JSON.parse(run(clone, 'npm', 'pack', '--json', '--pack-destination', '..'));
  const files = run(scratch, 'tar', '-tf', filename).split('\n');
  assert.deepEqual(
    files.filter((path) => NOT_PACKED.test(path)),
    [],
  );
  return join(scratch, filename);
}

/** With the changes that are not committed yet. */
function gitRepository() {
  const repository = mkdtempSync(join(scratch, 'git-'));
  const git = (...args) => run(ROOT, 'git', '--git-dir', repository, '--work-tree', ROOT, ...args);
  run(repository, 'git', 'init', '--quiet', '--bare');
  git('add', '--all');
  git('-c', 'user.name=Check', '-c', 'user.email=check@example.com', 'commit', '--quiet', '--message=Check');
  return repository;
}

const builds = () => readdirSync(env.ATRIUM_BUILD_DIR).map((name) => join(env.ATRIUM_BUILD_DIR, name));

const installed = (pattern) =>
  builds()
    .flatMap((folder) => readdirSync(join(folder, 'node_modules/.pnpm')))
    .filter((name) => pattern.test(name));

const answers = (url) =>
  fetch(url).then(
    ({ ok }) => ok,
    () => false,
  );

async function bookARoom(cwd, [command, ...first]) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const options = { cwd, env: { ...env, ATRIUM_PORT: String(port) }, encoding: 'utf8' };
  const atrium = (...args) => spawnSync(command, [...first, ...args], options);
  const ask = (text) => {
    const { status, stdout, stderr } = atrium(
      'ask',
      text,
      '--as',
      'employee@demo.example',
      '--yes',
      '--json',
    );
    assert.equal(status, 0, stderr);
    return JSON.parse(stdout);
  };

  const demo = spawn(command, [...first, 'demo'], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 1_200_000,
  });
  demo.stdout.pipe(process.stdout, { end: false });
  // Its output closes only when every process below it has ended.
  const ended = once(demo, 'close');
  try {
    while (!(await answers(`${url}/readyz`))) {
      assert.equal(demo.exitCode ?? demo.signalCode, null, 'atrium demo ended');
      await sleep(500);
    }
    assert.match(await (await fetch(url)).text(), /<script[^>]+assets\//);
    assert(ask('how many leave days do I have left?').steps[0].data.balances.length > 0);
    const [receipt] = ask('book a room tomorrow at 3pm').receipts;
    assert.equal(receipt.tool, 'facilities_book_room');
    assert(ask('show my bookings').steps[0].data.bookings.some(({ id }) => id === receipt.data.id));
    assert(existsSync(join(cwd, '.atrium/demo/postgres')));
    assert.match(atrium('new', 'helpdesk').stderr, /only in a checkout/);
  } finally {
    demo.kill();
    await ended;
  }
  assert(!(await answers(`${url}/healthz`)));
}

try {
  const repository = gitRepository();
  const [tarball, git] = [pack(repository), `git+${pathToFileURL(repository).href}`];
  await bookARoom(installLocally(tarball), ['npx', '--no', 'atrium']);
  assert.deepEqual(installed(BUILD_TOOLS), [], 'The tarball should need no build');
  await bookARoom(newFolder('home'), [installGlobally(git)]);
  for (const bin of [installGlobally(tarball), join(installLocally(git), 'node_modules/.bin/atrium')])
    assert.match(run(scratch, bin, '--help'), /Usage: atrium/);
  assert.equal(builds().length, 2, 'A local and a global install should share their folder');
  assert.deepEqual(installed(DEVELOPMENT_TOOLS), []);
  console.log(
    `From a tarball and from git, Atrium booked a room on Node ${run(scratch, 'node', '-v').trim()}.`,
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
