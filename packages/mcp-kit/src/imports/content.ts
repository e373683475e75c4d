import { createHash } from 'node:crypto';
import type { Row, RowBatch } from '@atrium/tabular';
import { canonicalJson, fingerprintOf } from '../calls/fingerprint.js';
import type { Reading } from './import-run.js';
import type { ImportRequest } from './request.js';

/** What a file says, apart from its name, its format and the order of its rows. */
export interface Content {
  digest: string;
  /** Apart from the digest, since a retried row may need an answer that the first import did not. */
  answers: Record<string, string>;
  batches: RowBatch[];
  /** In an order that is the same for every file with this digest. */
  rows: Row[];
}

export async function readContent(file: Reading, { options, answers }: ImportRequest): Promise<Content> {
  const batches: RowBatch[] = [];
  const printed: { row: Row; print: string }[] = [];
  for await (const batch of file.batches()) {
    batches.push(batch);
    for (const row of batch.rows) printed.push({ row, print: fingerprintOf(row.values) });
  }
  printed.sort((a, b) => (a.print < b.print ? -1 : a.print > b.print ? 1 : 0));

  // A title may be all that tells one month's payroll from the next.
  const titles = file.titles.filter((title) => !title.startsWith('sep='));
  const digest = createHash('sha256').update(canonicalJson([options, titles]));
  for (const { print } of printed) digest.update(print);
  return {
    digest: digest.digest('base64url'),
    answers: Object.fromEntries(
      Object.entries(answers)
        .filter(([parameter]) => parameter.includes(':'))
        .map(([parameter, answer]) => [fingerprintOf(parameter), fingerprintOf(answer)]),
    ),
    batches,
    rows: printed.map(({ row }) => row),
  };
}
