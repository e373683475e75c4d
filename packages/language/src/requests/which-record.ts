import { recordFieldOf } from '../arguments/fields.js';
import type { Context } from './context.js';
import { removes, type Shown } from './focus.js';
import { NOTHING, type Reading } from './reading.js';
import { tellsWhich } from './record-choice.js';
import { findPlace, revises, speaksOfSeveral } from './references.js';
import { understand } from './single-request.js';
import { THRESHOLDS, type Verdict } from './verdict.js';

/** Takes "the 3pm one" or "the second" after the question which record is meant. */
export async function answerWhich(
  calls: Shown[],
  message: string,
  verdict: Verdict,
  context: Context,
): Promise<Reading | undefined> {
  const asked = calls.find(
    ({ tool, state, missing }) => state === 'open' && missing.includes(recordFieldOf(tool) ?? ''),
  );
  const wish = asked?.said[0];
  if (!asked || !wish || (verdict.chosen?.chance ?? 0) >= THRESHOLDS.sure || verdict.act === 'dismiss')
    return undefined;
  const candidate = (await context.judge(wish)).candidateFor(asked.tool.name);
  const { match } = (candidate && understand(wish, candidate, context)) ?? {};
  if (!match?.record) return undefined;
  const { folded } = context.analyse(message);
  const place = findPlace(folded)?.place;
  const all = speaksOfSeveral(folded);
  const which = place === undefined && !all ? `${match.record.which}, ${message}` : match.record.which;
  return {
    ...NOTHING,
    matches: [{ ...match, record: { ...match.record, which, place, all } }],
    asksForChange: true,
    follows: 'amends',
  };
}

/** While a cancellation waits: "I meant the one on Friday" is another record, and "just move it to 4" another action. */
export function redirect(
  calls: Shown[],
  message: string,
  verdict: Verdict,
  context: Context,
): Reading | undefined {
  const call = calls.find(
    ({ tool, state, missing }) => state === 'open' && removes(tool) && missing.length === 0,
  );
  const [first] = call?.said ?? [];
  if (
    !call ||
    !first ||
    calls.length > 1 ||
    (!revises(context.analyse(message).folded) && !verdict.chosen && verdict.act !== 'amend')
  )
    return undefined;
  const listOf = ({ tool }: Pick<Shown, 'tool'>): string | undefined =>
    tool.fields[recordFieldOf(tool) ?? '']?.listedBy;
  const own = { tool: call.tool, chance: 1, implied: {} };
  const siblings = verdict.tools.filter((each) => listOf(each) === listOf(call) && !removes(each.tool));
  const action = verdict.chosen ? siblings.find((each) => each === verdict.chosen) : siblings[0];
  const changed = action && understand(message, action, context)?.match;
  const isChange =
    changed?.record &&
    (changed.record.times.length + Object.keys(changed.arguments).length > 0 || changed.record.shift);
  const match = isChange
    ? changed
    : !verdict.chosen || verdict.chosen.tool === call.tool
      ? understand(message, own, context)?.match
      : undefined;
  if (!match?.record) return undefined;
  const isTold = tellsWhich(context.analyse(match.record.which), match.tool);
  const which = isTold
    ? match.record.which
    : isChange && understand(first, own, context)?.match.record?.which;
  if (!which || (isTold && !revises(context.analyse(message).folded) && verdict.chosen)) return undefined;
  return {
    ...NOTHING,
    matches: [{ ...match, record: { ...match.record, which } }],
    drops: [call.actionId ?? []].flat(),
    asksForChange: true,
    follows: 'amends',
  };
}
