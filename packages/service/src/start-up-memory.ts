import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Traffic } from './http/traffic.js';

/** By then the first run of an app's timed work is over. */
const TRY_EVERY_MS = 20_000;

/** Starting leaves about 40 MB that Node would keep for minutes. Giving it back pauses the app once, so it waits for a lull. */
export function releaseStartUpMemory(traffic: Traffic): void {
  const timer = setInterval(() => {
    if (traffic.count > 0) return;
    clearInterval(timer);
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc') as NodeJS.GCFunction;
    collect({ type: 'major', execution: 'sync', flavor: 'last-resort' });
  }, TRY_EVERY_MS).unref();
}
