import { Refusal } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { askReader, ReaderFailure } from '@atrium/readers';
import { cleanText } from '@atrium/tabular';
import { messages } from '../messages.js';
import type { Block } from '../passages.js';
import { MOST } from './limits.js';
import type { ReadResult, Job } from './reader.js';

const READER = new URL('reader.js', import.meta.url);
const MOST_SECONDS = 60;

const tooLarge = (reason: Message): Refusal =>
  new Refusal({ code: 'document_too_large', reason, nextStep: messages.split() });

const unreadable = (reason: Message): Refusal =>
  new Refusal({ code: 'unreadable_file', reason, nextStep: messages.saveAgain() });

/** The parsers run in a reader's process. So the server never loads them, and no file can hold it up. */
export async function readBlocks(job: Job, owner: string): Promise<Block[]> {
  const answer = await askReader<ReadResult>(READER, job, { owner, limits: { seconds: MOST_SECONDS } }).catch(
    (error: unknown) => {
      if (!(error instanceof ReaderFailure) || error.problem === 'busy') throw error;
      throw error.problem === 'unreadable'
        ? unreadable(messages.unreadable({ format: job.format.toUpperCase() }))
        : tooLarge(error.reason);
    },
  );
  if (answer === 'locked') throw unreadable(messages.locked());
  if (answer === 'too_long') {
    throw tooLarge(
      messages.tooLong({
        characters: format.number(MOST.characters),
        blocks: format.number(MOST.blocks),
        pages: format.number(MOST.pages),
      }),
    );
  }
  return answer.map((block) => ({ ...block, text: cleanText(block.text) })).filter(({ text }) => text !== '');
}
