import { setTimeout as sleep } from 'node:timers/promises';
import { InProcessRunner } from './runners.js';

const GIVE_UP_MS = 120_000;
const PAUSE_MS = { first: 5, longest: 100 };

async function retry<Result>(
  attempt: () => Result | Promise<Result>,
  meanwhile?: () => void,
): Promise<Result> {
  const deadline = Date.now() + GIVE_UP_MS;
  for (let pauseMs = PAUSE_MS.first; ; pauseMs = Math.min(2 * pauseMs, PAUSE_MS.longest)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      meanwhile?.();
      await sleep(pauseMs);
    }
  }
}

/** Repeats `attempt` until it stops throwing. Meanwhile the apps in this process skip their pauses between rounds of work. */
export function eventually<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
  return retry(attempt, () => {
    for (const runner of InProcessRunner.running) void runner.runLoops();
  });
}

export function untilReady(url: string): Promise<void> {
  return retry(async () => {
    const response = await fetch(`${url}/readyz`);
    const body = await response.text();
    if (!response.ok) throw new Error(`${url} is not ready: ${body}`);
  });
}
