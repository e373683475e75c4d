import { ReaderFailure, type ReaderLimits, runReader } from '@atrium/readers';
import type { Finding, Job } from './extract/job.js';

/** With the wait for a turn. The host waits 30 s for a file to be read. */
export const MOST_SECONDS = 25;

function limitsOf({ task, mediaType }: Job): Omit<ReaderLimits, 'seconds'> {
  // A HEIC photo can only be decoded whole, and two pages scanned at 600 dpi take over 600 MB.
  const megabytes = task === 'text' ? 320 : mediaType.startsWith('image/hei') ? 1280 : 768;
  return { megabytes, resultMegabytes: task === 'show' ? 32 : 1 };
}

function findingOf({ problem, limits }: ReaderFailure): Finding {
  if (problem === 'time') return { kind: 'problem', problem: 'too_slow' };
  if (problem === 'busy' || problem === 'unreadable') return { kind: 'problem', problem };
  const megabytes = problem === 'memory' ? limits.megabytes : limits.resultMegabytes;
  return { kind: 'problem', problem: 'too_large', limit: { of: problem, megabytes } };
}

/** What a reader finds in a receipt, for as long as the caller asks. A failure is its last finding. */
export async function* findingsIn(
  job: Job,
  owner: string,
  seconds: number = MOST_SECONDS,
): AsyncGenerator<Finding> {
  const limits = { ...limitsOf(job), seconds };
  try {
    yield* runReader<Finding>(new URL('extract/main.js', import.meta.url), job, {
      owner,
      limits,
      countsWait: true,
    });
  } catch (error) {
    if (!(error instanceof ReaderFailure)) throw error;
    yield findingOf(error);
  }
}
