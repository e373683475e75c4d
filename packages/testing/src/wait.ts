import { setTimeout as sleep } from 'node:timers/promises';

const GIVE_UP_MS = 120_000;

/** Repeats `attempt` until it stops throwing. */
export async function eventually<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
  const deadline = Date.now() + GIVE_UP_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

export function untilReady(url: string): Promise<void> {
  return eventually(async () => {
    const response = await fetch(`${url}/readyz`);
    const body = await response.text();
    if (!response.ok) throw new Error(`${url} is not ready: ${body}`);
  });
}
