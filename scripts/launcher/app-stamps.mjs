import { basename, join } from 'node:path';
import { contentStamp, filesUnder, packageFolders, ROOT, withDependencies } from './workspace.mjs';

/** For each app, a stamp of all that it runs: its built code and migrations, and those of its packages. */
export function appStamps(root = ROOT) {
  return new Map(
    packageFolders(['apps'], root).map((app) => {
      const used = withDependencies([app], root);
      const outputs = [...used].flatMap((folder) => [join(folder, 'dist'), join(folder, 'migrations')]);
      const files = [...outputs, join(root, 'prisma', basename(app), 'migrations')].flatMap((folder) =>
        filesUnder(folder, /\.(map|d\.ts)$/),
      );
      return [basename(app), contentStamp(files)];
    }),
  );
}
