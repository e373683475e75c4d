import type { ReceiptFile } from './extract/job.js';
import { runJob } from './extract/run-job.js';
import type { Situation } from './parse/read-receipt.js';
import { type Proposal, Tally } from './tally.js';

/** What a receipt says, as a proposal for its owner to check. */
export async function readFile({ mediaType, bytes }: ReceiptFile, situation: Situation): Promise<Proposal> {
  const tally = new Tally(situation);
  await runJob({ task: 'read', mediaType, bytes }, (finding) => tally.add(finding));
  return tally.proposal;
}
