import { existsSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { filesUnder, packageFolders, readManifest } from './workspace.mjs';

const OUTPUT = /\.([cm]?js(\.map)?|d\.[cm]?ts)$/;
/** The last is for a file that tsc copies, such as JSON. */
const SOURCES = ['.ts', '.tsx', '.mts', '.cts', ''];

/** Neither tsc nor Turbo's cache removes what was built from a file that has since been moved or deleted. */
export function removeStaleOutput() {
  for (const folder of packageFolders().filter((each) => readManifest(each).scripts?.build === 'tsc')) {
    const dist = join(folder, 'dist');
    for (const output of filesUnder(dist)) {
      const source = join(folder, 'src', relative(dist, output).replace(OUTPUT, ''));
      if (!SOURCES.some((ending) => existsSync(source + ending))) rmSync(output);
    }
  }
}
