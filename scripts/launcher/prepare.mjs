import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { profileFor } from './profiles.mjs';
import { REPO_NODE, run, StepError, throwIfInterrupted } from './run.mjs';
import { removeStaleOutput } from './stale-output.mjs';
import {
  changeStamp,
  contentStamp,
  filesUnder,
  packageFolders,
  readManifest,
  ROOT,
  sourceFiles,
} from './workspace.mjs';

const install = (selection) => ({
  name: 'install',
  announcement: 'Installing packages…',
  inputs: () =>
    `${process.platform} ${process.arch} ` +
    contentStamp([
      join(ROOT, 'pnpm-lock.yaml'),
      join(ROOT, 'pnpm-workspace.yaml'),
      ...[ROOT, join(ROOT, 'scripts'), ...packageFolders()].map((folder) => join(folder, 'package.json')),
    ]),
  outputs: () =>
    [REPO_NODE, ...packageFolders().map((folder) => join(folder, 'node_modules'))].map(existsSync).join(),
  command: 'npx',
  args: [
    '--yes',
    readManifest(ROOT).packageManager,
    'install',
    '--frozen-lockfile',
    ...selection,
    '--reporter=append-only',
    '--config.confirm-modules-purge=false',
    '--config.update-notifier=false',
  ],
});

const build = (args) => ({
  name: 'build',
  announcement: 'Building…',
  inputs: () => changeStamp(sourceFiles()),
  outputs: () => changeStamp(packageFolders().flatMap((folder) => filesUnder(join(folder, 'dist')))),
  // Afterwards too, since a build may remove a generated source file.
  tidy: removeStaleOutput,
  args,
});

const stampFile = ({ name }) => join(ROOT, 'node_modules', `.atrium-${name}`);
const inputsOf = (stage) => `${stage.args.join(' ')} ${stage.inputs()}`;

function isFresh(stage) {
  const file = stampFile(stage);
  return existsSync(file) && readFileSync(file, 'utf8') === `${inputsOf(stage)} ${stage.outputs()}`;
}

async function refresh(stage) {
  if (isFresh(stage)) return;
  console.error(stage.announcement);
  rmSync(stampFile(stage), { force: true });
  // Taken first, so that an edit made meanwhile counts as a change.
  const inputs = inputsOf(stage);
  stage.tidy?.();
  const code = await run({ command: stage.command, args: stage.args, background: true });
  throwIfInterrupted();
  if (code !== 0) throw new StepError(`The ${stage.name} failed; the reason is above.`, code);
  stage.tidy?.();
  writeFileSync(stampFile(stage), `${inputs} ${stage.outputs()}`);
}

/** Installs and builds, each only if its inputs or outputs changed since it last succeeded. */
export async function prepare(task, args) {
  const stages = () => {
    const profile = profileFor(task, args);
    return [install(profile.install), ...(profile.build && task !== 'format' ? [build(profile.build)] : [])];
  };
  if (stages().every(isFresh)) return;
  await withLock(join(ROOT, '.turbo', 'launcher.lock'), async () => {
    // Chosen again, since whoever held the lock may have added the development packages.
    for (const stage of stages()) await refresh(stage);
  });
}
