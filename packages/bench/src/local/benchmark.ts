import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Turn, turnSchema } from '@atrium/contracts';
import type { HostClient, TestCompany } from '@atrium/testing';
import type { Benchmark, Ratios } from '../compare.js';
import { rounded } from '../figures.js';
import { EVERY_APP } from '../rig.js';

const POLL_MS = 500;
const ACCOUNTS = ['employee', 'manager'];
const MESSAGES = [
  'How many days of leave do I have left?',
  'How much annual leave have I got?',
  'Book me a room for six tomorrow at 3pm',
  'Show my attendance for last week',
  'Which of my expense claims are still open?',
];

async function untilLoaded(company: TestCompany): Promise<void> {
  while (!/The model .* is ready\./.test(company.log('host'))) {
    const failure = /The model .* could not be set up \(.*\)/.exec(company.log('host'));
    if (failure) throw new Error(failure[0]);
    await sleep(POLL_MS);
  }
}

/** As a stream, since `fetch` waits only five minutes for a whole answer. */
async function turnOf(client: HostClient, message: string): Promise<Turn> {
  for await (const { event, data } of client.stream('/api/chat', { message }))
    if (event === 'turn') return turnSchema.parse(data);
  throw new Error('The turn did not end');
}

export const local: Benchmark = {
  description: 'whole turns with a GGUF file, each followed by node-llama-cpp alone on as many tokens',
  async run(rig, { file, rounds }): Promise<Ratios> {
    if (!file) {
      console.log('Left out: it needs a model, as in `npm run bench -- local model.gguf`.');
      return {};
    }
    const threads = process.env.ATRIUM_MODEL_THREADS;
    const company = await rig.company(EVERY_APP, {
      ATRIUM_MODEL: `local:${resolve(file)}`,
      ATRIUM_MODEL_THREADS: threads,
      ATRIUM_MODEL_TIMEOUT: '3600',
      ATRIUM_QUICK_PATH: 'off',
    });
    const { Library } = await import('./library.js');
    const library = rig.use(await Library.load(file, Number(threads) || undefined, availableParallelism()));
    await untilLoaded(company);

    const rows = [];
    const total = { ours: 0, alone: 0 };
    for (let round = 0; round < rounds; round++) {
      const client = await company.signIn(ACCOUNTS[round % ACCOUNTS.length] ?? '');
      const startedAt = performance.now();
      const { usage, steps } = await turnOf(client, MESSAGES[round % MESSAGES.length] ?? '');
      const ours = (performance.now() - startedAt) / 1000;
      if (!usage?.calls) throw new Error('The model did not answer');

      const { calls, inputTokens, cachedTokens: cached, outputTokens: written } = usage;
      const read = inputTokens - cached;
      const tools = steps.map(({ tool }) => tool).join(', ') || 'no tool';
      console.log(`Turn ${round + 1} of ${rounds}: ${tools}; ${read} tokens read in ${rounded(ours)} s`);
      // As one call, which ends as deep in the context as the turn's calls did on average.
      const depth = Math.max(0, Math.round(inputTokens / calls) - read);
      const alone = await library.secondsFor({ cached: depth, read, written });
      rows.push({
        calls,
        cached,
        read,
        written,
        'Atrium, s': rounded(ours),
        'library, s': rounded(alone),
        'ours ÷ this': rounded(ours / alone),
      });
      total.ours += ours;
      total.alone += alone;
    }
    console.table(rows);
    const ratio = rounded(total.ours / total.alone);
    console.log(`In all, Atrium took ${ratio} times as long as the library alone.`);
    return { library: ratio };
  },
};
