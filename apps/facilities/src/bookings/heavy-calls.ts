import type { Context } from '../db.js';

/** More dates than a weekly series can have. */
const HEAVY_FROM = 60;

export function markIfHeavy(context: Context, dates: readonly unknown[]): void {
  context.isHeavy ||= dates.length >= HEAVY_FROM;
}
