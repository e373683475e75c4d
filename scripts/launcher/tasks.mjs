import { join } from 'node:path';
import { ROOT } from './workspace.mjs';

const QUIET = '--disable-warning=ExperimentalWarning';
const JEST = ['--experimental-vm-modules', QUIET, 'node_modules/jest/bin/jest.js'];
const OXLINT = 'node_modules/oxlint/bin/oxlint';
const PRETTIER = 'node_modules/prettier/bin/prettier.cjs';
const REFERENCE = [QUIET, 'scripts/tool-reference.mjs'];
const SETTINGS = [QUIET, 'scripts/settings-reference.mjs'];
const SCHEMA_TOOLS = [QUIET, 'packages/schema-tools/dist/main.js'];

export const turbo = (task) => [
  'node_modules/turbo/bin/turbo',
  'run',
  task,
  '--output-logs=errors-only',
  '--ui=stream',
];

/** A program of Atrium's own, which stops when its channel to the launcher closes. */
const program = (script) => (args, typedIn) => [
  { args: [join(ROOT, script), ...args], cwd: typedIn, channel: true },
];

/** Each task's steps, as arguments for the repository's Node. A failed step does not stop the next. */
export const TASKS = {
  build: () => [],
  pack: (args, typedIn) => [{ args: [join(ROOT, 'scripts/pack.mjs')], cwd: typedIn }],
  atrium: program('apps/cli/dist/main.js'),
  dev: program('scripts/dev.mjs'),
  bench: program('packages/bench/dist/main.js'),
  eval: program('packages/eval/dist/main.js'),
  'eval:claims': program('apps/host/dist/assistant/claims/measure/main.js'),
  'eval:handbook': program('packages/bench/dist/handbook/accuracy.js'),
  'eval:receipts': program('apps/expenses/dist/receipts/measure.js'),
  'eval:routing': program('packages/bench/dist/routing/accuracy.js'),
  faults: program('packages/cluster/dist/faults/main.js'),
  test: (args) => [{ args: [...JEST, ...args] }],
  'test:processes': (args) => [{ args: [...JEST, '--config=jest.processes.config.mjs', ...args] }],
  'test:browser': (args) => [{ args: [...JEST, '--config=apps/web/e2e/jest.config.mjs', ...args] }],
  'test:cluster': (args) => [{ args: [...JEST, '--config=packages/cluster/e2e/jest.config.mjs', ...args] }],
  'test:examples': (args) => [{ args: [...JEST, '--config=examples/jest.config.mjs', ...args] }],
  check: () => [
    { title: 'Lint', args: [OXLINT, '--type-aware', '--deny-warnings'] },
    { title: 'Types', args: [...turbo('typecheck'), '--continue'] },
    { title: 'Format', args: [PRETTIER, '--check', '.'] },
    { title: 'Schema drift', args: [...SCHEMA_TOOLS, 'check'] },
    { title: 'Imports', args: ['scripts/imports/check.mjs'] },
    { title: 'Settings reference', args: [...SETTINGS, '--check'] },
    { title: 'Tool reference', args: [...REFERENCE, '--check'] },
  ],
  'check:new': () => [{ args: ['scripts/check-new-department.mjs'] }],
  'check:upgrade': (args, typedIn) => [
    { args: [join(ROOT, 'scripts/check-upgrade.mjs'), ...args], cwd: typedIn },
  ],
  'check:installed': () => [{ args: ['scripts/check-installed.mjs'] }],
  'check:deploy': () => [{ args: ['scripts/image/check.mjs'] }],
  format: () => [{ args: [PRETTIER, '--write', '--log-level=warn', '.'] }],
  reference: () => [{ args: SETTINGS }, { args: REFERENCE }],
  schema: (args) => [{ args: [...SCHEMA_TOOLS, ...args] }],
};
