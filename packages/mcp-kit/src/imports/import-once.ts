import type { Sql } from '@atrium/database';
import { format, type Message } from '@atrium/messages';
import type { Row, RowBatch } from '@atrium/tabular';
import { Temporal } from '@atrium/time';
import type { Content } from './content.js';
import type { ImportRun } from './import-run.js';
import * as store from './import-store.js';
import type { ImportRequest } from './request.js';
import { messages } from './messages.js';

export interface Passes {
  /** Gives the importer these rows. */
  real(batches: RowBatch[]): Promise<ImportRun>;
  /** The same as if they were new, and with no warning or figure kept. The caller undoes its writes. */
  trial(batches: RowBatch[]): Promise<ImportRun>;
}

const accepted = ({ counts }: ImportRun): number => counts.added + counts.updated + counts.unchanged;

export function dateAndTime(moment: Date, timeZone: string): { date: Message; time: string } {
  const at = Temporal.Instant.from(moment.toISOString()).toZonedDateTimeISO(timeZone).toString();
  return { date: format.date(at), time: format.time(at) };
}

/** Imports the rows that no earlier import of the same content has taken, and remembers which those were. */
export async function importOnce(
  db: Sql,
  kind: string,
  { id, dryRun, reapply }: ImportRequest,
  content: Content,
  timeZone: string,
  passes: Passes,
): Promise<ImportRun> {
  const earlier = reapply ? [] : await store.earlierImports(db, kind, content);
  const taken = new Set(earlier.flatMap((each) => each.taken.flatMap((place) => content.rows[place] ?? [])));
  const [last] = earlier;
  const run = last ? await importRest(db, content, taken, passes) : await passes.real(content.batches);
  if (last) run.notes.unshift(messages.importedBefore(dateAndTime(last.startedAt, timeZone)));
  if (dryRun) return run;
  const places = content.rows.flatMap((row, place) => (taken.has(row) || run.reasonFor(row) ? [] : place));
  await store.rememberContent(db, id, content, places);
  return run;
}

/**
 * A trial of the whole file comes first. It shows where the records have moved on, and it rejects again a row
 * that only contradicts another, which on its own would pass.
 */
async function importRest(
  db: Sql,
  { batches }: Content,
  taken: Set<Row>,
  passes: Passes,
): Promise<ImportRun> {
  await db.$executeRaw`SAVEPOINT import_trial`;
  const trial = await passes.trial(batches);
  await db.$executeRaw`ROLLBACK TO SAVEPOINT import_trial`;

  const rest = batches.map(({ rows, rejected, progress }): RowBatch => {
    const open = rows.filter((row) => !taken.has(row));
    const refused = open.flatMap((row) => {
      const reason = trial.reasonFor(row);
      return reason ? { ...row, reason } : [];
    });
    return {
      rows: open.filter((row) => !trial.reasonFor(row)),
      rejected: [...rejected, ...refused],
      progress,
    };
  });
  const run = await passes.real(rest);

  // Some kinds count days or rates, and not rows.
  run.counts.unchanged += Math.max(0, accepted(trial) - accepted(run));
  const lines = new Set(Array.from(taken, ({ line }) => line));
  for (const { line, summary } of trial.changes) if (lines.has(line)) run.holdBack({ line }, summary);
  const changed = ({ counts }: ImportRun): number => counts.added + counts.updated;
  run.heldBack = Math.max(run.heldBack, changed(trial) - changed(run));
  for (const row of taken) {
    const reason = trial.reasonFor(row);
    if (!reason) continue;
    run.counts.unchanged++;
    run.noteOn(row, messages.noLongerPossible({ reason }));
  }
  return run;
}
