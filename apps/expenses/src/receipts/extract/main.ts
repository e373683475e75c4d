// The process that does one job. It loads only the libraries that the file needs.
import { serveReader } from '@atrium/readers/child';
import type { Sharp } from 'sharp';
import type { Finding, Job } from './job.js';

const SHOWN = { width: 3000, height: 3000, fit: 'inside', withoutEnlargement: true } as const;

async function* readingsOf(picture: Sharp): AsyncGenerator<Finding> {
  const { recognise } = await import('./ocr.js');
  for await (const reading of recognise(picture)) yield { kind: 'reading', ...reading };
}

async function* findingsOf({ task, mediaType, bytes }: Job): AsyncGenerator<Finding> {
  if (mediaType === 'application/pdf') {
    const { Pdf } = await import('./pdf.js');
    const pdf = await Pdf.open(bytes);
    if (task === 'text') {
      const [invoice, text] = [await pdf.eInvoice(), await pdf.text()];
      yield invoice ? { kind: 'e-invoice', invoice, text } : { kind: 'reading', text };
      return;
    }
    const scan = await pdf.scan();
    if (scan) yield* readingsOf(scan);
    return;
  }
  const { openPhoto } = await import('./photo.js');
  const photo = await openPhoto(bytes, mediaType);
  if (!photo) yield { kind: 'problem', problem: 'too_large' };
  else if (task === 'show') yield { kind: 'jpeg', bytes: await photo.resize(SHOWN).jpeg().toBuffer() };
  else yield* readingsOf(photo);
}

await serveReader(findingsOf);
