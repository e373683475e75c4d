import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { turbo } from './tasks.mjs';
import { IS_CHECKOUT, PREBUILT_MARK, ROOT } from './workspace.mjs';

const only = (...filters) => ['--prod', ...filters.map((filter) => `--filter-prod=${filter}`)];

/** How much is installed (arguments for pnpm) and how it is built (arguments for Node). */
const PROFILES = {
  prebuilt: { install: only('{apps/*}...', '!@atrium/web') },
  running: { install: only('{apps/*}...', '@atrium/scripts...'), build: ['scripts/quick-build.mjs'] },
  // Also where NODE_ENV is "production".
  development: { install: ['--prod=false'], build: turbo('build') },
};

const onlyRuns = (task, [command]) =>
  ['build', 'pack'].includes(task) || (task === 'atrium' && command !== 'new');

/** Once the development packages are there they stay, so that tasks do not undo each other's work. */
export function profileFor(task, args) {
  if (!IS_CHECKOUT && existsSync(PREBUILT_MARK)) return PROFILES.prebuilt;
  if (existsSync(join(ROOT, 'node_modules/turbo'))) return PROFILES.development;
  return !IS_CHECKOUT || onlyRuns(task, args) ? PROFILES.running : PROFILES.development;
}
