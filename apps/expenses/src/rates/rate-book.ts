import { Temporal, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { Recalculation } from '../corrections/recalculation.js';
import type { Context } from '../db.js';
import { OLDEST_RATE_DAYS } from '../pricing/exchanges.js';
import { lockPricing } from '../pricing/lock.js';
import { warnOfJumps } from './jumps.js';
import { logWrites, unlogImport, WITHDRAWABLE_DAYS } from './rate-log.js';
import { refuse } from './refusals.js';
import { type NewRate, type RateChange, storeRates } from './store-rates.js';

/** Every change of exchange rates passes through here. Call it with `lockPricing` held. */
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
    await lockPricing(context.db);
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
