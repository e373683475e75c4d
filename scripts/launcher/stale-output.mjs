import { existsSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { filesUnder, packageFolders, readManifest } from './workspace.mjs';

/** Neither tsc nor Turbo's cache removes what was built from a file that has since been moved or deleted. */
export function removeStaleOutput() {
  for (const folder of packageFolders().filter((each) => readManifest(each).scripts?.build === 'tsc')) {
    const dist = join(folder, 'dist');
    for (const output of filesUnder(dist)) {
      const source = relative(dist, output).replace(/\.(js|js\.map|d\.ts)$/, '.ts');
      if (!existsSync(join(folder, 'src', source))) rmSync(output);
    }
  }
}
