import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** The npm package has no tests. */
export const IS_CHECKOUT = existsSync(join(ROOT, 'jest.config.mjs'));

/** Only `npm pack` puts this file into a package; one from git has to be built. */
export const PREBUILT_MARK = join(ROOT, 'PREBUILT');

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function entriesOf(folder) {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter(({ name }) => !name.startsWith('.')).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The folders of the packages under `apps` or `packages`. */
export function packageFolders(groups = ['apps', 'packages'], root = ROOT) {
  return groups
    .flatMap((group) => entriesOf(join(root, group)).map(({ name }) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')));
}

/** These folders, and those of the workspace's packages that they need to run. */
export function withDependencies(folders, root = ROOT) {
  const folderOf = new Map(
    packageFolders(undefined, root).map((folder) => [readManifest(folder).name, folder]),
  );
  const used = new Set(folders);
  for (const folder of used) {
    const names = Object.keys(readManifest(folder).dependencies ?? {});
    for (const name of names.filter((each) => folderOf.has(each))) used.add(folderOf.get(name));
  }
  return used;
}

/** Leaves out hidden entries and those whose name matches `skipped`. */
export function filesUnder(folder, skipped) {
  return entriesOf(folder)
    .filter(({ name }) => !skipped?.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(join(folder, entry.name), skipped) : [join(folder, entry.name)],
    );
}

/** Everything that a build reads. */
export function sourceFiles() {
  const skipped = /^(node_modules|dist|generated|test|e2e)$|\.test\.ts$/;
  return [
    ...['pnpm-lock.yaml', 'tsconfig.base.json', 'turbo.json'].map((name) => join(ROOT, name)),
    ...[...packageFolders(), join(ROOT, 'prisma')].flatMap((folder) => filesUnder(folder, skipped)),
  ];
}

function digest(files, describe) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`\0${file}\0`).update(describe(file));
  return hash.digest('hex');
}

export const contentStamp = (files) => digest(files, (file) => readFileSync(file));

/** Cheaper than reading the files, and errs towards "changed". */
export const changeStamp = (files) =>
  digest(files, (file) => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return `${stats?.size} ${stats?.mtimeMs}`;
  });
