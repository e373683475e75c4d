// A jest resolver. A test that imports a source file gets its built twin, which is then loaded once for each worker.
// A test that needs the source itself, as fake timers do, names it with `.ts`.
import { existsSync } from 'node:fs';

interface Options {
  defaultResolver(request: string, options: Options): string;
}

const SOURCE = /^(.*[/\\](?:apps|packages)[/\\][^/\\]+[/\\])src([/\\].+)\.ts$/;

export function sync(request: string, options: Options): string {
  const path = options.defaultResolver(request, options);
  const built = path.replace(SOURCE, '$1dist$2.js');
  return !request.endsWith('.ts') && existsSync(built) ? built : path;
}
