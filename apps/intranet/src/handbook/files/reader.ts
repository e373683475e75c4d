// The process that reads one document: see `readBlocks`.
import { serveReader } from '@atrium/readers/child';
import type { Block } from '../passages.js';
import { MOST, TooLong } from './limits.js';

export type Job =
  { format: 'markdown' | 'html'; text: string } | { format: 'docx' | 'pdf'; bytes: Uint8Array };
export type ReadResult = Block[] | 'locked' | 'too_long';

const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n|[ -].*\n)+---\n/;

async function htmlOf(job: Job): Promise<string> {
  if ('text' in job)
    return job.format === 'html'
      ? job.text
      : (await import('marked')).marked.parse(job.text.replace(FRONT_MATTER, ''));
  const { default: mammoth } = await import('mammoth');
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(job.bytes) },
    {
      styleMap: ["p[style-name='Title'] => h1:fresh"],
      convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
    },
  );
  return value;
}

async function blocksOf(job: Job): Promise<Block[]> {
  if (job.format === 'pdf') return (await import('./pdf.js')).pdfBlocks(job.bytes);
  return (await import('./html.js')).htmlBlocks(await htmlOf(job));
}

await serveReader(async function* (job: Job): AsyncGenerator<ReadResult> {
  try {
    const blocks = await blocksOf(job);
    const characters = blocks.reduce((sum, { text }) => sum + text.length, 0);
    yield characters > MOST.characters || blocks.length > MOST.blocks ? 'too_long' : blocks;
  } catch (error) {
    if (error instanceof TooLong) yield 'too_long';
    else if (error instanceof Error && error.name === 'PasswordException') yield 'locked';
    else throw error;
  }
});
