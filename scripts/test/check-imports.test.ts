import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { SCRIPTS, tree } from './tree.js';

function check(files: Record<string, string | object>) {
  const root = tree({
    'apps/hr/package.json': { name: '@x/hr' },
    'apps/hr/src/a.ts': '',
    'apps/hr/dist/main.js': '',
    'apps/host/package.json': { name: '@x/host' },
    'packages/hr-rules/package.json': { name: '@x/hr-rules' },
    ...files,
  });
  return spawnSync(process.execPath, [join(SCRIPTS, 'imports/check.mjs'), root], { encoding: 'utf8' });
}

const failure = (text: string) => ({ status: 1, stderr: expect.stringContaining(text) });

test('an app may import itself and any package', () => {
  expect(check({ 'apps/host/src/a.ts': "import './b.js'; import { c } from '@x/hr-rules';" }).status).toBe(0);
});

test.each([
  ['apps/host/src/a.ts', "import type { A } from '../../hr/src/a.js';"],
  ['apps/host/src/a.tsx', "export * from '@x/hr';"],
  ['apps/host/test/a.test.ts', "await import('@x/hr/dist/main.js');"],
  ['apps/host/vite.config.mjs', "import '../hr/dist/main.js';"],
  ['apps/host/package.json', { name: '@x/host', devDependencies: { '@x/hr': 'workspace:*' } }],
  ['packages/hr-rules/src/a.ts', "import '../../../apps/hr/src/a.js';"],
])('%s may not reach into another app', (file, content) => {
  expect(check({ [file]: content })).toMatchObject(failure(`no-import-of-an-app: ${file}`));
});

test.each<[string, Record<string, string>]>([
  ['of two folders', { 'a/x.ts': "import '../b/x.js';", 'b/x.ts': '', 'b/y.ts': "import '../a/x.js';" }],
  [
    'of three',
    { 'a/x.ts': "import '../b/x.js';", 'b/x.ts': "import '../c/x.js';", 'c/x.ts': "import '../a/x.js';" },
  ],
  [
    'through subfolders',
    {
      'a/x/f.ts': "import '../../b/y/f.js';",
      'b/y/f.ts': '',
      'b/z/f.ts': "import '../../a/w/f.js';",
      'a/w/f.ts': '',
    },
  ],
  [
    'deep down',
    { 'a/b/c/x.ts': "import '../d/x.js';", 'a/b/d/x.ts': "using x = await import('../c/x.js');" },
  ],
  [
    'of types and components',
    {
      'a/x.tsx': "import type { Y } from '../b/y.js'; export const x = <p />;",
      'b/y.tsx': "export type { X } from '../a/x.js';",
    },
  ],
])('finds a cycle %s, in a department that no rule names', (_, files) => {
  const sources = Object.entries(files).map(([path, text]) => [`apps/helpdesk/src/${path}`, text]);
  expect(
    check({ 'apps/helpdesk/package.json': { name: '@x/helpdesk' }, ...Object.fromEntries(sources) }),
  ).toMatchObject(failure('no-cycle-between-folders: apps/helpdesk/src/a/'));
});

test('a folder and its parent may import each other, and a test may import anything of its app', () => {
  const { status, stderr } = check({
    'apps/host/src/channels/x.ts': "import './web/x.js'; import '../platform/x.js';",
    'apps/host/src/channels/web/x.ts': "import '../x.js';",
    'apps/host/src/platform/x.ts': '',
    'apps/host/src/platform/x.test.ts': "import '../channels/x.js';",
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test.each([
  ['admin', 'channels'],
  ['assistant', 'admin'],
  ['models', 'assistant'],
  ['notifications', 'servers'],
  ['platform', 'identity'],
])("the host's %s may not import its %s", (lower, upper) => {
  const file = `apps/host/src/${lower}/x.ts`;
  expect(
    check({ [file]: `import type { X } from '../${upper}/x.js';`, [`apps/host/src/${upper}/x.ts`]: '' }),
  ).toMatchObject(failure(`host-layers-point-down: ${file}`));
});
