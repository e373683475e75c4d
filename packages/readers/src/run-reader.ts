import { fork } from 'node:child_process';
import { on } from 'node:events';
import { deserialize } from 'node:v8';
import { MEGABYTE } from '@atrium/contracts';
import { ReaderFailure, type ReaderProblem } from './failure.js';
import { READER_LIMITS, type ReaderLimits } from './limits.js';
import { ALARM_FD, type Report, type Start } from './protocol.js';
import { Turns } from './turns.js';

export interface ReaderOptions {
  /** Whose file it is, usually the caller's `subject`. Turns are shared out by it. */
  owner: string;
  limits?: Partial<ReaderLimits>;
  /** The wait for a turn comes out of `seconds`, for a caller who is not waited for any longer. */
  countsWait?: boolean;
  /** The descriptor of a file that is too large to send in the job. */
  input?: number;
}

const LONGEST_WAIT_MS = 20_000;
/** How Node ends on Windows when its heap is full. Elsewhere it aborts. */
const ABORTED = 134;

/** One for the process, since all its readers share the machine's memory. */
const turns = new Turns({ atOnce: 3, waiting: 40, waitingEach: 10 });

/**
 * Gives a job to a script that calls `serveReader`, and yields its pieces. The process ends when the caller stops
 * asking. Throws `ReaderFailure`. It may wait for a turn, so call it outside any transaction.
 */
export async function* runReader<Piece>(
  script: URL,
  job: unknown,
  options: ReaderOptions,
): AsyncGenerator<Piece> {
  const limits = { ...READER_LIMITS, ...options.limits };
  const deadline = (): AbortSignal => AbortSignal.timeout(limits.seconds * 1000);
  const running = options.countsWait ? deadline() : undefined;
  const waitMs = running ? Math.min(LONGEST_WAIT_MS, limits.seconds * 1000) : LONGEST_WAIT_MS;
  const endTurn = await turns.take(options.owner, AbortSignal.timeout(waitMs));
  if (!endTurn) throw new ReaderFailure('busy', limits);
  try {
    const problem = yield* inProcess<Piece>(script, job, limits, running ?? deadline(), options.input);
    if (problem) throw new ReaderFailure(problem, limits);
  } finally {
    endTurn();
  }
}

/** For a reader that gives one piece. */
export async function askReader<Answer>(script: URL, job: unknown, options: ReaderOptions): Promise<Answer> {
  for await (const answer of runReader<Answer>(script, job, options)) return answer;
  throw new ReaderFailure('unreadable', READER_LIMITS);
}

async function* inProcess<Piece>(
  script: URL,
  job: unknown,
  { megabytes, resultMegabytes }: ReaderLimits,
  deadline: AbortSignal,
  input: number | undefined,
): AsyncGenerator<Piece, ReaderProblem | undefined> {
  const child = fork(script, {
    // These only make garbage go before the watchdog would count it.
    execArgv: [`--max-old-space-size=${megabytes}`, '--max-semi-space-size=16', '--heap-growing-percent=50'],
    env: {},
    serialization: 'advanced',
    stdio: [input ?? 'ignore', 'ignore', 'ignore', 'ipc', 'pipe'],
  });
  const closed = new Promise((resolve) => child.once('close', resolve).on('error', resolve));
  const kill = (): boolean => child.kill('SIGKILL');
  let isOverMemory = false;
  child.stdio[ALARM_FD]?.on('data', () => (isOverMemory = true)).on('error', kill);
  deadline.addEventListener('abort', kill);
  // A message that cannot be sent means that the child has ended, which `close` tells.
  const send = (message: Start | 'next'): boolean => child.send(message, () => undefined);
  try {
    if (deadline.aborted) return 'time';
    const reports = on(child, 'message', { close: ['close'] }) as AsyncIterable<[Report]>;
    const [bytes, resultBytes] = [megabytes * MEGABYTE, resultMegabytes * MEGABYTE];
    send({ job, bytes, resultBytes, parentPid: process.pid });
    for await (const [report] of reports) {
      if ('end' in report) return report.end === 'done' ? undefined : report.end;
      yield deserialize(report.piece) as Piece;
      send('next');
    }
    if (isOverMemory || child.signalCode === 'SIGABRT' || child.exitCode === ABORTED) return 'memory';
    return deadline.aborted ? 'time' : 'unreadable';
  } finally {
    deadline.removeEventListener('abort', kill);
    kill();
    // Its memory is free before the next reader starts.
    await closed;
  }
}
