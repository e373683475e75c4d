import { recordFieldOf } from '../arguments/fields.js';
import { findShift } from '../arguments/shift.js';
import { timeSlotsOf } from '../arguments/time-arguments.js';
import { namesDay } from '../dates/parts.js';
import { blank } from '../text/fold.js';
import { spansOf } from '../values/find-values.js';
import { findRepetition } from '../values/recurrence.js';
import { movesEnd } from './amendment.js';
import { isBareNo, readAnswer } from './answer.js';
import { amendDone, amendOne, followingReading } from './call-follow-up.js';
import { clausesOf } from './clauses.js';
import type { Context } from './context.js';
import { fieldOfText, unquoted } from './dictation.js';
import { recordsOf, removes, type Shown } from './focus.js';
import { isNotCommand } from './mood.js';
import { addOne } from './one-more.js';
import { NOTHING, type Reading } from './reading.js';
import { actOnRecord, undo } from './record-follow-up.js';
import { addsOneMore, findPlace, revises, saysAgain } from './references.js';
import { matchOf, understand } from './single-request.js';
import { candidateCalls, inContext, isAbout } from './subject.js';
import { THRESHOLDS, type Verdict } from './verdict.js';
import { answerWhich, redirect } from './which-record.js';

const LONGEST_FOLLOW_UP = 160;

/** The person was asked for a text, so the message is that text unless it plainly is something else. */
export async function readDictated(message: string, context: Context): Promise<Reading | undefined> {
  for (const { tool, state, missing, arguments: given, actionId } of context.focus[0] ?? []) {
    const field = fieldOfText(tool, 'message');
    if (state !== 'open' || !field || !missing.includes(field)) continue;
    const verdict = await context.judge(message);
    const [first, second] = clausesOf(message);
    if (first && second && (await context.judge(message.slice(0, first.end))).dismissal >= THRESHOLDS.plain)
      return undefined;
    const other =
      verdict.chosen &&
      verdict.chosen.chance >= THRESHOLDS.sure &&
      understand(message, verdict.chosen, context);
    if ((other && other.isFamiliar && !other.match.tool.writes) || verdict.dismissal >= THRESHOLDS.sure)
      return undefined;
    return followingReading(
      { ...matchOf(tool, { ...given, [field]: unquoted(message) }), amends: actionId },
      { leftovers: [] },
      'amends',
    );
  }
  return undefined;
}

function drop(calls: Shown[], message: string, verdict: Verdict, context: Context): Reading | undefined {
  const open = calls.filter(({ state }) => state === 'open');
  const place = findPlace(context.analyse(message).folded)?.place;
  const named = open.filter(({ tool }) => tool.server === verdict.chosen?.tool.server);
  const meant = place === undefined ? (named.length > 0 ? named : open) : open.slice(place).slice(0, 1);
  return meant.length > 0
    ? { ...NOTHING, drops: meant.flatMap(({ actionId }) => actionId ?? []) }
    : undefined;
}

/** "And an hour later" changes the call, and "again a week later" is one more. */
function asksForMore(calls: Shown[], message: string, verdict: Verdict, context: Context): boolean {
  const { folded, language } = context.analyse(message);
  const shift = findShift(folded);
  if (movesEnd(folded) || findRepetition(folded) || shift?.moves === 'end') return false;
  const { times, numbers } = context.analyse(message).values;
  const takesDays = calls.some(({ tool }) => timeSlotsOf(tool)[0]?.kind === 'date');
  const isCounted = calls.some(
    ({ tool }) =>
      Object.values(tool.fields).some(({ kind }) => kind === 'amount' || kind === 'quantity') &&
      !timeSlotsOf(tool).some(({ end }) => end),
  );
  if (shift ?? !(isCounted || times.some(({ from }) => namesDay(from)) || (numbers.length > 0 && takesDays)))
    return saysAgain(folded);
  return addsOneMore(folded, language === 'pl') || (verdict.act === 'add' && !revises(folded));
}

