import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CommandError } from '../exit.js';
import { foldersOf, requireFreeName, scaffold } from './scaffold.js';

const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));
const PNPM = join(ROOT, 'node_modules/pnpm/bin/pnpm.cjs');
const PRETTIER = join(ROOT, 'node_modules/prettier/bin/prettier.cjs');

function run(script: string, ...args: string[]): void {
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  if (status !== 0)
    throw new CommandError(`${stdout}${stderr}\nThe department was not added; the reason is above.`);
}

/** The stack needs no entry for it, because it runs every app that depends on the kit. */
export function newDepartment(name: string): void {
  // An installed package has no tests, and its next release would not have the department.
  if (![join(ROOT, 'jest.config.mjs'), PNPM, PRETTIER].every(existsSync))
    throw new CommandError(
      '"atrium new" works only in a checkout of the source. Clone it, and run there: npm run atrium -- new <name>',
    );
  requireFreeName(ROOT, name);
  const folders = foldersOf(ROOT, name);
  try {
    scaffold(ROOT, name);
    // Where a line breaks depends on the name's length.
    run(PRETTIER, '--write', folders.app);
    run(
      PNPM,
      'install',
      '--lockfile-only',
      '--no-frozen-lockfile',
      '--prefer-offline',
      '--reporter=append-only',
    );
  } catch (error) {
    for (const folder of Object.values(folders)) rmSync(folder, { recursive: true, force: true });
    throw error;
  }
  console.log(`Wrote apps/${name} and prisma/${name}, and added them to pnpm-lock.yaml. Next:

  npm test -- apps/${name}
  npm start
  npm run -s atrium -- ask "show my ${name.replaceAll('-', ' ')} requests" --as employee@demo.example

docs/new-department.md goes on from here.`);
}
