import { HOST } from '@atrium/service/settings';
import { builtScript, runInForeground } from './apps.js';
import { StackSettings } from './stack/stack-settings.js';

function embeddedUrl(): string {
  const { hostAddress, port } = new StackSettings('company');
  return `http://${hostAddress}:${port}`;
}

export async function doctor(): Promise<void> {
  const isServed = Boolean(process.env.ATRIUM_DATABASE_URL?.trim());
  process.exitCode = await runInForeground(
    builtScript(HOST, 'doctor'),
    isServed ? [] : [embeddedUrl()],
    process.env,
  );
}
