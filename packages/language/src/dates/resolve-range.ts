import { dayParts, namesDay, type Parts, type TimePhrase } from './parts.js';
import { type Days, isBefore, oneDay } from './periods.js';
import { type DayOptions, resolveDays } from './resolve-days.js';

/** "3 to 5 March" and "Monday to Wednesday next week" say once what holds for both ends. */
function inherit(from: Parts, to: Parts): Parts {
  if (!namesDay(from)) return from.clock || from.dayPart ? dayParts(to) : { dayShift: 0 };
  if (from.period ?? from.pick ?? from.year ?? from.now ?? from.dayShift !== undefined) return from;
  const parts = { ...from };
  if (to.period && (from.weekday ?? from.day ?? from.month)) parts.period = to.period;
  if (from.day !== undefined && from.month === undefined && to.month !== undefined)
    parts.month = from.day > (to.day ?? 31) ? to.month - 1 || 12 : to.month;
  if (to.year !== undefined && (parts.month ?? parts.nth) !== undefined)
    parts.year = to.year - ((parts.month ?? 0) > (to.month ?? 12) ? 1 : 0);
  return parts;
}

/** The first and the last days of a range. The last is sought from the first onwards. */
export function resolveEnds(
  { from, to = {}, listed }: TimePhrase,
  options: DayOptions,
): [Days, Days] | undefined {
  const opening = inherit(from, to);
  const endsFrom = (first: Days | undefined): [Days, Days] | undefined => {
    if (!first) return undefined;
    if (!namesDay(to) || (!namesDay(from) && (from.clock ?? from.dayPart))) return [first, first];
    const closing = to.year && to.day && !to.month ? { ...to, month: first.start.month } : to;
    const last = resolveDays(closing, { ...options, base: first.start, direction: 'future' });
    if (!last || (isBefore(last.start, first.start) && !isBefore(first.start, last.end))) return undefined;
    return listed && !first.end.equals(last.start) ? undefined : [first, last];
  };
  if (!namesDay(opening)) return endsFrom(oneDay(options.base));
  // A range of dates that is under way is meant, rather than next year's; so is one that ends today.
  if (opening.month !== undefined || to.now || to.dayShift === 0) {
    const begun = endsFrom(resolveDays(opening, { ...options, direction: 'past' }));
    if (begun && isBefore(options.today, begun[1].end)) return begun;
  }
  return endsFrom(resolveDays(opening, options));
}
