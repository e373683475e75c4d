import type { Arguments } from '@atrium/contracts';
import { fieldsOfKind, only } from '../arguments/fields.js';
import type { Leftover } from '../arguments/leftovers.js';
import { retime } from '../arguments/retime.js';
import { timeSlotsOf } from '../arguments/time-arguments.js';
import { blank, overlaps } from '../text/fold.js';
import type { Clause } from './clauses.js';
import type { Context } from './context.js';
import { cutAfterChoice, fieldOfText, markedCuts } from './dictation.js';
import { areRelated } from './focus.js';
import { withFocus } from './from-focus.js';
import { forbids, isNotCommand } from './mood.js';
import { oneMore } from './one-more.js';
import { type Match, NOTHING, type Reading } from './reading.js';
import { type Part, partsOf } from './request-parts.js';
import { matchOf, understand, type Understood } from './single-request.js';
import { type Candidate, THRESHOLDS, type Verdict } from './verdict.js';

const MOST_NEAREST = 3;
/** A longer lead says more than whom the text is for: "I need a letter saying…". */
const LONGEST_ADDRESS = 4;

/** The words that ask for a tool, and then the person's own text, of which no word is read as a request. */
export async function readDictation(message: string, context: Context): Promise<Reading | undefined> {
  if (!context.tools.values().some((tool) => fieldOfText(tool, 'message'))) return undefined;
  const isAwaited = context.focus[0]?.some(
    ({ tool, state, missing }) => state === 'open' && missing.includes(fieldOfText(tool, 'message') ?? ''),
  );
  const marked = markedCuts(message);
  const addressed = message.length < 500 ? cutAfterChoice(context.analyse(message)) : [];
  for (const { lead, text, isMarked } of [...marked, ...addressed]) {
    const [ofLead, { chosen: ofAll }] = [await context.judge(lead), await context.judge(message)];
    const agree = ofAll?.tool === ofLead.tools[0]?.tool;
    const isOfAll =
      ofAll &&
      fieldOfText(ofAll.tool, 'message') &&
      (isMarked ? !ofLead.chosen?.tool.writes : agree && !ofLead.chosen);
    const candidate = isOfAll ? ofAll : ofLead.chosen;
    const field = candidate && fieldOfText(candidate.tool, 'message');
    if (!field || (!isMarked && !agree && candidate.chance < THRESHOLDS.sure)) continue;
    // A text that was asked for belongs to the tool that asked, although the last resort would take it too.
    if (isAwaited && candidate.tool.fields[field]?.lastResort) continue;
    const { match, leftovers = [] } = understand(lead, candidate, context) ?? {};
    const { folded } = context.analyse(lead);
    if (!match || forbids(folded) || isNotCommand(folded)) continue;
    // In "my laptop won't start: the screen stays black", the lead is half of the message.
    const isWhole = candidate.tool.fields[field]?.lastResort
      ? field in match.arguments || context.analyse(lead).words.length > LONGEST_ADDRESS
      : !isMarked && field in match.arguments;
    const given = { ...match.arguments, [field]: isWhole ? message.trim() : text };
    return {
      ...NOTHING,
      matches: [{ ...match, ...matchOf(match.tool, given) }],
      unmatched: isWhole ? [] : leftovers.flatMap(({ hasValue, text: words }) => (hasValue ? words : [])),
      asksForChange: true,
    };
  }
  return undefined;
}

/** In "Monday and Wednesday at 3", what the first call lacks stands after the second. */
function completedBy(match: Match, text: string, echo: string, context: Context): Match {
  const { tool } = match;
  const [slot] = timeSlotsOf(tool);
  const { times } = context.analyse(text).values;
  const shared: Arguments =
    (slot && retime(tool, slot, {}, context.analyse(echo).values.times, times, context.now)) ?? {};
  const lacking = only(shared, (name) => match.missing.includes(tool.fields[name]?.endOf ?? name));
  return { ...match, ...matchOf(tool, { ...lacking, ...match.arguments }) };
}

/** In "take next week off and free my rooms", the rooms are that week's. */
function withDaysOfOthers(match: Match, _index: number, matches: Match[]): Match {
  const [within] = matches.flatMap(({ tool, arguments: given }): [string, string][] => {
    const [slot] = timeSlotsOf(tool);
    const [first, last] = [given[slot?.start ?? ''], given[slot?.end ?? '']];
    const isAhead = slot?.kind === 'date' && slot.direction === 'future';
    return isAhead && typeof first === 'string' && typeof last === 'string' ? [[first, last]] : [];
  });
  const [slot] = timeSlotsOf(match.tool);
  if (within && match.record)
    return match.record.all ? { ...match, record: { ...match.record, within } } : match;
  if (
    !within ||
    slot?.kind !== 'date' ||
    !slot.end ||
    !match.missing.includes(slot.start) ||
    slot.direction !== 'future'
  )
    return match;
  return {
    ...match,
    ...matchOf(match.tool, { ...match.arguments, [slot.start]: within[0], [slot.end]: within[1] }),
  };
}

/** Words without which the tool would not have been chosen were used, as the fever in "woke up with a fever" was. */
async function unusedOf(
  text: string,
  { match, leftovers: all }: Understood,
  added: Clause[],
  context: Context,
): Promise<Leftover[]> {
  const apart = all.filter((leftover) => added.some((clause) => overlaps(clause, leftover)));
  const leftovers = all.filter((leftover) => !leftover.isMinor || apart.includes(leftover));
  if (!match.tool.writes) return apart;
  const words = leftovers.filter((leftover) => !leftover.hasValue && !apart.includes(leftover));
  if (words.length === 0) return leftovers;
  const [before, after] = [await context.judge(text), await context.judge(blank(text, words))];
  const isSame =
    after.chosen?.tool === match.tool &&
    JSON.stringify(after.chosen.implied) === JSON.stringify(before.chosen?.implied);
  return isSame ? leftovers : leftovers.filter((leftover) => !words.includes(leftover));
}

