import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { REPO_NODE, run, StepError, throwIfInterrupted } from './run.mjs';
import { removeStaleOutput } from './stale-output.mjs';
import { turbo } from './tasks.mjs';
import {
  changeStamp,
  contentStamp,
  filesUnder,
  IS_CHECKOUT,
  packageFolders,
  readManifest,
  ROOT,
  sourceFiles,
} from './workspace.mjs';

const install = {
  name: 'install',
  announcement: 'Installing packages…',
  inputs: () =>
    `${process.platform} ${process.arch} ` +
    contentStamp([
      join(ROOT, 'pnpm-lock.yaml'),
      join(ROOT, 'pnpm-workspace.yaml'),
      ...[ROOT, ...packageFolders()].map((folder) => join(folder, 'package.json')),
    ]),
  outputs: () =>
    [REPO_NODE, ...packageFolders().map((folder) => join(folder, 'node_modules'))].map(existsSync).join(),
  command: 'npx',
  args: [
    '--yes',
    readManifest(ROOT).packageManager,
    'install',
    '--frozen-lockfile',
    // The build needs the development packages, also where NODE_ENV is "production".
    '--prod=false',
    '--reporter=append-only',
    '--config.confirm-modules-purge=false',
    '--config.update-notifier=false',
  ],
};

const build = {
  name: 'build',
  announcement: 'Building…',
  inputs: () => changeStamp(sourceFiles()),
  outputs: () => changeStamp(packageFolders().flatMap((folder) => filesUnder(join(folder, 'dist')))),
  args: [...turbo('build'), ...(IS_CHECKOUT ? [] : ['--filter=./apps/*'])],
};

const stampFile = ({ name }) => join(ROOT, 'node_modules', `.atrium-${name}`);

function isFresh(stage) {
  const file = stampFile(stage);
  return existsSync(file) && readFileSync(file, 'utf8') === `${stage.inputs()} ${stage.outputs()}`;
}

async function refresh(stage) {
  if (isFresh(stage)) return;
  console.error(stage.announcement);
  rmSync(stampFile(stage), { force: true });
  // Taken first, so that an edit made meanwhile counts as a change.
  const inputs = stage.inputs();
  if (stage === build) removeStaleOutput();
  const code = await run({ command: stage.command, args: stage.args, background: true });
  throwIfInterrupted();
  if (code !== 0) throw new StepError(`The ${stage.name} failed; the reason is above.`, code);
  if (stage === build) removeStaleOutput();
  writeFileSync(stampFile(stage), `${inputs} ${stage.outputs()}`);
}

/** Installs and builds, each only if its inputs or outputs changed since it last succeeded. */
export async function prepare({ build: needsBuild }) {
  const stages = needsBuild ? [install, build] : [install];
  if (stages.every(isFresh)) return;
  await withLock(join(ROOT, '.turbo', 'launcher.lock'), async () => {
    for (const stage of stages) await refresh(stage);
  });
}
