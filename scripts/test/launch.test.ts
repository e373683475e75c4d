import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { eventually } from '@atrium/testing';
import { SCRIPTS, tree } from './tree.js';

// The real launcher under the real npm, in a small repository whose installer and builder only keep a diary.

const INSTALLER = `#!/bin/sh
  echo installing
  case "$*" in
    *--prod=false*) printf "install-all " >> diary; cp -R development/. node_modules ;;
    *) printf "install " >> diary ;;
  esac`;

const builder = (entry: string) => `
  const fs = process.getBuiltinModule('node:fs');
  console.log('building');
  fs.appendFileSync('diary', '${entry} ');
  if (fs.existsSync('apps/cli/src/broken')) process.exit(7);
  fs.cpSync('apps/cli/src', 'apps/cli/dist', { recursive: true });`;

const PROGRAM = `
  const [mode] = process.argv.slice(2);
  const stop = () => { require('node:fs').writeFileSync('stopped', ''); process.exit(0); };
  if (mode === 'wait') process.on('SIGTERM', stop).on('disconnect', stop);
  console.log(JSON.stringify({ cwd: process.cwd(), args: process.argv.slice(2), launcher: process.ppid }));
  if (mode === 'fail') process.exit(3);`;

function repository() {
  const root = tree({
    'package.json': { packageManager: 'pnpm@1', scripts: { atrium: 'node scripts/launch.mjs atrium' } },
    'jest.config.mjs': '',
    'pnpm-lock.yaml': '',
    'pnpm-workspace.yaml': '',
    'apps/cli/package.json': {},
    'apps/cli/src/main.js': PROGRAM,
    'bin/npx': INSTALLER,
    'development/turbo/bin/turbo': builder('build-all'),
    'node_modules/.modules.yaml': '',
  });
  for (const path of ['launch.mjs', 'launcher', 'package.json'])
    cpSync(join(SCRIPTS, path), join(root, 'scripts', path), { recursive: true });
  writeFileSync(join(root, 'scripts/quick-build.mjs'), builder('build'));
  mkdirSync(join(root, 'apps/cli/node_modules/node/bin'), { recursive: true });
  symlinkSync(process.execPath, join(root, 'apps/cli/node_modules/node/bin/node'));

  const env = { PATH: join(root, 'bin') + delimiter + process.env.PATH, npm_config_update_notifier: 'false' };
  const start = (args: string[], cwd = root) =>
    spawn('npm', ['run', '-s', 'atrium', '--', ...args], { cwd, env });
  return {
    root,
    start,
    diary: () => readFileSync(join(root, 'diary'), 'utf8').trim(),
    run: async (args: string[] = [], cwd = root) => {
      const npm = start(args, cwd);
      const [stdout, [code]] = await Promise.all([text(npm.stdout), once(npm, 'exit')]);
      return { stdout, code };
    },
  };
}

test('installs and builds once for two at once, and again only after a change', async () => {
  const { root, run, diary } = repository();
  expect(await Promise.all([run(), run()])).toMatchObject([{ code: 0 }, { code: 0 }]);
  await run();
  expect(diary()).toBe('install build');

  rmSync(join(root, 'apps/cli/dist'), { recursive: true });
  await run();
  writeFileSync(join(root, 'pnpm-lock.yaml'), 'changed');
  await run();
  expect(diary()).toBe('install build build install build');

  writeFileSync(join(root, 'apps/cli/src/broken'), '');
  expect([await run(), await run()]).toEqual([
    { code: 7, stdout: '' },
    { code: 7, stdout: '' },
  ]);
});

test('adds the development packages when a task needs them, and then keeps them', async () => {
  const { run, diary } = repository();
  for (const command of ['demo', 'new', 'demo', 'new']) await run([command]);
  expect(diary()).toBe('install build install-all build-all');
});

test('builds a package from git, and not one that npm pack has built', async () => {
  const { root, run, diary } = repository();
  rmSync(join(root, 'jest.config.mjs'));
  await run(['new']);
  expect(diary()).toBe('install build');

  writeFileSync(join(root, 'PREBUILT'), '');
  rmSync(join(root, 'apps/cli/src'), { recursive: true });
  expect(await run()).toMatchObject({ code: 0 });
  expect(diary()).toBe('install build install');
});

test('removes what was built from a deleted source file', async () => {
  const { root, run } = repository();
  const dist = join(root, 'packages/rules/dist');
  const outputs = ['.d.ts', '.js', '.js.map'];
  const rules = tree({
    'package.json': { scripts: { build: 'tsc' } },
    'src/kept.ts': '',
    ...Object.fromEntries(
      outputs.flatMap((end) => [
        [`dist/kept${end}`, ''],
        [`dist/gone${end}`, ''],
      ]),
    ),
  });
  cpSync(rules, join(root, 'packages/rules'), { recursive: true });
  await run();
  expect(readdirSync(dist)).toEqual(outputs.map((end) => `kept${end}`));
});

test('gives the task its arguments, the folder of the command, standard output and the exit code', async () => {
  const { root, run } = repository();
  const { stdout, code } = await run(['fail', 'two words'], join(root, 'bin'));
  expect(JSON.parse(stdout)).toMatchObject({ cwd: join(root, 'bin'), args: ['fail', 'two words'] });
  expect(code).toBe(3);
});

test.each([
  ['npm', 'SIGTERM'],
  ['npm', 'SIGKILL'],
  ['the launcher', 'SIGKILL'],
])('stops the task when %s gets %s', async (target, signal) => {
  const { root, start } = repository();
  const npm = start(['wait']);
  const { launcher } = JSON.parse(String((await once(npm.stdout, 'data'))[0]));
  process.kill(target === 'npm' ? npm.pid : launcher, signal);
  await eventually(() => expect(existsSync(join(root, 'stopped'))).toBe(true));
});
