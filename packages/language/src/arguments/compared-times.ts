import type { ToolInfo } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';
import type { TimePhrase } from '../dates/parts.js';
import { resolvePhrase } from '../dates/resolve-phrase.js';
import { argumentsForTime, type TimeArguments, timeSlotsOf } from './time-arguments.js';

const THAN =
  /(?:\b(?:than|from|to|with|against|vs|versus|niz|od|z|ze|wzgledem)\b|[比和跟与])\s*(?:\S{1,3}\s+)?$/;

/** For a read that takes two periods of one kind: a second period, or one after "than", is what to compare with. */
export function comparedTimes(
  phrases: TimePhrase[],
  folded: string,
  tool: ToolInfo,
  now: Temporal.ZonedDateTime,
): TimeArguments | undefined {
  const [subject, baseline] = timeSlotsOf(tool);
  if (tool.writes || !subject || subject.end || baseline?.kind !== subject.kind) return undefined;
  const periods = phrases.flatMap(({ from, to, spans }) =>
    [from, ...(to ? [to] : [])].map((parts) => ({ from: parts, spans })),
  );
  const followsThan = THAN.test(folded.slice(0, periods[0]?.spans[0]?.start));
  const slots = periods.length === 2 ? [subject, baseline] : followsThan ? [baseline] : [];
  if (slots.length !== periods.length) return undefined;

  const filled = slots.map((slot, index) => {
    const period = periods[index];
    const time = period && resolvePhrase(period, now, slot.direction);
    return time && argumentsForTime(time, slot, tool, now);
  });
  if (!filled.every((each) => each?.exact)) return undefined;
  return {
    arguments: Object.fromEntries(filled.flatMap((each) => Object.entries(each?.arguments ?? {}))),
    exact: true,
  };
}
