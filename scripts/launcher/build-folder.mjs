import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { filesUnder, readManifest, ROOT } from './workspace.mjs';

function parentFolder() {
  const { ATRIUM_BUILD_DIR, XDG_DATA_HOME } = process.env;
  return resolve(ATRIUM_BUILD_DIR || join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'atrium/builds'));
}

/** Under another name until it is whole, since two first runs may begin at once. */
function copyTo(folder, files) {
  mkdirSync(join(folder, '..'), { recursive: true });
  const draft = mkdtempSync(`${folder}.`);
  try {
    for (const file of files) cpSync(join(ROOT, file), join(draft, file));
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
}

/**
 * This user's copy of the installed package, in which the launcher installs and builds. The package's own folder
 * may be read-only, and npm may replace it under a running Atrium.
 */
export function buildFolder() {
  const files = filesUnder(ROOT, /^node_modules$/).map((file) => relative(ROOT, file));
  const hash = createHash('sha256');
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  const folder = join(parentFolder(), `${readManifest(ROOT).version}-${hash.digest('hex').slice(0, 12)}`);
  if (existsSync(folder)) return folder;
  try {
    copyTo(folder, files);
  } catch (error) {
    console.error(`${folder} cannot be written (${error.code}); set ATRIUM_BUILD_DIR to a folder that can.`);
    process.exit(1);
  }
  console.error(`The first run sets Atrium up in ${folder}.`);
  return folder;
}
