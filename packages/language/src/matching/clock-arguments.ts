import type { Arguments } from '@atrium/contracts';
import { dayParts, namesDay, type TimePhrase } from '../dates/parts.js';
import { rangeOfDay, timeOfDay } from '../dates/resolve-clock.js';
import type { Profile } from './vocabulary.js';

const HOUR = 60;
const NOON = 12 * HOUR;

function written(minutes: number): string {
  return [Math.floor(minutes / HOUR) % 24, minutes % HOUR]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

function minutesIn({ from, to }: TimePhrase): number[] {
  const time = from.clock && to?.clock ? rangeOfDay(from, to) : timeOfDay(to?.clock ? to : from);
  return time && !time.vague ? [time.start, ...(time.end === undefined ? [] : [time.end])] : [];
}

/** The day that a phrase names, if it names one. */
export function withoutClock({ from, to, spans }: TimePhrase): TimePhrase[] {
  const day = [from, to].find(namesDay);
  return day ? [{ from: dayParts(day), spans }] : [];
}

/** Times of day go to the `time` arguments in order. Of two arguments, a lone time after noon is the second. */
export function clockArguments(times: TimePhrase[], { tool }: Profile): Arguments {
  const names = Object.keys(tool.fields).filter((name) => tool.fields[name]?.kind === 'time');
  const clocks = times.flatMap(minutesIn);
  if (clocks.length > names.length) return {};
  const skipped = names.length === 2 && clocks.length === 1 && (clocks[0] ?? 0) > NOON ? 1 : 0;
  return Object.fromEntries(clocks.map((minutes, index) => [names[index + skipped] ?? '', written(minutes)]));
}
