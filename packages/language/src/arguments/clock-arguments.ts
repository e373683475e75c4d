import type { Arguments, ToolInfo } from '@atrium/contracts';
import { dayParts, isShorterThanDay, namesDay, type TimePhrase } from '../dates/parts.js';
import { rangeOfDay, timeOfDay } from '../dates/resolve-clock.js';
import { anyOf, wholeWords } from '../text/patterns.js';

const HOUR = 60;
const NOON = 12 * HOUR;
const OPEN_HOURS = { from: 5 * HOUR, to: 10 * HOUR };
const ENDS = wholeWords(
  `(?<first>${anyOf('from, since, start\\w*, began, arriv\\w+, (?<=(?:came|got|was|clock|badge|punch|sign|swipe|tap)\\w* )in, od, przysz\\w+, wesz\\w+, wejsc\\w+, zacz\\w+, 上班, [到来][的了], 签到')})|${anyOf('until, till?, left, finish\\w*, out, wysz\\w+, wyjsc\\w+, skoncz\\w+, 下班, 走, 离开, 签退')}`,
  'g',
);

function written(minutes: number): string {
  return [Math.floor(minutes / HOUR) % 24, minutes % HOUR]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

function minutesIn({ from, to }: TimePhrase): number[] {
  const time = from.clock && to?.clock ? rangeOfDay(from, to) : timeOfDay(to?.clock ? to : from);
  return time && !time.vague ? [time.start, ...(time.end === undefined ? [] : [time.end])] : [];
}

/** The days of a phrase. */
export function withoutClock({ from, to, ...rest }: TimePhrase): TimePhrase[] {
  const length = from.length && !isShorterThanDay(from.length) ? { length: from.length } : {};
  if (namesDay(to) && (namesDay(from) || !to?.clock))
    return [{ ...rest, from: dayParts(from), to: to && dayParts(to) }];
  const day = [from, to].find(namesDay);
  return day || length.length ? [{ ...rest, from: { ...(day && dayParts(day)), ...length } }] : [];
}

/** Which end of a stretch a lone time is, by the words nearest to it. */
function endOf({ spans }: TimePhrase, folded: string): 'first' | 'last' | undefined {
  const { start = 0, end = 0 } = spans.at(-1) ?? {};
  const distance = ({ index }: RegExpExecArray): number => (index < end ? start - index : 2 * (index - end));
  const [nearest] = [...folded.matchAll(ENDS)].sort((a, b) => distance(a) - distance(b));
  return nearest && (nearest.groups?.first ? 'first' : 'last');
}

/** Times of day go to the `time` arguments in order. Of two arguments, a lone time is the one that its words or its hour suggest. */
export function clockArguments(times: TimePhrase[], tool: ToolInfo, folded: string): Arguments {
  const names = Object.keys(tool.fields).filter((name) => tool.fields[name]?.kind === 'time');
  const clocks = times.flatMap(minutesIn);
  if (clocks.length > names.length) return {};
  const lone = names.length === 2 && clocks.length === 1 && times.find((time) => minutesIn(time).length > 0);
  if (!lone)
    return Object.fromEntries(clocks.map((minutes, index) => [names[index] ?? '', written(minutes)]));

  const [minutes = 0] = clocks;
  const isLast = (endOf(lone, folded) ?? (minutes > NOON ? 'last' : 'first')) === 'last';
  const { clock, dayPart } = lone.to?.clock ? lone.to : lone.from;
  // "In at 6" is in the morning and "left at 7" in the evening, whatever the usual office hours.
  const isOpen =
    !clock?.exact && !dayPart && minutes % NOON >= OPEN_HOURS.from && minutes % NOON < OPEN_HOURS.to;
  return {
    [names[Number(isLast)] ?? '']: written(isOpen ? (minutes % NOON) + Number(isLast) * NOON : minutes),
  };
}
