import { HOST } from '@atrium/service/settings';
import { builtScript, runInForeground } from './apps.js';
import { Stack } from './stack/stack.js';
import { StackSettings } from './stack/stack-settings.js';

export async function doctor(): Promise<void> {
  const isServed = Boolean(process.env.ATRIUM_DATABASE_URL?.trim());
  const embedded = isServed ? undefined : new StackSettings('company');
  process.exitCode = await runInForeground(
    builtScript(HOST, 'doctor'),
    embedded ? [`http://${embedded.hostAddress}:${embedded.port}`] : [],
    { ...process.env, ...(embedded && new Stack(embedded, () => undefined).modelEnv) },
  );
}
