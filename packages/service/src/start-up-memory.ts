import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Traffic } from './http/traffic.js';

const LULL_MS = 10_000;
const BUSY_SHARE_IN_LULL = 0.05;
/** An app that is at work would need the memory again, and lose the code that Node has compiled for it. */
const REQUESTS_WHEN_AT_WORK = 200;

/** Starting leaves 40 MB or more that Node would keep for minutes. Giving it back is one short pause, so it waits for a lull. */
export function releaseStartUpMemory(traffic: Traffic): void {
  let before = performance.eventLoopUtilization();
  const timer = setInterval(() => {
    const { utilization } = performance.eventLoopUtilization(before);
    before = performance.eventLoopUtilization();
    if (utilization > BUSY_SHARE_IN_LULL) return;
    clearInterval(timer);
    if (traffic.admitted >= REQUESTS_WHEN_AT_WORK) return;
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc') as NodeJS.GCFunction;
    collect({ type: 'major', execution: 'sync', flavor: 'last-resort' });
  }, LULL_MS).unref();
}
