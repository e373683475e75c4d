import type { ReceiptFile } from './extract/job.js';
import { findingsIn, MOST_SECONDS } from './findings.js';
import type { Situation } from './parse/read-receipt.js';
import { type Proposal, Evidence } from './evidence.js';

/** What a receipt says, as a proposal for its owner to check. */
export async function readFile(
  { mediaType, bytes }: ReceiptFile,
  situation: Situation,
  owner: string,
): Promise<Proposal> {
  const evidence = new Evidence(situation);
  const until = performance.now() + MOST_SECONDS * 1000;
  // A PDF's text needs far less memory than OCR, so one that inflates is stopped sooner in a reader of its own.
  for (const task of mediaType === 'application/pdf' ? (['text', 'ocr'] as const) : (['ocr'] as const)) {
    const seconds = Math.max(0, Math.round((until - performance.now()) / 1000));
    for await (const finding of findingsIn({ task, mediaType, bytes }, owner, seconds))
      if (evidence.add(finding) === 'enough') return evidence.proposal;
  }
  return evidence.proposal;
}
