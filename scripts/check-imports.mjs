// Fails if an app or a package imports an app, by name or by path, or lists one as a dependency.
import { readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { filesUnder, packageFolders, readManifest, ROOT } from './launcher/workspace.mjs';

const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*['"`]([^'"`\n]+)['"`]/g;

const root = resolve(process.argv[2] ?? ROOT);
const apps = packageFolders(['apps'], root).map((folder) => ({ folder, name: readManifest(folder).name }));

function appNamedBy(specifier, file) {
  const path = specifier.startsWith('.') ? resolve(dirname(file), specifier) + sep : '';
  return apps.find(
    ({ folder, name }) => path.startsWith(folder + sep) || `${specifier}/`.startsWith(`${name}/`),
  );
}

function importsOf(folder) {
  const { dependencies, devDependencies, optionalDependencies, peerDependencies } = readManifest(folder);
  const listed = Object.keys({
    ...dependencies,
    ...devDependencies,
    ...optionalDependencies,
    ...peerDependencies,
  });
  const sources = filesUnder(folder, /^(node_modules|dist|generated)$/).filter((file) =>
    /\.[cm]?[jt]sx?$/.test(file),
  );
  return [
    ...listed.map((specifier) => ({ file: resolve(folder, 'package.json'), specifier })),
    ...sources.flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(SPECIFIER)].map(([, specifier]) => ({ file, specifier })),
    ),
  ];
}

for (const folder of packageFolders(['apps', 'packages'], root)) {
  for (const { file, specifier } of importsOf(folder)) {
    const app = appNamedBy(specifier, file);
    if (!app || app.folder === folder) continue;
    console.error(
      `${relative(root, file)} imports the app ${app.name}; move what they share into a package.`,
    );
    process.exitCode = 1;
  }
}
if (!process.exitCode) console.log(`None of the ${apps.length} apps is imported from outside.`);
