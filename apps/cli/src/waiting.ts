import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats `check` until it holds, or until the time is up. */
export async function holdsWithin(
  limitMs: number,
  check: () => boolean | Promise<boolean>,
  pauseMs: number = 100,
): Promise<boolean> {
  const deadline = performance.now() + limitMs;
  while (!(await check())) {
    if (performance.now() >= deadline) return false;
    await sleep(pauseMs);
  }
  return true;
}