function follow(calls: Shown[], message: string, verdict: Verdict, context: Context): Reading | undefined {
  const { folded, values, names } = context.analyse(message);
  const chosen = verdict.chosen?.tool;
  const takesBack = chosen
    ? removes(chosen)
    : verdict.removal >
      Math.max(
        verdict.chanceOf('amend', 'add', 'pick'),
        verdict.tools.find(({ tool }) => !removes(tool))?.chance ?? 0,
      );
  const inState = (...states: Shown['state'][]): Shown[] =>
    calls.filter(({ state }) => states.includes(state));
  if (isNotCommand(folded) && (takesBack || calls.some(({ tool }) => tool.writes))) return undefined;
  const hasValues = spansOf(values).length + names.length > 0;
  if (takesBack && !findShift(folded) && (chosen || !hasValues || inState('read').length > 0)) {
    // A new value outweighs words such as "scratch that".
    const amended =
      (verdict.chosen?.chance ?? 0) >= THRESHOLDS.sure && !revises(folded)
        ? undefined
        : amendOne(inState('open'), message, verdict, context);
    const dropped = (amended?.matches.length ? amended : undefined) ?? drop(calls, message, verdict, context);
    if (dropped) return dropped;
    const isDismissed = verdict.act === 'dismiss' && !findPlace(folded);
    return (
      (chosen ? undefined : undo(inState('done'), context)) ??
      (isDismissed ? undefined : actOnRecord(calls, message, verdict, context))
    );
  }

  const asked = inState('open').filter(({ missing }) => missing.length > 0);
  const answer = amendOne(asked, message, verdict, context);
  if (answer) return answer;
  const listed = calls.filter((call) => call.state !== 'done' && recordsOf(call).length > 0);
  const picks =
    findPlace(folded) !== undefined ||
    verdict.act === 'pick' ||
    chosen?.writes === true ||
    inState('lapsed').length > 0 ||
    (findShift(folded)?.by.unit === 'minute' &&
      listed.some(({ rows }) => rows.some(({ data }) => 'id' in data)));
  const picked = picks ? actOnRecord(listed, message, verdict, context) : undefined;
  const isOtherTool = chosen && calls.every(({ tool }) => tool !== chosen) && inState('open').length === 0;
  if (picked || (isOtherTool && listed.length > 0)) return picked;
  return (
    (asksForMore(calls, message, verdict, context) ? addOne(calls, message, verdict, context) : undefined) ??
    amendOne(
      isOtherTool ? inState('lapsed') : inState('open', 'lapsed', 'read'),
      message,
      verdict,
      context,
    ) ??
    inState('done')
      .toReversed()
      .values()
      .map((call) => amendDone(call, message, verdict, context))
      .find(Boolean) ??
    actOnRecord(listed, message, verdict, context)
  );
}

/** In "drop the second one" the place says which, and only the other words say what is to be done. */
async function judgeAction(message: string, context: Context): Promise<Verdict> {
  const verdict = await context.judge(message);
  const place = findPlace(context.analyse(message).folded);
  if (!place || verdict.chosen) return verdict;
  const rest = blank(message, [place]);
  const action = context.analyse(rest).words.length > 0 ? await context.judge(rest) : undefined;
  const isPlain =
    action && (action.chosen ? recordFieldOf(action.chosen.tool) : action.removal >= THRESHOLDS.read);
  return isPlain ? action : verdict;
}

/** Undefined for a message that stands by itself. */
export async function readFollowUp(message: string, context: Context): Promise<Reading | undefined> {
  const [latest] = context.focus;
  if (!latest) return undefined;
  // A second "yes" or a "no thanks" wants nothing of a receipt, least of all its undo.
  if (latest.every(({ state }) => state === 'done') && (readAnswer(message) === 'yes' || isBareNo(message)))
    return undefined;
  const verdict = await judgeAction(message, context);
  const answer =
    (await answerWhich(latest, message, verdict, context)) ?? redirect(latest, message, verdict, context);
  if (answer || message.length > LONGEST_FOLLOW_UP) return answer;
  for (const calls of candidateCalls(message, verdict, context)) {
    const meant = inContext(verdict, calls, message, context);
    const found = isAbout(calls, message, meant, context) && follow(calls, message, meant, context);
    if (found) return found;
  }
  return readAfterReason(message, context);
}

/** In "the month's end is too busy, withdraw it" the reason only misleads, unless it names another day or amount. */
async function readAfterReason(message: string, context: Context): Promise<Reading | undefined> {
  const [reason, next] = clausesOf(message);
  if (!reason || !next || next.added || !context.focus[0]?.some(({ tool }) => tool.writes)) return undefined;
  const text = message.slice(0, reason.end);
  const { values, names } = context.analyse(text);
  const namesOther =
    values.times.some(({ from }) => from.day ?? from.weekday ?? from.dayShift) || values.money.length > 0;
  const { chosen } = await context.judge(text);
  // "Colin is away" tells of him, though alone it would pass for a look-up.
  const isNews = !chosen?.tool.writes && names[0]?.start === 0 && !/[?？]/.test(message);
  const isRequest = !isNews && (chosen?.chance ?? 0) >= THRESHOLDS.sure;
  return namesOther || isRequest ? undefined : readFollowUp(message.slice(next.start), context);
}
