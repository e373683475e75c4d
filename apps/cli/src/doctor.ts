import { existsSync } from 'node:fs';
import { HOST } from '@atrium/service/settings';
import { builtScript, runInForeground } from './apps.js';
import { Stack } from './stack/stack.js';
import { StackSettings } from './stack/stack-settings.js';

export async function doctor(): Promise<void> {
  const isServed = Boolean(process.env.ATRIUM_DATABASE_URL?.trim());
  const embedded = isServed ? undefined : new StackSettings('company');
  // Before the first start, the data folder's disk is most likely this folder's.
  const disk = embedded && {
    ATRIUM_DISK_PATH: existsSync(embedded.dataDir) ? embedded.dataDir : process.cwd(),
  };
  process.exitCode = await runInForeground(
    builtScript(HOST, 'doctor'),
    embedded ? [`http://${embedded.hostAddress}:${embedded.port}`] : [],
    { ...process.env, ...disk, ...(embedded && new Stack(embedded, () => undefined).modelEnv) },
  );
}
