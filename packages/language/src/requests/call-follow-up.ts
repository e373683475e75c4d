import { only, recordFieldOf } from '../arguments/fields.js';

import { amend, type Amendment } from './amendment.js';
import type { Context } from './context.js';
import { periodOf, type Shown, toolsAbout } from './focus.js';
import { type Match, NOTHING, type Reading } from './reading.js';
import { actOnRecord, undo } from './record-follow-up.js';
import { findPlace } from './references.js';
import { impliedBy, matchOf } from './single-request.js';
import { THRESHOLDS, type Verdict } from './verdict.js';

export function followingReading(
  match: Match,
  { leftovers }: Pick<Amendment, 'leftovers'>,
  follows: Reading['follows'],
): Reading {
  const unmatched = match.tool.writes ? leftovers.map(({ text }) => text) : [];
  return { ...NOTHING, matches: [match], unmatched, asksForChange: match.tool.writes, follows };
}

function amendCall(call: Shown, message: string, verdict: Verdict, context: Context): Amendment | undefined {
  const amended = amend({ ...call, period: periodOf(call) }, message, context);
  // Beside a new value, the other words are rather its reason: "they want me in on Thursday, so Friday".
  const own =
    verdict.chosen?.tool === call.tool && amended?.changed.length === 0
      ? impliedBy(verdict.chosen, message, context)
      : {};
  const implied = only(own, (name) => call.tool.fields[name]?.kind === 'choice');
  return (
    amended && {
      ...amended,
      arguments: { ...amended.arguments, ...implied },
      changed: [...amended.changed, ...Object.keys(implied)],
    }
  );
}

/** Of a plan's steps, the one that can take all that the message gives, or else the one that its words are about. */
export function amendOne(
  calls: Shown[],
  message: string,
  verdict: Verdict,
  context: Context,
): Reading | undefined {
  const place = findPlace(context.analyse(message).folded);
  const named = place && calls.length > 1 ? calls.slice(place.place).slice(0, 1) : calls;
  const text = place && calls.length > 1 ? message.slice(0, place.start) + message.slice(place.end) : message;
  const tools = [...context.tools.values()];
  const options = named.flatMap((call) => {
    const amended = amendCall(call, text, verdict, context);
    if (!amended || amended.changed.length === 0) return [];
    const about = toolsAbout([call], tools);
    const chance = verdict.tools.reduce(
      (sum, each) =>
        sum + (about.includes(each.tool) || each.tool.server === call.tool.server ? each.chance : 0),
      0,
    );
    const words = context.analyse(text).words.map((word) => word.text);
    const isNamed = words.some(
      (word) =>
        word.length > 1 &&
        !context.analyse(text).lexicon.isCommon(word) &&
        JSON.stringify(call.arguments).toLowerCase().includes(word),
    );
    const fit =
      amended.changed.length - amended.leftovers.length + Number(isNamed) + Number(call.missing.length > 0);
    return [{ call, amended, fit: fit + Number(chance >= THRESHOLDS.read) }];
  });
  const [best, second] = options.reverse().sort((a, b) => b.fit - a.fit);
  if (!best) return undefined;
  const { call, amended } = best;
  if (second?.fit === best.fit && call.state === 'open')
    return { ...NOTHING, act: 'whichStep', asksForChange: true };
  const unclear = [
    ...amended.unclear,
    ...call.missing.filter(
      (name) =>
        !(name in amended.arguments) &&
        !amended.changed.includes(name) &&
        !call.tool.inputSchema.required?.includes(name),
    ),
  ];
  const match = {
    ...matchOf(call.tool, amended.arguments, unclear),
    amends: call.state === 'open' ? call.actionId : undefined,
  };
  return followingReading(match, amended, 'amends');
}

/** A change to what is done already is a change to its record. Where no tool changes one, it is undone and done anew. */
export function amendDone(
  call: Shown,
  message: string,
  verdict: Verdict,
  context: Context,
): Reading | undefined {
  const onRecord = actOnRecord([call], message, verdict, context);
  const undone = undo([call], context);
  if (!undone || recordFieldOf(call.tool)) return onRecord;
  const again = amendOne([call], message, verdict, context);
  const changed = Object.keys(again?.matches[0]?.arguments ?? {}).filter(
    (name) => again?.matches[0]?.arguments[name] !== call.arguments[name],
  );
  // "It was 68 km" is no amount, although that is all that a claim can have changed.
  const isBeyond = changed.some(
    (name) =>
      call.tool.fields[name]?.kind === 'quantity' &&
      onRecord?.matches.every(({ tool }) => !tool.fields[name]),
  );
  if (!again || (onRecord && !isBeyond)) return onRecord;
  return { ...again, matches: [...again.matches, ...undone.matches], isSwap: true };
}
