import { basename, join } from 'node:path';
import { contentStamp, filesUnder, packageFolders, readManifest, ROOT } from './workspace.mjs';

/** For each app, a stamp of all that it runs: its built code and migrations, and those of its packages. */
export function appStamps(root = ROOT) {
  const folders = packageFolders(undefined, root);
  const folderOf = new Map(folders.map((folder) => [readManifest(folder).name, folder]));

  return new Map(
    packageFolders(['apps'], root).map((app) => {
      const used = new Set([app]);
      for (const folder of used) {
        const names = Object.keys(readManifest(folder).dependencies ?? {});
        for (const name of names.filter((each) => folderOf.has(each))) used.add(folderOf.get(name));
      }
      const outputs = [...used].flatMap((folder) => [join(folder, 'dist'), join(folder, 'migrations')]);
      const files = [...outputs, join(root, 'prisma', basename(app), 'migrations')].flatMap((folder) =>
        filesUnder(folder, /\.(map|d\.ts)$/),
      );
      return [basename(app), contentStamp(files)];
    }),
  );
}
