import { recordFieldOf } from '../arguments/fields.js';
import { blank, fold } from '../text/fold.js';
import { spansOf } from '../values/find-values.js';
import { readAnswer } from './answer.js';
import { type Clause, clausesOf } from './clauses.js';
import type { Context } from './context.js';
import { fieldOfText } from './dictation.js';
import { areRelated } from './focus.js';
import { readDictated, readFollowUp } from './follow-up.js';
import { withDaysSpelt, withListedDaysSpelt, withShiftSpelt } from './from-focus.js';
import { forbids } from './mood.js';
import { readNew } from './new-request.js';
import { NOTHING, type Reading } from './reading.js';
import { revises } from './references.js';
import { THRESHOLDS } from './verdict.js';

/** In words. */
const SHORTEST_REQUEST = 2;
const LONGEST_RUN_ON = 10;

/** "Never mind, how many days do I have?" takes back what waits, and goes on. "Wait, it was 80 km" only corrects it. */
async function opensWithDismissal(
  message: string,
  [first, second]: Clause[],
  context: Context,
): Promise<boolean> {
  if (!first || !second || forbids(fold(message.slice(0, first.end)))) return false;
  if ((await context.judge(message.slice(0, first.end))).dismissal < THRESHOLDS.sure) return false;
  const next = (await context.judge(message.slice(second.start))).chosen?.tool;
  const isSame = context.focus[0]?.some(
    ({ tool, state }) =>
      state === 'open' && next && (tool === next || (recordFieldOf(next) && tool.server === next.server)),
  );
  return next !== undefined && !isSame;
}

/** With the days that the conversation supplies. A question for a search stays in the person's own words. */
async function spelt(message: string, context: Context): Promise<string> {
  if (context.focus.length === 0) return message;
  const { tool, chance = 0 } = (await context.judge(message)).chosen ?? {};
  if (tool && fieldOfText(tool, 'question')) return message;
  const text = withDaysSpelt(message, context);
  return !tool || recordFieldOf(tool) || chance < THRESHOLDS.sure ? withListedDaysSpelt(text, context) : text;
}

/** In "show my payslip book a room" nothing parts the requests, but two unlike tools share the chance. */
async function withRunOnCut(text: string, clauses: Clause[], context: Context): Promise<Clause[]> {
  const [first, second] = (await context.judge(text)).tools;
  const { words } = context.analyse(text);
  if (!first || !second || clauses.length > 1 || words.length > LONGEST_RUN_ON) return clauses;
  if (first.tool.writes === second.tool.writes || areRelated(first.tool, second.tool)) return clauses;
  if (second.chance < THRESHOLDS.plausible || first.chance + second.chance < THRESHOLDS.sure) return clauses;
  for (const { start: cut } of words.slice(SHORTEST_REQUEST, 1 - SHORTEST_REQUEST)) {
    const [one, other] = [
      (await context.judge(text.slice(0, cut))).chosen,
      (await context.judge(text.slice(cut))).chosen,
    ];
    // "Too ill to come so I'll work from home" is one wish, so only a look-up may lead.
    if (
      one &&
      other &&
      !one.tool.writes &&
      other.tool.writes &&
      Math.min(one.chance, other.chance) >= THRESHOLDS.plain
    )
      return [
        { start: 0, end: cut, added: false },
        { start: cut, end: text.length, added: true },
      ];
  }
  return clauses;
}

/** Reads a message of ordinary length: as a follow-up if it is one, and else as requests of its own. */
export async function readMessage(written: string, context: Context): Promise<Reading> {
  const dictation = await readDictated(written, context);
  if (dictation) return dictation;
  const message = await spelt(written, context);
  const all = clausesOf(message);
  const textOf = (clause?: Clause): string => message.slice(clause?.start, clause?.end);
  const [latest] = context.focus;
  if (all.length === 0) return NOTHING;
  if (all.length > 1 && !latest && readAnswer(textOf(all.at(-1)).replace(/^\s*actually/i, '')) === 'no')
    return { ...NOTHING, act: 'dismiss' };
  // After a receipt, what follows "undo that" is the reason.
  const isUndo =
    all.length > 1 &&
    latest?.every(({ state }) => state === 'done') &&
    !revises(fold(message)) &&
    (await context.judge(textOf(all[0]))).chanceOf('undo') >= THRESHOLDS.plain;
  const undone = isUndo && !all[1]?.added ? await readFollowUp(textOf(all[0]), context) : undefined;
  if (undone) return { ...undone, unmatched: [message.slice(all[1]?.start).trim()] };
  const isDismissal = await opensWithDismissal(message, all, context);
  const left = all.filter((clause, index) => (isDismissal && index === 0) || forbids(fold(textOf(clause))));
  const open = latest?.flatMap(({ state, actionId }) => (state === 'open' && actionId) || []) ?? [];
  if (left.length === all.length) return { ...NOTHING, act: 'forbids', drops: open };

  const text = blank(message, left);
  const followUp = isDismissal ? undefined : await readFollowUp(text, context);
  const own = latest && !followUp ? withShiftSpelt(text, context) : text;
  const clauses = own === text ? all.filter((clause) => !left.includes(clause)) : clausesOf(own);
  const reading = followUp ?? (await readNew(own, await withRunOnCut(own, clauses, context), context));
  if (isDismissal) return { ...reading, drops: open };
  // "…but not Wednesday" is a condition that no argument holds.
  const conditions = left
    .map((clause) => textOf(clause).trim())
    .filter((each) => spansOf(context.analyse(each).values).length > 0);
  return left.length > 0
    ? { ...reading, confident: false, unmatched: [...reading.unmatched, ...conditions] }
    : reading;
}
