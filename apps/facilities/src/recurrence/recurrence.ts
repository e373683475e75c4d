import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { RRuleTemporal } from 'rrule-temporal';
import { FURTHEST_DAYS, isAfter, type Period } from '../rooms/period.js';
import { refuse as roomRefusals } from '../rooms/refusals.js';
import { refuse } from './refusals.js';

const listOf = (item: string): RegExp => new RegExp(`^(${item})(,(${item}))*$`);
const DAY = '(MO|TU|WE|TH|FR|SA|SU)';
const DAY_OF_MONTH = '[+-]?([1-9]|[12]\\d|3[01])';

/** The parts of RFC 5545 that choose days. The library passes over a wrong value, so they are checked here. */
const PARTS = new Map([
  ['FREQ', /^(DAILY|WEEKLY|MONTHLY|YEARLY)$/],
  ['INTERVAL', /^[1-9]\d{0,2}$/],
  ['COUNT', /^[1-9]\d*$/],
  ['UNTIL', /^\d{8}(T\d{6}Z?)?$/],
  ['BYDAY', listOf(`([+-]?[1-5])?${DAY}`)],
  ['BYMONTHDAY', listOf(DAY_OF_MONTH)],
  ['BYMONTH', listOf('[1-9]|1[0-2]')],
  ['BYSETPOS', listOf(DAY_OF_MONTH)],
  ['WKST', new RegExp(`^${DAY}$`)],
]);

function readParts(rule: string): Map<string, string> {
  const parts = new Map<string, string>();
  const bare = rule
    .toUpperCase()
    .replaceAll(' ', '')
    .replace(/^RRULE:/, '');
  for (const part of bare.split(';').filter(Boolean)) {
    const [name = ''] = part.split('=');
    const value = part.slice(name.length + 1);
    if (parts.has(name) || !PARTS.get(name)?.test(value)) throw refuse.badPart({ part });
    parts.set(name, value);
  }
  if (!parts.has('FREQ')) throw refuse.badPart({ part: rule });
  // "The second Monday" has a meaning only within a month or a year.
  if (/DAILY|WEEKLY/.test(parts.get('FREQ') ?? '') && /\d/.test(parts.get('BYDAY') ?? ''))
    throw refuse.badPart({ part: `BYDAY=${parts.get('BYDAY')}` });
  // With `missing`, a conversation keeps the rest of the request, and asks.
  if (!parts.has('COUNT') && !parts.has('UNTIL')) throw refuse.endless({}, { missing: ['repeat'] });
  return parts;
}

function lastStart(until: string, timeZone: string): Temporal.ZonedDateTime {
  try {
    if (until.endsWith('Z')) return Temporal.Instant.from(until).toZonedDateTimeISO(timeZone);
    return Temporal.PlainDateTime.from(until.includes('T') ? until : `${until}T235959`).toZonedDateTime(
      timeZone,
    );
  } catch {
    throw refuse.badPart({ part: `UNTIL=${until}` });
  }
}

/** The same time of day and the same length, whatever the clocks have done in between. */
export function onDay({ start, end }: Period, day: Temporal.PlainDate): Period {
  if (day.equals(start.toPlainDate())) return { start, end };
  const moved = day.toZonedDateTime({ timeZone: start.timeZoneId, plainTime: start.toPlainTime() });
  return { start: moved, end: moved.add({ milliseconds: end.epochMilliseconds - start.epochMilliseconds }) };
}

/** A day-long booking reaches into the next one when the clocks go forward. */
export function requireApart(periods: Period[]): void {
  if (periods.some(({ start }, index) => isAfter(periods[index - 1]?.end ?? start, start)))
    throw refuse.datesOverlap();
}

/** The periods that an RRULE gives, from `first` on and in its zone. */
export function expand(rule: string, first: Period): Period[] {
  const parts = readParts(rule);
  const [count, until] = [Number(parts.get('COUNT') ?? Infinity), parts.get('UNTIL')];
  const horizon = first.start.add({ days: FURTHEST_DAYS });
  const last = until ? lastStart(until, first.start.timeZoneId) : horizon;
  const midnight = (moment: Temporal.ZonedDateTime): Temporal.ZonedDateTime =>
    moment.toPlainDate().toZonedDateTime('UTC');

  // The library only picks days, and never looks past the horizon, so no rule can keep it busy.
  const pattern = [...parts].filter(([name]) => name !== 'COUNT' && name !== 'UNTIL');
  const periods = new RRuleTemporal({
    rruleString: pattern.map((part) => part.join('=')).join(';'),
    dtstart: midnight(first.start),
    until: midnight(horizon),
  })
    .all()
    .slice(0, count)
    .map(({ year, month, day }) => onDay(first, new Temporal.PlainDate(year, month, day)))
    .filter(({ start }) => !isAfter(start, last));

  if (periods.length === 0) throw refuse.noDates();
  if (periods.length < count && !isAfter(horizon, last))
    throw roomRefusals.tooFarAhead({ days: FURTHEST_DAYS });
  requireApart(periods);
  return periods;
}

export const dayOf = ({ start }: Period): string => start.toPlainDate().toString();

export function without(periods: Period[], days: string[]): Period[] {
  if (days.length === 0) return periods;
  const dates = new Set(periods.map(dayOf));
  const stray = days.find((day) => !dates.has(day));
  if (stray) throw refuse.notInSeries({ date: format.date(stray) });
  const kept = periods.filter((period) => !days.includes(dayOf(period)));
  if (kept.length === 0) throw refuse.allSkipped();
  return kept;
}
