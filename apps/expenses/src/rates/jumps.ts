import { format, type Message } from '@atrium/messages';
import { unitRate } from '@atrium/money';
import type { Context, Db } from '../db.js';
import { daysBetween, exchangesFor } from '../pricing/exchanges.js';
import { messages } from './messages.js';
import { keyOf, type Rate, type RateChange } from './store-rates.js';

/** Within a month, few currencies move by a tenth. Within a year, few double. */
const NEAR = { days: 31, factor: 1.1 };
const FAR = { days: 366, factor: 2 };
const MOST_WARNINGS = 5;

interface Point extends Rate {
  /** Set on a rate that is being written. */
  before?: string | null;
}

interface Jump {
  point: Point;
  neighbour: Point;
}

const isNew = ({ before }: Point): boolean => before !== undefined;
const pairOf = ({ base, quote }: Point): string => (base < quote ? base + quote : quote + base);

/** Floating point is exact enough to tell a jump. */
function priceOf(base: string, point: Point): number {
  return point.base === base ? Number(point.rate) : 1 / Number(point.rate);
}

function isJump({ point, neighbour }: Jump): boolean {
  const days = daysBetween(point, neighbour);
  const ratio = Number(point.rate) / priceOf(point.base, neighbour);
  return days <= FAR.days && Math.max(ratio, 1 / ratio) > (days <= NEAR.days ? NEAR : FAR).factor;
}

function inWords({ point, neighbour }: Jump): Message {
  const { base, quote } = point;
  const price = priceOf(base, neighbour);
  const usual = neighbour.base === base ? neighbour.rate : unitRate(neighbour.rate, '1');
  return messages.jump({
    base,
    rate: format.money(point.rate, quote),
    date: format.date(point.date),
    usual: format.money(usual, quote),
    usualDate: format.date(neighbour.date),
    inverted: Math.abs(Number(point.rate) * price - 1) < NEAR.factor - 1,
  });
}

/** Each pair's rates around the new ones, quoted either way round, by date. */
async function seriesAround(db: Db, points: Point[], changes: RateChange[]): Promise<Point[][]> {
  const dates = [...new Set(points.map(({ date }) => date))].toSorted();
  const currencies = [...new Set(points.flatMap(({ base, quote }) => [base, quote]))];
  const stored = await db.$queryRaw<Point[]>`
    SELECT base, quote, date::text, trim_scale(rate)::text AS rate FROM rates
    WHERE base = ANY(${currencies}) AND quote = ANY(${currencies})
      AND date BETWEEN ${dates[0]}::date - ${FAR.days}::int AND ${dates.at(-1)}::date + ${FAR.days}::int
    ORDER BY base, quote, date`;
  const replaced = new Set(changes.filter(({ before }) => before !== null).map(keyOf));
  const all = [...stored.filter((point) => !replaced.has(keyOf(point))), ...points];
  return [...Map.groupBy(all, pairOf).values()].map((series) =>
    series.toSorted((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date))),
  );
}

async function jumpsAmong(db: Db, points: Point[], changes: RateChange[]): Promise<Jump[]> {
  const jumps: Jump[] = [];
  const unanchored: Point[] = [];
  for (const series of await seriesAround(db, points, changes)) {
    let isAnchored = false;
    for (const [index, point] of series.entries()) {
      if (!isNew(point)) continue;
      const [previous, next] = [series[index - 1], series[index + 1]];
      // The next one, if it is new too, is compared with this one in its own turn.
      const neighbours = [previous, next && isNew(next) ? undefined : next].filter(
        (each) => each !== undefined,
      );
      const neighbour = neighbours.find((each) => isJump({ point, neighbour: each }));
      if (neighbour) jumps.push({ point, neighbour });
      isAnchored ||= neighbours.some((each) => !isNew(each) && daysBetween(point, each) <= NEAR.days);
    }
    const latest = series.findLast(isNew);
    if (latest && !isAnchored && !jumps.some(({ point }) => point === latest)) unanchored.push(latest);
  }
  // New rates that only agree with each other are held against what the pair costs so far, also by a cross rate.
  const wanted = unanchored.map((point) => ({ point, from: point.base, to: point.quote, date: point.date }));
  for (const [{ point }, { from, to, date }] of await exchangesFor(db, wanted)) {
    const neighbour = { base: point.base, quote: point.quote, date, rate: unitRate(from, to) };
    if (isJump({ point, neighbour })) jumps.push({ point, neighbour });
  }
  return jumps.toSorted((a, b) => keyOf(b.point).localeCompare(keyOf(a.point)));
}

/** Warns of rates that look mistyped, the latest first. Call it before they are stored. */
export async function warnOfJumps(context: Context, changes: RateChange[]): Promise<void> {
  const points = changes.filter((change): change is RateChange & Point => change.rate !== null);
  if (points.length === 0) return;
  const jumps = await jumpsAmong(context.db, points, changes);
  for (const jump of jumps.slice(0, MOST_WARNINGS)) context.warn(inWords(jump));
  if (jumps.length > MOST_WARNINGS) context.warn(messages.moreJumps({ count: jumps.length - MOST_WARNINGS }));

  const tomorrow = context.now.toPlainDate().add({ days: 1 }).toString();
  const early = points.find(({ date }) => date > tomorrow);
  if (early) context.warn(messages.notYet({ date: format.date(early.date) }));
}
