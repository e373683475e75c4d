import { isDeepStrictEqual } from 'node:util';
import type { Arguments, ToolInfo } from '@atrium/contracts';
import { Temporal } from '@atrium/time';
import { only, recordFieldOf } from '../arguments/fields.js';
import { findShift } from '../arguments/shift.js';
import { timeSlotsOf } from '../arguments/time-arguments.js';
import { addLength } from '../dates/periods.js';
import { amend } from './amendment.js';
import { followingReading } from './call-follow-up.js';
import type { Context } from './context.js';
import type { Shown } from './focus.js';
import type { Match, Reading } from './reading.js';
import { matchOf, understand, type Understood } from './single-request.js';
import type { Candidate, Verdict } from './verdict.js';

/** These tell what one claim is for. A second that gives any of them shares none. */
const OWN_KINDS = ['amount', 'quantity', 'summary', 'text', 'file', 'choice'];

/** "Also Friday", or "and 25 for a taxi": the same call again, with what the words change. */
export function oneMore(
  { tool, arguments: given }: Pick<Match, 'tool' | 'arguments'>,
  text: string,
  candidate: Candidate | undefined,
  context: Context,
): Understood | undefined {
  const fresh = understand(
    text,
    { tool, chance: 1, implied: candidate?.tool === tool ? candidate.implied : {} },
    context,
  );
  const kindOf = (name: string): string => tool.fields[name]?.kind ?? '';
  if (
    fresh &&
    Object.keys(fresh.match.arguments).some((name) => ['amount', 'quantity'].includes(kindOf(name)))
  ) {
    const shared = only(given, (name) => !OWN_KINDS.includes(kindOf(name)));
    return { ...fresh, match: matchOf(tool, { ...shared, ...fresh.match.arguments }) };
  }
  // Another day is one day, and no second range as long as the first.
  const [slot] = timeSlotsOf(tool);
  const { times, numbers } = context.analyse(text).values;
  const kept = only(
    given,
    (name) => !(slot?.kind === 'date' && name === slot.end && times.length + numbers.length > 0),
  );
  const amended = amend({ tool, arguments: kept }, text, context);
  if (!amended || amended.changed.length === 0) return undefined;
  return {
    match: matchOf(tool, amended.arguments, amended.unclear),
    leftovers: amended.leftovers,
    isFamiliar: false,
  };
}

/** Two ranges of days as one, if no working day lies between them and they differ in nothing else. */
function joined(tool: ToolInfo, one: Arguments, other: Arguments): Arguments | undefined {
  const [slot] = timeSlotsOf(tool);
  if (slot?.kind !== 'date' || !slot.end) return undefined;
  const { start, end } = slot;
  const rest = (given: Arguments): Arguments => only(given, (name) => name !== start && name !== end);
  const [first, second] = [one, other]
    .map((given) => ({ from: String(given[start]), to: String(given[end] ?? given[start]) }))
    .sort((a, b) => a.from.localeCompare(b.from));
  if (!first || !second || !one[start] || !other[start] || !isDeepStrictEqual(rest(one), rest(other)))
    return undefined;
  const next = addLength(Temporal.PlainDate.from(first.to), { count: 1, unit: 'workday' }).toString();
  return second.from <= next
    ? { ...one, [start]: first.from, [end]: [first.to, second.to].sort().at(-1) }
    : undefined;
}

/** One more of what was just proposed or done. A day next to those of an open proposal makes that one longer. */
export function addOne(
  calls: Shown[],
  message: string,
  verdict: Verdict,
  context: Context,
): Reading | undefined {
  const call = calls.findLast(({ tool }) => tool === verdict.chosen?.tool) ?? calls.at(-1);
  if (!call?.tool.writes || recordFieldOf(call.tool) || call.missing.length > 0) return undefined;
  const { values, folded } = context.analyse(message);
  // "And invite Colin" adds to the booking, and is no second one.
  if (values.times.length + values.money.length + values.numbers.length === 0 && !findShift(folded))
    return undefined;
  const more = oneMore(call, message, verdict.tools[0], context);
  if (!more) return undefined;
  const longer = call.state === 'open' && joined(call.tool, call.arguments, more.match.arguments);
  return longer
    ? followingReading({ ...matchOf(call.tool, longer), amends: call.actionId }, more, 'amends')
    : followingReading(more.match, more, 'adds');
}
