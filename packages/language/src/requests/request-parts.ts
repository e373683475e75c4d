import type { ToolInfo } from '@atrium/contracts';
import { isRequired, takesList } from '../arguments/fields.js';
import { timeSlotsOf } from '../arguments/time-arguments.js';
import type { Utterance } from '../arguments/utterance.js';
import { namesDay } from '../dates/parts.js';
import { resolvePhrases } from '../dates/resolve-time.js';
import type { Span } from '../text/fold.js';
import type { Clause } from './clauses.js';
import type { Context } from './context.js';
import { fieldOfText } from './dictation.js';
import { areRelated } from './focus.js';
import { hasPronoun } from './references.js';
import { type Candidate, THRESHOLDS } from './verdict.js';

/** One request within a message: a clause that asks for something, with those that only add details. */
export interface Part extends Span {
  /** The tool that one of its clauses means by itself. */
  head?: Candidate | undefined;
  /** It repeats the part before with other values: "…and for February". */
  echoes?: boolean;
  /** The whole message has shown what it means, against its own words. */
  isSettled?: boolean;
  /** A clause of it follows "and", and may be a wish that no tool serves. */
  isJoined?: boolean;
}

/** "Cedar and Maple", for an argument that holds only one. */
function namesRivals(a: Utterance, b: Utterance, tool: ToolInfo): boolean {
  const isSingle = (field: string): boolean =>
    tool.fields[field]?.fallback === undefined && !takesList(tool, field) && !isRequired(tool, field);
  return a.choices.some(
    (one) =>
      one.tool === tool &&
      isSingle(one.field) &&
      b.choices.some(
        (other) => other.tool === tool && other.field === one.field && other.value !== one.value,
      ),
  );
}

/** Both give a value of which one call takes only one. "Thursday and Friday" is one range to a tool that takes such. */
function repeats(a: Utterance, b: Utterance, tool: ToolInfo, { now }: Context): boolean {
  const both = (test: (utterance: Utterance) => boolean): boolean => test(a) && test(b);
  const kinds = new Set(Object.values(tool.fields).map(({ kind }) => kind));
  const [slot, secondSlot] = timeSlotsOf(tool);
  if (kinds.has('amount'))
    return both(({ values }) => values.numbers.length > 0 || values.money.some(({ amount }) => amount));
  if (namesRivals(a, b, tool)) return true;
  if (!slot || secondSlot) return false;
  const isRange =
    slot.kind === 'date' &&
    slot.end &&
    resolvePhrases([...a.values.times, ...b.values.times], now, slot.direction);
  return (
    !isRange &&
    (both(({ values }) => values.times.some(({ from }) => namesDay(from))) ||
      (slot.kind === 'dateTime' && both(({ values }) => values.times.some(({ from }) => from.clock))))
  );
}

/** "…and 16:00 out" is no wish to clock out now, since that would leave its hour unused. */
function ignoresTime({ values }: Utterance, { writes, fields }: ToolInfo): boolean {
  const takesAny = Object.values(fields).some(({ kind }) => kind !== 'choice' && kind !== 'flag');
  return writes && !takesAny && values.times.some(({ from }) => from.clock);
}

/** With no "and" between them, two clauses about one department are mostly a situation and the wish that follows from it. */
function beginsAnother(before: Candidate, next: Candidate, { added }: Clause, isOneWish: boolean): boolean {
  if (before.tool === next.tool) return false;
  const least = Math.min(before.chance, next.chance);
  const search = [before, next].find(({ tool }) => fieldOfText(tool, 'question'));
  // A search takes any scrap of a sentence.
  if (added) return least >= THRESHOLDS.write && (!search || !isOneWish || search.chance >= THRESHOLDS.sure);
  return (
    least >= (next.tool.writes ? THRESHOLDS.plain : THRESHOLDS.sure) &&
    !search &&
    !areRelated(before.tool, next.tool) &&
    (before.tool.server !== next.tool.server || !isOneWish)
  );
}

export async function partsOf(text: string, clauses: Clause[], context: Context): Promise<Part[]> {
  if (clauses.length < 2) return [{ start: 0, end: text.length }];
  const textOf = ({ start, end }: Span): string => text.slice(start, end);
  const whole = (await context.judge(text)).chosen;
  const isOneWish = (whole?.chance ?? 0) >= THRESHOLDS.sure;
  const parts: Part[] = [];
  for (const clause of clauses) {
    const utterance = context.analyse(textOf(clause));
    const says = utterance.words.some((word) => !utterance.lexicon.isCommon(word.text));
    const verdict = utterance.words.length > 0 ? await context.judge(utterance.text) : undefined;
    const part = parts.at(-1);
    // A clause that is unsure by itself is settled by a whole that reads as its likeliest tool, and as no earlier clause.
    const isSettled = Boolean(
      clause.added &&
      whole &&
      !verdict?.chosen &&
      verdict?.tools[0]?.tool === whole.tool &&
      part?.head &&
      part.head.tool !== whole.tool &&
      !areRelated(part.head.tool, whole.tool),
    );
    const chosen = isSettled ? whole : verdict?.chosen;
    // Everyday words alone, as in "take Friday off", ask for something only if there is no doubt of it.
    const head =
      chosen &&
      (says || isSettled || chosen.chance >= THRESHOLDS.sure) &&
      !ignoresTime(utterance, chosen.tool)
        ? chosen
        : undefined;
    const tool = (part?.head ?? whole)?.tool;
    // "Find a room and book it" is one request.
    const leadsUp =
      head?.tool.writes &&
      part?.head &&
      !part.head.tool.writes &&
      areRelated(head.tool, part.head.tool) &&
      hasPronoun(utterance.folded);
    const isAnother = part?.head && head && !leadsUp && beginsAnother(part.head, head, clause, isOneWish);
    const isPaid =
      Object.values(tool?.fields ?? {}).some(({ kind }) => kind === 'amount') && utterance.words.length > 0;
    // A clause that asks for something else is no second value, however little it stands out.
    const isElse =
      head && tool && head.tool !== tool && !areRelated(head.tool, tool) && head.chance >= THRESHOLDS.sure;
    const echoes =
      !isAnother &&
      !isElse &&
      part &&
      tool &&
      (clause.added || isPaid) &&
      repeats(context.analyse(textOf(part)), utterance, tool, context);
    if (part && echoes) part.head ??= whole;
    if (!part || isAnother || echoes)
      parts.push({ ...clause, head: echoes ? part.head : head, echoes: Boolean(echoes), isSettled });
    else
      Object.assign(part, {
        end: clause.end,
        isJoined: part.isJoined === true || clause.added,
        head: leadsUp || (head?.chance ?? 0) > (part.head?.chance ?? 0) ? head : part.head,
      });
  }
  // "Free my rooms" is a look-up by itself, and a release after "take next week off".
  const isUnheard =
    whole?.tool.writes &&
    isOneWish &&
    parts.length > 1 &&
    parts.every(({ head }) => head?.tool !== whole.tool);
  const misheard = isUnheard
    ? parts.find(({ head }) => head && !head.tool.writes && head.tool.server === whole.tool.server)
    : undefined;
  if (misheard) Object.assign(misheard, { head: whole, isSettled: true });
  return parts.length > 1 ? parts : [{ ...parts[0], start: 0, end: text.length }];
}
