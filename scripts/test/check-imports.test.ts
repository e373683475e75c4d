import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { SCRIPTS, tree } from './tree.js';

function check(files: Record<string, string | object>) {
  const root = tree({
    'apps/hr/package.json': { name: '@x/hr' },
    'apps/host/package.json': { name: '@x/host' },
    'packages/hr-rules/package.json': { name: '@x/hr-rules' },
    ...files,
  });
  return spawnSync(process.execPath, [join(SCRIPTS, 'check-imports.mjs'), root], { encoding: 'utf8' });
}

test('an app may import itself and any package', () => {
  expect(check({ 'apps/host/src/a.ts': "import './b.js'; import { c } from '@x/hr-rules';" }).status).toBe(0);
});

test.each([
  ['apps/host/src/a.ts', "import type { A } from '../../hr/src/a.js';"],
  ['apps/host/src/a.tsx', "export * from '@x/hr';"],
  ['apps/host/test/a.test.ts', "await import('@x/hr/dist/main.js');"],
  ['apps/host/package.json', { name: '@x/host', devDependencies: { '@x/hr': 'workspace:*' } }],
  ['packages/hr-rules/src/a.ts', "import '../../../apps/hr/src/a.js';"],
])('%s may not reach into another app', (file, content) => {
  expect(check({ [file]: content })).toMatchObject({ status: 1, stderr: expect.stringContaining(file) });
});
