// Imports every library that an image's own code names, since many are loaded only when a setting asks for them.
import { globSync, readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const IMPORT = /(?:^(?:import|export) .*from |^import |\bimport\()['"]([@\w][^'"]*)['"]/gm;

const [tree] = process.argv.slice(2);
registerHooks({
  resolve(specifier, context, next) {
    if (context.parentURL !== import.meta.url) return next(specifier, context);
    const [library, parentURL] = specifier.split(' from ');
    return next(library, { ...context, parentURL });
  },
});

for (const file of globSync('{apps/!(web),packages/*}/dist/**/*.js', { cwd: tree }).map((each) =>
  join(tree, each),
))
  for (const [, library] of readFileSync(file, 'utf8').matchAll(IMPORT)) {
    await import(`${library} from ${pathToFileURL(file).href}`);
    console.log(library);
  }
