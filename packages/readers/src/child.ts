import { once } from 'node:events';
import { serialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Report, Start } from './protocol.js';

export { toTexts } from './texts.js';

/** Where a reader finds the file that was given as `input`. Read it by position. */
export const INPUT_FD = 0;

const report = (message: Report): unknown => process.send?.(message);

/**
 * Call it in a reader's script. `read` runs only as far as the parent asks, and what it yields must survive
 * `structuredClone`. If it throws, the file counts as unreadable.
 */
export async function serveReader<Job, Piece>(read: (job: Job) => AsyncIterable<Piece>): Promise<void> {
  process.once('disconnect', () => process.exit());
  const [{ job, bytes, resultBytes, parentPid }] = (await once(process, 'message')) as [Start];
  const watchdog = new Worker(new URL('watchdog.js', import.meta.url), { workerData: { bytes, parentPid } });
  await once(watchdog, 'message');

  let sent = 0;
  try {
    for await (const value of read(job as Job)) {
      const piece = serialize(value);
      if ((sent += piece.length) > resultBytes) return void report({ end: 'result' });
      report({ piece });
      await once(process, 'message');
    }
    report({ end: 'done' });
  } catch {
    report({ end: 'unreadable' });
  }
}
