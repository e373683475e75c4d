import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The kit, and the packages that its docs and `atrium new` have a department import. */
const PACKAGES = 'mcp-kit database directory events jobs messages service testing time'.split(' ');

/** Types leave no trace in the built code, so they are read from its declarations. */
function declaredIn(script) {
  const source = readFileSync(script.replace(/\.js$/, '.d.ts'), 'utf8');
  const found = (pattern) => [...source.matchAll(pattern)].map(([, text]) => text);
  return [
    ...found(/^export (?:declare |abstract )*(?:type|interface|class|const|function) (\w+)/gm),
    ...found(/^export (?:type )?\{([^}]*)\}/gm).flatMap((names) => names.match(/\w+(?=\s*(?:,|$))/g) ?? []),
    ...found(/^export (?:type )?\* from '(\.[^']+)'/gm).flatMap((path) =>
      declaredIn(join(dirname(script), path)),
    ),
  ];
}

function membersOf(name, value) {
  const holders = typeof value === 'function' ? [value, value.prototype ?? {}] : [value];
  return holders
    .flatMap((holder) => Object.entries(Object.getOwnPropertyDescriptors(holder)))
    .filter(([key, member]) => typeof member.value === 'function' && key !== 'constructor')
    .map(([key]) => `${name}.${key}`);
}

export async function exportsOf(root) {
  const surface = {};
  for (const name of PACKAGES) {
    const folder = join(root, 'packages', name);
    const entry = join(folder, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).exports['.']);
    const values = await import(pathToFileURL(entry).href);
    surface[`package @atrium/${name} values`] = Object.entries(values).flatMap(([key, value]) => [
      key,
      ...membersOf(key, value),
    ]);
    surface[`package @atrium/${name} types`] = [...new Set(declaredIn(entry))];
  }
  return surface;
}
