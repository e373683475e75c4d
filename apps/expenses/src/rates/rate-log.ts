import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import type { Context, Db } from '../db.js';
import type { NewRate, RateChange } from './store-rates.js';

export const WITHDRAWABLE_DAYS = 90;

const beforeSchema = z.record(z.string(), z.string().nullable());

/** Notes what stood before each rate that was given, even an unchanged one: it now rests on this write too. */
export async function logWrites(
  { db, now }: Context,
  given: RateChange[],
  importId: string | null,
): Promise<void> {
  await db.rateWrite.deleteMany({
    where: { at: { lt: toTimeColumn(now.subtract({ days: WITHDRAWABLE_DAYS })) } },
  });
  const pairs = Map.groupBy(given, ({ base, quote }) => base + quote);
  await db.rateWrite.createMany({
    data: [...pairs].map(([pair, rates]) => ({
      importId,
      pair,
      at: toTimeColumn(now),
      before: Object.fromEntries(rates.map(({ date, before }) => [date, before])),
    })),
  });
}

/**
 * Takes an import out of the log, and returns the changes that leave the rates as if it had never been made.
 * Undefined if the log does not hold it.
 */
export async function unlogImport(db: Db, importId: string): Promise<NewRate[] | undefined> {
  const writes = await db.rateWrite.findMany({ where: { importId }, orderBy: { id: 'asc' } });
  if (writes.length === 0) return undefined;
  const restored: NewRate[] = [];
  for (const { id, pair, before } of writes) {
    const earlier = new Map(Object.entries(beforeSchema.parse(before)));
    // A later write of the same date keeps its rate, and inherits what stood before this one.
    for (const later of await db.rateWrite.findMany({
      where: { pair, id: { gt: id } },
      orderBy: { id: 'asc' },
    })) {
      const own = beforeSchema.parse(later.before);
      const shared = [...earlier].filter(([date]) => date in own);
      if (shared.length === 0) continue;
      await db.rateWrite.update({
        where: { id: later.id },
        data: { before: { ...own, ...Object.fromEntries(shared) } },
      });
      for (const [date] of shared) earlier.delete(date);
    }
    const [base, quote] = [pair.slice(0, 3), pair.slice(3)];
    const stored = await db.$queryRaw<{ date: string; rate: string }[]>`
      SELECT date::text, trim_scale(rate)::text AS rate FROM rates WHERE base = ${base} AND quote = ${quote}`;
    const present = new Map(stored.map(({ date, rate }) => [date, rate]));
    for (const [date, rate] of earlier)
      if (rate !== (present.get(date) ?? null)) restored.push({ base, quote, date, rate });
  }
  await db.rateWrite.deleteMany({ where: { importId } });
  return restored;
}
