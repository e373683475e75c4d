import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SCRIPTS } from './tree.js';

test('finds a setting however the code reads it', () => {
  const source = `
    const variables = z.object({ ATRIUM_IN_SCHEMA: port });
    const { FIRST_KEY, SECOND_KEY = 'x' } = process.env;
    read('ATRIUM_QUOTED', process.env.DOTTED, env['INDEXED'], env[name], A_CONSTANT);`;
  const module = pathToFileURL(join(SCRIPTS, 'settings/read-by-code.mjs')).href;
  const script = `console.log((await import('${module}')).namesIn(process.argv[1]).join(' '))`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script, source]);
  expect(String(stdout).trim()).toBe('ATRIUM_IN_SCHEMA FIRST_KEY SECOND_KEY ATRIUM_QUOTED DOTTED INDEXED');
});
