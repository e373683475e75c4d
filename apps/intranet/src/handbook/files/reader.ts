import type { Block } from '../passages.js';

// The entry of a process of its own: see `readBlocks`.

export type Job =
  { format: 'markdown' | 'html'; text: string } | { format: 'docx' | 'pdf'; bytes: Uint8Array };
export type Answer = { blocks: Block[] } | { problem: 'unreadable' | 'locked' };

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

async function read(job: Job): Promise<Answer> {
  try {
    if (job.format === 'pdf')
      return { blocks: await (await import('./pdf.js')).pdfBlocks(new Uint8Array(job.bytes)) };
    return { blocks: (await import('./html.js')).htmlBlocks(await htmlOf(job)) };
  } catch (error) {
    return {
      problem: error instanceof Error && error.name === 'PasswordException' ? 'locked' : 'unreadable',
    };
  }
}

process.once('message', (job: Job) => void read(job).then((answer) => process.send?.(answer)));
