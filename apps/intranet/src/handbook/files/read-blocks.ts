import { fork } from 'node:child_process';
import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { cleanText } from '@atrium/tabular';
import { messages } from '../messages.js';
import type { Block } from '../passages.js';
import type { Answer, Job } from './reader.js';

const LIMITS = { characters: 1_000_000, seconds: 60, megabytes: 512 };

const tooLarge = (): Refusal =>
  new Refusal({
    code: 'document_too_large',
    reason: messages.tooLong({ ...LIMITS, characters: format.number(LIMITS.characters) }),
    nextStep: messages.split(),
  });

/** Undefined if the reader ran out of time or memory. */
function askReader(job: Job): Promise<Answer | undefined> {
  const child = fork(new URL('reader.js', import.meta.url), {
    execArgv: [`--max-old-space-size=${LIMITS.megabytes}`],
    env: {},
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: LIMITS.seconds * 1000,
    killSignal: 'SIGKILL',
  });
  return new Promise<Answer | undefined>((resolve, reject) => {
    child
      .once('message', resolve)
      .once('close', () => resolve(undefined))
      .on('error', reject)
      .send(job);
  }).finally(() => child.kill('SIGKILL'));
}

/** The parsers run in a short-lived process. So the server never loads them, and no file can hold it up. */
export async function readBlocks(job: Job): Promise<Block[]> {
  const answer = await askReader(job);
  if (!answer) throw tooLarge();
  if ('problem' in answer) {
    const reason =
      answer.problem === 'locked'
        ? messages.locked()
        : messages.unreadable({ format: job.format.toUpperCase() });
    throw new Refusal({ code: 'unreadable_file', reason, nextStep: messages.saveAgain() });
  }
  if (answer.blocks.reduce((sum, { text }) => sum + text.length, 0) > LIMITS.characters) throw tooLarge();
  return answer.blocks
    .map((block) => ({ ...block, text: cleanText(block.text) }))
    .filter(({ text }) => text !== '');
}
