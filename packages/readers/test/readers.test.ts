import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from '@atrium/testing';
import { askReader, type ReaderLimits, runReader } from '../src/index.js';
import { Turns } from '../src/turns.js';

const SCRIPT = new URL('reader.mjs', import.meta.url);

const run = (task: string, limits?: Partial<ReaderLimits>) =>
  Array.fromAsync(runReader(SCRIPT, { task }, { owner: 'anna', limits }));

/** An orphan that nobody has reaped yet is still listed. */
function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test.each([
  ['buffers', 'memory', 'over 200 MB of memory'],
  ['heap', 'memory', 'over 200 MB of memory'],
  ['wasm', 'memory', 'over 200 MB of memory'],
  ['chatter', 'result', 'over 1 MB'],
  ['throw', 'unreadable', 'damaged'],
  ['crash', 'unreadable', 'damaged'],
])('a reader that does %s fails with the reason', async (task, problem, words) => {
  const failure = await run(task, { megabytes: 200, resultMegabytes: 1 }).catch((error) => error);
  expect(failure.problem).toBe(problem);
  expect(failure.reason('en')).toContain(words);
});

test('a reader that is stuck is ended at its time limit', async () => {
  await expect(run('spin', { seconds: 1 })).rejects.toMatchObject({ problem: 'time', code: 'too_slow' });
});

test("a reader sees none of its parent's environment, and ends once it is asked no more", async () => {
  const { pid, variables } = await askReader<{ pid: number; variables: string[] }>(
    SCRIPT,
    {},
    { owner: 'anna' },
  );
  expect(variables.filter((name) => /^(ATRIUM|TEST)_/.test(name))).toEqual([]);
  expect(isRunning(pid)).toBe(false);
});

test('a reader that is stuck does not outlive a parent that is killed', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'atrium-test-'));
  const job = { task: 'spin', pidFile: join(folder, 'pid') };
  const code = `import('${new URL('../dist/index.js', import.meta.url).href}').then(({ askReader }) =>
    askReader(new URL('${SCRIPT.href}'), ${JSON.stringify(job)}, { owner: '' }))`;
  const parent = spawn(process.execPath, ['--eval', code]);
  try {
    const pid = () => Number(readFileSync(job.pidFile, 'utf8'));
    await eventually(() => expect(pid()).toBeGreaterThan(0));
    parent.kill('SIGKILL');
    await eventually(() => expect(isRunning(pid())).toBe(false));
  } finally {
    parent.kill('SIGKILL');
    rmSync(folder, { recursive: true });
  }
});

test('a wait that counts ends with the time limit', async () => {
  const holders = [1, 2].map(() => runReader(SCRIPT, {}, { owner: 'anna' }));
  try {
    await Promise.all(holders.map((holder) => holder.next()));
    const ask = (seconds: number) =>
      askReader(SCRIPT, {}, { owner: 'anna', limits: { seconds }, countsWait: true }).catch(
        ({ problem }) => `${problem} after ${seconds} s`,
      );
    expect(await Promise.race([ask(2), ask(1)])).toBe('busy after 1 s');
  } finally {
    await Promise.all(holders.map((holder) => holder.return(undefined)));
  }
});

describe('turns', () => {
  const { signal } = new AbortController();

  test('one person can take neither the last place nor the whole queue', async () => {
    const turns = new Turns({ atOnce: 3, waiting: 3, waitingEach: 2 });
    const started: string[] = [];
    const take = (owner: string) =>
      turns.take(owner, signal).then((end) => {
        started.push(end ? owner : `no ${owner}`);
        return end;
      });
    const [first] = Array.from({ length: 5 }, () => take('anna'));
    await take('ben');
    const waiting = take('cleo');
    await take('dan');
    (await first)?.();
    await waiting;
    expect(started).toEqual(['anna', 'anna', 'no anna', 'ben', 'no dan', 'cleo']);
  });

  test('who gives up waiting leaves the queue', async () => {
    const turns = new Turns({ atOnce: 1, waiting: 1, waitingEach: 1 });
    const end = await turns.take('anna', signal);
    expect(await turns.take('ben', AbortSignal.timeout(1))).toBeUndefined();
    const next = turns.take('cleo', signal);
    end?.();
    expect(await next).toBeDefined();
  });
});