/** A whole clause reads better than its strange words alone. */
function wordsFor(leftovers: Leftover[], text: string, added: Clause[], context: Context): string[] {
  const texts = leftovers.map((leftover) => {
    const clause = added.find((each) => overlaps(each, leftover));
    const whole = clause && text.slice(clause.start, clause.end).trim();
    const { values, choices, names } = context.analyse(whole ?? '');
    const holdsMore =
      [
        values.times,
        values.money,
        values.headCounts,
        names,
        choices.filter(({ value }) => /^\p{Lu}/u.test(value)),
      ].flat().length > 0;
    return whole && !holdsMore ? whole : leftover.text;
  });
  return [...new Set(texts)];
}

export function nearestOf(text: string, verdict: Verdict, context: Context): Match[] {
  return verdict.tools
    .slice(0, MOST_NEAREST)
    .filter(({ chance }) => chance >= THRESHOLDS.plausible)
    .flatMap((candidate) => understand(text, candidate, context)?.match ?? []);
}

export function wantsChange(verdict: Verdict): boolean {
  const writes = verdict.tools.reduce((sum, { tool, chance }) => sum + (tool.writes ? chance : 0), 0);
  return writes + verdict.chanceOf('undo', 'amend', 'add') >= THRESHOLDS.read;
}

/** "Cancel…" asks for a change, whether or not a tool fits the rest. */
async function opensWithOrder(text: string, context: Context): Promise<boolean> {
  const [first, second] = context.analyse(text).words;
  return (
    first !== undefined &&
    second !== undefined &&
    (await context.judge(first.text)).removal >= THRESHOLDS.sure
  );
}

async function candidateOf(
  text: string,
  { head, echoes, isJoined, isSettled }: Part,
  context: Context,
): Promise<Candidate | undefined> {
  if (echoes || isSettled) return head;
  const verdict = await context.judge(text);
  // Other words can drown the clause that asks, as in "book a room and order a pizza", or speak against it.
  const isHeard =
    head &&
    head.chance >= THRESHOLDS.sure &&
    ((isJoined && verdict.act === 'other') ||
      (verdict.candidateFor(head.tool.name)?.chance ?? 0) >= THRESHOLDS.plausible);
  const candidate = verdict.chosen ?? (isHeard ? head : undefined);
  return candidate?.tool.writes && isNotCommand(context.analyse(text).folded) ? undefined : candidate;
}

/** "Put Colin down as sick" reads like one's own request, and means the tool of that kind which takes a person. */
async function forColleague(
  text: string,
  { tool, implied }: Candidate,
  context: Context,
): Promise<Understood | undefined> {
  const next = (await context.judge(text)).tools.find(
    (each) =>
      each.tool !== tool &&
      each.tool.writes === tool.writes &&
      areRelated(each.tool, tool) &&
      fieldsOfKind(each.tool, 'employee').length > 0,
  );
  return next && next.chance >= THRESHOLDS.plausible
    ? understand(text, { ...next, implied: { ...implied, ...next.implied } }, context)
    : undefined;
}

/** A message that stands by itself. `text` is without the clauses that forbid something. */
export async function readNew(text: string, clauses: Clause[], context: Context): Promise<Reading> {
  const parts = await partsOf(text, clauses, context);
  const [matches, unmatched]: [Match[], string[]] = [[], []];
  let [isFamiliar, before] = [false, ''];
  for (const part of parts) {
    const own = text.slice(part.start, part.end);
    const last = matches.at(-1);
    // A second value shares the mood of the first: "what if I take Monday and Wednesday off?"
    const candidate = part.echoes && !last ? undefined : await candidateOf(own, part, context);
    const echo = part.echoes && last && !last.record ? oneMore(last, own, candidate, context) : undefined;
    const understood =
      echo ??
      (candidate && (understand(own, candidate, context) ?? (await forColleague(own, candidate, context))));
    if (echo && last) matches.splice(-1, 1, completedBy(last, before, own, context));
    before = own;
    if (!understood) {
      unmatched.push(own.trim());
      continue;
    }
    matches.push(withFocus(understood.match, own, context));
    const added = clauses
      .filter((clause) => clause.added || (clause === clauses[0] && clauses[1]?.added))
      .map((clause) => ({ ...clause, start: clause.start - part.start, end: clause.end - part.start }))
      .filter(
        ({ start, end }) =>
          start >= 0 &&
          end <= own.length &&
          end - start < own.trim().length &&
          !(start === 0 && part.head === undefined),
      );
    unmatched.push(...wordsFor(await unusedOf(own, understood, added, context), own, added, context));
    isFamiliar = understood.isFamiliar && (candidate?.chance ?? 0) >= THRESHOLDS.sure;
  }
  if (matches.length > 0)
    return {
      ...NOTHING,
      matches: matches.map(withDaysOfOthers),
      unmatched,
      confident:
        isFamiliar && parts.length === 1 && matches[0]?.missing.length === 0 && unmatched.length === 0,
      asksForChange:
        matches.some(({ tool }) => tool.writes) ||
        (await Promise.all(unmatched.map((each) => context.judge(each)))).some(wantsChange),
    };
  const verdict = await context.judge(text);
  const isOrder = !isNotCommand(context.analyse(text).folded);
  return {
    ...NOTHING,
    act: verdict.act,
    mayAskRule: verdict.mayAskRule,
    nearest: nearestOf(text, verdict, context),
    asksForChange: isOrder && (wantsChange(verdict) || (await opensWithOrder(text, context))),
  };
}
