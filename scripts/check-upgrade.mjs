// Has the released commit make a data folder and a backup, and opens both with today's code.
// The release is built from git's history, unless a built checkout of it is named.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as today from '@atrium/testing';
import { ROOT } from './launcher/workspace.mjs';
import { readTables, requireRows } from './released/rows.mjs';
import { leaveStale, mendStale } from './released/stale-figures.mjs';
import { afterRestore, resume, work } from './released/working-day.mjs';

const RELEASE = '5acb3c38397e95cec65bd13cf62c29bb7fe27059';
const [BEFORE, AFTER] = ['2026-03-10T09:00:00+01:00', '2026-03-10T09:05:00+01:00'];
/** A restore builds the schema and the job scheduler's tables anew, has each app read its snapshots again, and ends whatever opens a door. */
const RENEWED_BY_RESTORE =
  /\._prisma_migrations$|^jobs\.|^events\.snapshot_cursors$|^public\.(credentials|calendar_feeds)$/;

function buildRelease(scratch) {
  const [root, archive] = [join(scratch, 'release'), join(scratch, 'release.tar')];
  const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, stdio: 'inherit' });
  // A shallow clone lacks it.
  if (spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: ROOT }).status !== 0)
    run(ROOT, 'git', 'fetch', '--depth=1', 'origin', RELEASE);
  run(ROOT, 'git', 'archive', `--output=${archive}`, RELEASE);
  mkdirSync(root);
  run(root, 'tar', '-xf', archive);
  run(root, process.execPath, 'scripts/launch.mjs', 'build');
  return root;
}

async function atrium({ spawnCli }, folder, ...args) {
  const { code, stderr } = await spawnCli(args, { ATRIUM_DATA_DIR: folder }).finished;
  assert.equal(code, 0, stderr);
}

async function inDemo({ ScriptedModel, startStack, untilReady }, folder, now, visit) {
  const model = await ScriptedModel.start();
  let stack;
  try {
    const env = { ...model.env, ATRIUM_QUICK_PATH: 'off', ATRIUM_DATA_DIR: folder, ATRIUM_NOW: now };
    stack = await startStack({ env });
    await untilReady(stack.url);
    return await visit(stack.url, model);
  } finally {
    await stack?.stop();
    await model.stop();
  }
}

const secretsIn = (folder) => JSON.parse(readFileSync(join(folder, 'secrets.json'), 'utf8'));

const scratch = mkdtempSync(join(tmpdir(), 'atrium-upgrade-'));
const [folder, backup, restored] = ['data', 'backup', 'restored'].map((name) => join(scratch, name));
try {
  const root = process.argv[2] ? resolve(process.argv[2]) : buildRelease(scratch);
  const release = await import(pathToFileURL(join(root, 'packages/testing/dist/index.js')).href);
  const [left, stale] = await inDemo(release, folder, BEFORE, async (url, model) => [
    await work(url, model, release.HostClient),
    await leaveStale(url, release.HostClient),
  ]);
  const visit = async (url, model, found = left) => {
    await mendStale(url, stale);
    await resume(url, model, found);
  };
  await atrium(release, folder, 'backup', backup);
  const tables = await readTables(root, folder);
  const secrets = secretsIn(folder);
  console.log(
    `The release left ${tables.flatMap(({ digests }) => digests).length} rows in ${tables.length} tables.`,
  );

  // Rows are compared before the apps start, since their timed work changes some.
  await atrium(today, folder, 'migrate');
  await requireRows(ROOT, folder, tables);
  await inDemo(today, folder, AFTER, visit);
  // The host's key is in the release's backup, so it is replaced. All else stays.
  const { signingKey, publicKey: _publicKey, ...host } = secrets.apps.host;
  assert.partialDeepStrictEqual(secretsIn(folder), { ...secrets, apps: { ...secrets.apps, host } });
  assert(!JSON.stringify(secretsIn(folder)).includes(signingKey));
  console.log('Its data folder opens whole.');

  await atrium(today, restored, 'restore', backup);
  await requireRows(
    ROOT,
    restored,
    tables.filter(({ name }) => !RENEWED_BY_RESTORE.test(name)),
  );
  await inDemo(today, restored, AFTER, async (url, model) =>
    visit(url, model, await afterRestore(url, left)),
  );
  assert(!JSON.stringify(secretsIn(restored)).includes(signingKey));
  console.log('Its backup restores whole.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
