import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { askReader, ReaderFailure } from '@atrium/readers';
import { cleanText } from '@atrium/tabular';
import { messages } from '../messages.js';
import type { Block } from '../passages.js';
import { refuse } from '../refusals.js';
import { MOST } from './limits.js';
import type { Job, ReadResult } from './reader.js';

const READER = new URL('reader.js', import.meta.url);
const MOST_SECONDS = 60;

/** The parsers run in a reader's process. So the server never loads them, and no file can hold it up. */
export async function readBlocks(job: Job, owner: string): Promise<Block[]> {
  const result = await askReader<ReadResult>(READER, job, { owner, limits: { seconds: MOST_SECONDS } }).catch(
    (error: unknown) => {
      if (!(error instanceof ReaderFailure) || error.problem === 'busy') throw error;
      if (error.problem === 'unreadable') throw refuse.unreadable({ format: job.format.toUpperCase() });
      throw new Refusal({ code: 'document_too_large', reason: error.reason, nextStep: messages.split() });
    },
  );
  if (result === 'locked') throw refuse.locked();
  if (result === 'too_long') {
    throw refuse.tooLong({
      characters: format.number(MOST.characters),
      blocks: format.number(MOST.blocks),
      pages: format.number(MOST.pages),
    });
  }
  return result.map((block) => ({ ...block, text: cleanText(block.text) })).filter(({ text }) => text !== '');
}
