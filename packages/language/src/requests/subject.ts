import { recordFieldOf } from '../arguments/fields.js';
import { findShift } from '../arguments/shift.js';
import { namesDay } from '../dates/parts.js';
import { spansOf } from '../values/find-values.js';
import { findRepetition } from '../values/recurrence.js';
import { movesEdge } from './amendment.js';
import type { Context } from './context.js';
import { fieldOfText } from './dictation.js';
import { areRelated, removes, type Shown, toolsAbout } from './focus.js';
import { addsOneMore, findPlace, hasPronoun, revises } from './references.js';
import { understand } from './single-request.js';
import { FOLLOW_UPS, THRESHOLDS, type Verdict } from './verdict.js';

/** It has a value that one of the calls could take. */
function givesValue(calls: Shown[], message: string, context: Context): boolean {
  const { folded, values, names, choices } = context.analyse(message);
  const tools = toolsAbout(calls, [...context.tools.values()]);
  return (
    spansOf(values).length + names.length > 0 ||
    choices.some(({ tool }) => tools.includes(tool)) ||
    (findShift(folded) ?? findRepetition(folded)) !== undefined
  );
}

function refersBack(folded: string): boolean {
  return (
    revises(folded) ||
    hasPronoun(folded) ||
    movesEdge(folded) ||
    (findPlace(folded) ?? findShift(folded)) !== undefined
  );
}

/**
 * The verdict without a tool that only the words' subject suggests. "The one in Atlas an hour earlier" sounds like a
 * booking, but is no new one, and a search for a rule takes any strange sentence.
 */
export function inContext(verdict: Verdict, calls: Shown[], message: string, context: Context): Verdict {
  const { chosen } = verdict;
  if (!chosen) return verdict;
  const { folded } = context.analyse(message);
  if (recordFieldOf(chosen.tool)) {
    // "Move it" fits every kind of record, and nothing is cancelled by an hour.
    const isAnyKind =
      chosen.chance < THRESHOLDS.plain && refersBack(folded) && toolsAbout(calls, [chosen.tool]).length === 0;
    return isAnyKind || (removes(chosen.tool) && findShift(folded)) ? verdict.undecided() : verdict;
  }
  const isOwn = calls.some(({ tool }) => tool === chosen.tool);
  const isGuess =
    !chosen.tool.writes &&
    !isOwn &&
    (chosen.chance < THRESHOLDS.sure || revises(folded)) &&
    !folded.includes('?');
  const isLoose =
    fieldOfText(chosen.tool, 'question') ||
    calls.some(({ tool }) => tool.writes && areRelated(tool, chosen.tool));
  const shift = isOwn ? undefined : findShift(folded);
  const isShift =
    shift &&
    (shift.by.unit === 'minute' ||
      !chosen.tool.writes ||
      calls.some(({ tool }) => tool.server === chosen.tool.server && !tool.writes));
  const changesListed =
    chosen.tool.writes &&
    !isOwn &&
    revises(folded) &&
    calls.some(({ tool, rows }) => areRelated(tool, chosen.tool) && rows.some(({ data }) => 'id' in data));
  return isShift || changesListed || (isGuess && isLoose && givesValue(calls, message, context))
    ? verdict.undecided()
    : verdict;
}

/** Whether the message is about the calls, and no request of its own. */
export function isAbout(calls: Shown[], message: string, verdict: Verdict, context: Context): boolean {
  const { folded, words, lexicon, language, values } = context.analyse(message);
  const isBare = words.every(({ text }) => lexicon.isCommon(text) || lexicon.knows('@amend', text));
  const { chosen, act } = verdict;
  if (FOLLOW_UPS.some((each) => each === act)) return true;
  if (!chosen) {
    if (isBare || revises(folded) || findPlace(folded) || calls.some(({ missing }) => missing.length > 0))
      return true;
    const isElse = act !== undefined && verdict.chanceOf(act) >= THRESHOLDS.sure;
    if (!givesValue(calls, message, context))
      return verdict.chanceOf(...FOLLOW_UPS) >= (verdict.tools[0]?.chance ?? 0)
        ? !act
        : !act && hasPronoun(folded);
    // What waits for a yes is the likeliest subject of any value. A look-up is so only if no tool is likelier.
    return (
      !isElse &&
      (hasPronoun(folded) ||
        calls.some(({ tool }) => tool.writes) ||
        verdict.chanceOf(...FOLLOW_UPS) >= (verdict.tools[0]?.chance ?? 0))
    );
  }

  const { tool } = chosen;
  // After the laptop's receipt, "close the tap ticket" is about another record.
  const isListed = calls.some(({ rows, missing }) => rows.length + missing.length > 0);
  const amends = hasPronoun(folded) && calls.some(({ state }) => state === 'open');
  if (tool.fields[recordFieldOf(tool) ?? '']?.byWords && !isListed && !amends) return false;
  const own = calls.find((call) => call.tool === tool);
  if (own) {
    // After days at home, "I'll come in on the 18th" is the opposite request, and no other day for the same.
    const isOpposite = Object.entries(chosen.implied).some(
      ([name, value]) => tool.fields[name]?.kind === 'choice' && own.arguments[name] !== value,
    );
    if (own.state === 'done' && isOpposite && values.times.some(({ from }) => namesDay(from))) return false;
    const isMore = addsOneMore(folded, language === 'pl');
    if (own.missing.length > 0 || recordFieldOf(tool) || isMore || (isBare && words.length < 4)) return true;
    if (!tool.writes) return revises(folded) || findShift(folded) !== undefined;
    // What cannot stand by itself leans on the call before it.
    const alone = understand(message, { ...chosen, implied: {} }, context)?.match;
    const isWhole =
      alone?.missing.length === 0 &&
      !values.times.some(({ from }) => from.day && !from.month && !from.period);
    return refersBack(folded) || (own.state !== 'done' && !isWhole && givesValue(calls, message, context));
  }
  if (recordFieldOf(tool) && calls.some((call) => call.state === 'open' && call.tool.server === tool.server))
    return refersBack(folded) || !removes(tool) || chosen.chance < THRESHOLDS.sure;
  const isOffered = tool.writes && toolsAbout(calls, [tool]).length > 0;
  return (
    (isOffered &&
      (refersBack(folded) ||
        recordFieldOf(tool) !== undefined ||
        calls.some(({ rows }) => rows.length > 0))) ||
    (isBare && words.length < 3 && revises(folded))
  );
}

/** The turns that a message may be about, the likeliest first. A look-up in between leaves "it" with what was proposed or done before. */
export function candidateCalls(
  message: string,
  verdict: Verdict,
  { focus, tools, analyse }: Context,
): Shown[][] {
  const [latest = [], ...earlier] = focus;
  const before =
    latest.every(({ state }) => state === 'read') &&
    earlier.find((calls) => calls.some(({ tool }) => tool.writes));
  if (!before) return [latest];
  const chanceOf = (calls: Shown[], writes: boolean): number => {
    const about = toolsAbout(calls, [...tools.values()]);
    return verdict.tools.reduce(
      (sum, { tool, chance }) => sum + (tool.writes === writes && about.includes(tool) ? chance : 0),
      0,
    );
  };
  const { folded } = analyse(message);
  const isListed = findPlace(folded) !== undefined && latest.some(({ rows }) => rows.length > 1);
  const goesBack =
    !isListed && (refersBack(folded) || verdict.chosen) && chanceOf(before, true) > chanceOf(latest, false);
  return goesBack ? [before, latest] : verdict.chosen ? [latest] : [latest, before];
}
