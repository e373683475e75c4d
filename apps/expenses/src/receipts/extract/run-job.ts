import { fork } from 'node:child_process';
import { on } from 'node:events';
import pLimit from 'p-limit';
import type { Finding, Job } from './job.js';

/** With the wait for a turn. The host waits 30 s for a file to be read. */
const TIME_LIMIT_MS = 25_000;
const HEAP_LIMIT_MB = 512;
const inTurn = pLimit(2);

/**
 * Passes on a job's findings until `take` has enough. The job has a process of its own, so that a heavy or broken
 * file cannot hold up the server, and the memory of the decoders and of OCR is given back afterwards.
 */
export function runJob(job: Job, take: (finding: Finding) => 'enough' | 'more'): Promise<void> {
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  return inTurn(async () => {
    if (signal.aborted) return void take({ kind: 'problem', problem: 'too_slow' });
    const child = fork(new URL('main.js', import.meta.url), {
      execArgv: [`--max-old-space-size=${HEAP_LIMIT_MB}`],
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    try {
      child.send(job, () => undefined);
      for await (const [finding] of on(child, 'message', { signal, close: ['close'] }))
        if (take(finding as Finding) === 'enough') return;
      if (child.exitCode !== 0) take({ kind: 'problem', problem: 'unreadable' });
    } catch (error) {
      if (!signal.aborted) throw error;
      take({ kind: 'problem', problem: 'too_slow' });
    } finally {
      child.kill('SIGKILL');
    }
  });
}
