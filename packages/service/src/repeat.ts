import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './log.js';

export interface Repeating {
  /** Resolves once the round that is under way has ended. */
  stop(): Promise<void>;
}

/** Runs `round` again and again: at once while it returns true, otherwise after a pause. */
export function repeat(job: string, pauseMs: number, log: Log, round: () => Promise<boolean>): Repeating {
  const stopping = new AbortController();
  const running = (async (): Promise<void> => {
    let failing = false;
    while (!stopping.signal.aborted) {
      let hasMore = false;
      try {
        hasMore = await round();
        failing = false;
      } catch (error) {
        // One line for an outage, not one for each round of it.
        if (!failing) log.fault(error, { job });
        failing = true;
      }
      if (!hasMore) await sleep(pauseMs, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  })();
  return {
    stop() {
      stopping.abort();
      return running;
    },
  };
}
