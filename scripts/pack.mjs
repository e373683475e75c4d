// Runs after `npm pack`, once the launcher has built, and packs again: now with the built code.
// It cannot run before, because a prepack or prepare script makes npm run `npm install` in a git dependency,
// which fails in a pnpm workspace.
import { execSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { PREBUILT_MARK, ROOT } from './launcher/workspace.mjs';

const destination = resolve(process.env.npm_config_pack_destination ?? '.');
writeFileSync(PREBUILT_MARK, 'This package holds built code, so its first run builds nothing.\n');
try {
  execSync('npm pack --ignore-scripts --json=false --loglevel=error', {
    cwd: ROOT,
    env: { ...process.env, npm_config_pack_destination: destination },
  });
} finally {
  rmSync(PREBUILT_MARK);
}
console.error('Packed again with the built code, so the size and checksum that npm prints are out of date.');
