// Measures the reading of receipts: npm run eval:receipts -- <folder>
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Decimal } from '@atrium/money';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { readFile } from './read-file.js';

const FIELDS = ['amount', 'currency', 'date'] as const;
/** A field that is left out is not measured, and null means that blank is right. */
const labelSchema = z.object({
  file: z.string(),
  amount: z
    .string()
    .regex(/^\d+(\.\d+)?$/)
    .nullish(),
  currency: z.string().nullish(),
  date: z.iso.date().nullish(),
});

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npm run eval:receipts -- <folder with receipts and labels.jsonl>');
  process.exit(2);
}

const counts: Record<string, { right: number; blank: number; wrong: number }> = {};
const seconds: number[] = [];
for (const line of readFileSync(join(folder, 'labels.jsonl'), 'utf8')
  .split('\n')
  .filter((each) => each.trim())) {
  const label = labelSchema.parse(JSON.parse(line));
  const extension = extname(label.file).slice(1).toLowerCase();
  const mediaType = extension === 'pdf' ? 'application/pdf' : `image/${extension}`;
  const started = performance.now();
  const { facts, problem } = await readFile(
    { mediaType, bytes: readFileSync(join(folder, label.file)) },
    { today: Temporal.Now.plainDateISO() },
    'measure',
  );
  seconds.push((performance.now() - started) / 1000);
  for (const field of FIELDS) {
    const [expected, found = null] = [label[field], facts[field]];
    if (expected === undefined) continue;
    const isRight =
      field === 'amount' && expected && found ? new Decimal(expected).eq(found) : expected === found;
    const outcome = isRight ? 'right' : found ? 'wrong' : 'blank';
    (counts[`${extension === 'pdf' ? 'PDF' : 'photo'} ${field}`] ??= { right: 0, blank: 0, wrong: 0 })[
      outcome
    ]++;
    if (!isRight) console.log(`${label.file}: ${field} is ${found ?? problem ?? 'blank'}, not ${expected}`);
  }
}
console.table(counts);
seconds.sort((a, b) => a - b);
console.log(
  `Seconds for a file: median ${seconds[seconds.length >> 1]?.toFixed(1)}, most ${seconds.at(-1)?.toFixed(1)}`,
);
process.exit();
