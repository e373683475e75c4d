import { Temporal } from '@atrium/time';
import { strict } from 'chrono-node/en';
import { findTimes } from './find-times.js';
import type { Direction, TimePhrase } from './parts.js';
import { type ResolvedTime, resolvePhrase } from './resolve-phrase.js';

const LONGEST_TEXT = 1000;
const MOST_PHRASES = 7;

/** Several mentions make one time only if they repeat it or follow on, as in "Thursday and Friday". */
export function resolvePhrases(
  phrases: TimePhrase[],
  now: Temporal.ZonedDateTime,
  direction?: Direction,
  base?: Temporal.PlainDate,
): ResolvedTime | undefined {
  const [first, ...others] = phrases;
  if (!first || phrases.length > MOST_PHRASES) return undefined;
  let whole = resolvePhrase(first, now, direction, base);
  for (const phrase of others) {
    if (!whole) break;
    // In "Wednesday and Thursday, two days" the length is that of both.
    const isSum = phrase.from.length?.count === phrases.length && phrase.from.length.unit !== 'minute';
    const next = resolvePhrase(
      isSum ? { ...phrase, from: { ...phrase.from, length: undefined } } : phrase,
      now,
      'future',
      whole.start.toPlainDate(),
    );
    if (next?.start.equals(whole.start) && next.end.equals(whole.end)) continue;
    const followsOn = next?.grain !== 'time' && next?.start.equals(whole.end) && !phrase.alternative;
    whole = next && followsOn ? { ...whole, end: next.end, hasEnd: true } : undefined;
  }
  return whole;
}

/** Chrono's strict English parser reads some written-out dates that the grammar lacks. */
function fullDateByChrono(text: string, now: Temporal.ZonedDateTime): ResolvedTime | undefined {
  const [found, another] = strict.parse(text);
  // Without a written year, chrono would count from the machine's clock.
  if (!found || another || found.end || !/\d{4}/.test(found.text)) return undefined;
  const [year, month, day] = (['year', 'month', 'day'] as const).map(
    (part) => (found.start.isCertain(part) && found.start.get(part)) || undefined,
  );
  return year && month && day ? resolvePhrase({ from: { year, month, day }, spans: [] }, now) : undefined;
}

/**
 * The one time or period that a text names, in English, Chinese or Polish. Prefers office hours and
 * the given direction. Undefined when the text names none, several, or one that does not exist.
 */
export function resolveTime(
  text: string,
  now: Temporal.ZonedDateTime,
  direction?: Direction,
): ResolvedTime | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const phrases = findTimes(text);
  return phrases.length > 0 ? resolvePhrases(phrases, now, direction) : fullDateByChrono(text, now);
}
