import { builtScript, runInForeground, serverApps } from './apps.js';
import { CommandError, EXIT } from './exit.js';

export async function serve(app: string): Promise<void> {
  const apps = serverApps();
  if (!apps.includes(app)) {
    throw new CommandError(`There is no app "${app}"; choose one of ${apps.join(', ')}.`, EXIT.usage);
  }
  // A stray variable must not open the demo's sign-in on a real company's data.
  const env = { ...process.env, ATRIUM_EMBEDDED: undefined };
  process.exitCode = await runInForeground(builtScript(app), [], env);
}
