import { LIST_MIGRATIONS } from '@atrium/database';
import { announceReady, exitOnStartFailure, stopOnRequest } from '@atrium/processes';
import { type AppDefinition, createApp } from './create-app.js';
import { followProxy } from './follow-proxy.js';
import { CLOSING_MS } from './http/shutdown.js';
import { Log } from './log.js';
import { AppSettings } from './settings/index.js';

async function start(definition: AppDefinition): Promise<void> {
  const settings = new AppSettings(definition.name);
  let stop = async (): Promise<void> => undefined;
  stopOnRequest(() => stop(), settings.stopDelayMs + settings.stopTimeoutMs + CLOSING_MS);

  await followProxy(settings.ownUrls);
  const log = new Log(definition.name, settings.logLevel);
  // Node would print a library's warning as plain text among the JSON lines.
  process
    .removeAllListeners('warning')
    .on('warning', ({ name, message }) => log.warn(message, { warning: name }));

  const app = await createApp(definition, process.env);
  await app.start();
  stop = () => app.stop();
  announceReady();
}

/** Gives this process to an app, with the settings of its environment; or says in one sentence why it cannot. */
export function runApp(definition: AppDefinition): void {
  if (process.argv[2] === LIST_MIGRATIONS)
    process.stdout.write(`${JSON.stringify(definition.migrations)}\n`, () => process.exit(0));
  else start(definition).catch(exitOnStartFailure);
}
