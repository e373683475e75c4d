import { Temporal, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { lockBasis } from '../figures/basis.js';
import { Recalculation } from '../figures/recalculation.js';
import { warnOfJumps } from './jumps.js';
import { logWrites, unlogImport, WITHDRAWABLE_DAYS } from './rate-log.js';
import { OLDEST_RATE_DAYS } from './rates.js';
import { type NewRate, type RateChange, storeRates } from './store-rates.js';
import { refuse } from './refusals.js';

/** Every change of exchange rates passes through here. Call it with the basis locked. */
@Injectable()
export class RateBook {
  constructor(private readonly recalculation: Recalculation) {}

  /** Takes each pair and date once. Returns how many claims come to a new amount. */
  async write(context: Context, given: RateChange[], importId: string | null = null): Promise<number> {
    const changes = given.filter(({ rate, before }) => rate !== before);
    await warnOfJumps(context, changes);
    await logWrites(context, given, importId);
    return this.apply(context, changes);
  }

  /** Returns how many rates are removed or put back. */
  async withdraw(context: Context, importId: string, stored: number): Promise<number> {
    await lockBasis(context.db);
    const changes = await unlogImport(context.db, importId);
    if (!changes && stored === 0) return 0;
    if (!changes) throw refuse.notWithdrawable({ days: WITHDRAWABLE_DAYS });
    await this.apply(context, changes);
    return changes.length;
  }

  private async apply(context: Context, changes: NewRate[]): Promise<number> {
    const dates = [...new Set(changes.map(({ date }) => date))].toSorted();
    const [first, last] = [dates[0], dates.at(-1)];
    if (!first || !last) return 0;
    const lastUse = toDateColumn(Temporal.PlainDate.from(last).add({ days: OLDEST_RATE_DAYS }));
    const paid = { rateDate: { not: null }, spentOn: { gte: toDateColumn(first), lte: lastUse } };
    const corrections = await this.recalculation.around(context, { cause: 'rate', paid }, () =>
      storeRates(context.db, changes),
    );
    return corrections.filter(
      ({ before, after }) => after.homeAmount && after.homeAmount !== before.homeAmount,
    ).length;
  }
}
