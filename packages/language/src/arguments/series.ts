import type { Arguments, ToolInfo } from '@atrium/contracts';
import { Temporal } from '@atrium/time';
import { namesDay, type TimePhrase } from '../dates/parts.js';
import { resolvePhrases } from '../dates/resolve-time.js';
import { blank, type Span } from '../text/fold.js';
import {
  endOf,
  findRepetition,
  findSeriesEnd,
  type Repetition,
  ruleOf,
  type SeriesEnd,
} from '../values/recurrence.js';
import { timeSlotsOf } from './time-arguments.js';
import type { Utterance } from './utterance.js';

/** What a request says of repeating, to a tool that can. */
export interface Series {
  field: string;
  repetition?: Repetition | undefined;
  bound?: SeriesEnd | undefined;
  spans: Span[];
}

/** An end alone counts only where `given` already repeats. */
export function seriesIn(
  { text, folded }: Utterance,
  { fields }: ToolInfo,
  given: Arguments,
): Series | undefined {
  const field = Object.keys(fields).find((name) => fields[name]?.kind === 'recurrence');
  const repetition = field ? findRepetition(folded) : undefined;
  if (!field || !(repetition ?? given[field])) return undefined;
  const bound = findSeriesEnd(blank(text, repetition ? [repetition] : [], '#'));
  const spans = [repetition, bound].filter((span) => span !== undefined);
  return spans.length > 0 ? { field, repetition, bound, spans } : undefined;
}

/** "Every Monday at 10" begins on the next Monday, unless the request names a day. */
export function fromFirstDate(
  times: TimePhrase[],
  { repetition }: Series,
  now: Temporal.ZonedDateTime,
): TimePhrase[] {
  const [time] = times;
  if (!repetition || !time || times.some(({ from }) => namesDay(from))) return times;
  const starts = repetition.weekdays.map((weekday) => {
    const phrase = {
      ...time,
      from: { ...time.from, weekday, ...(repetition.nth && { nth: { index: repetition.nth } }) },
    };
    return { phrase, at: resolvePhrases([phrase], now, 'future')?.start.epochMilliseconds ?? Infinity };
  });
  return [starts.sort((a, b) => a.at - b.at)[0]?.phrase ?? time, ...times.slice(1)];
}

/** The RRULE, of which `given` may already hold the repetition or the end. */
export function ruleFor(
  { field, repetition, bound }: Series,
  tool: ToolInfo,
  given: Arguments,
  now: Temporal.ZonedDateTime,
): string {
  const [held, start] = [given[field], given[timeSlotsOf(tool)[0]?.start ?? '']];
  const [heldRhythm, heldEnd] = typeof held === 'string' ? held.split(/;(?=COUNT|UNTIL)/) : [];
  const first = typeof start === 'string' ? Temporal.PlainDate.from(start.slice(0, 10)) : now.toPlainDate();
  const rule = repetition ? ruleOf(repetition) : heldRhythm;
  // A tool that repeats a record has no start to count weeks from, and so many weeks are so many times.
  const { count, unit } = bound?.length ?? {};
  const isCount =
    typeof start !== 'string' && unit === 'week' && /^FREQ=WEEKLY(?:;BYDAY=\w\w)?$/.test(rule ?? '');
  return [rule, bound ? endOf(isCount ? { ...bound, count } : bound, first, now) : heldEnd]
    .filter(Boolean)
    .join(';');
}
