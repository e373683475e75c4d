import type { ToolInfo } from '@atrium/contracts';
import { namesDay } from '../dates/parts.js';
import { resolvePhrases } from '../dates/resolve-time.js';
import { hasHan, type Span } from '../text/fold.js';
import type { Clause } from './clauses.js';
import { isRequired, takesList } from './fields.js';
import { type Verdict, isStrangeTo, LIMITS } from './interpreter.js';
import { asksHow, inquires, ordersOf, supposes } from './mood.js';
import { findInvited } from './names.js';
import type { Situation } from './reading.js';
import { announcedSummary } from './summary.js';
import { timeSlotsOf } from './time-arguments.js';
import { isChoice, type Request } from './vocabulary.js';
import { hasConcept } from './words.js';

/** One request within a message: a clause that asks for something, with those that only add details. */
export interface Part extends Span {
  head: Verdict;
  clauses: Verdict[];
  /** It repeats the part before with other values: "…and for February". */
  echoes?: boolean;
}

const MOST_CUTS = 2;

type Judged = Clause & { verdict: Verdict };

function hasContent({ words }: Request): boolean {
  return words.some(({ role }) => role === 'content');
}

/** "I have a meeting at 3" explains a request rather than making one. */
function isBackground({ request, chosen }: Pick<Verdict, 'request' | 'chosen'>): boolean {
  const states =
    hasConcept(request, 'self', 'have', 'be') && !hasConcept(request, 'want', 'may') && !asksHow(request);
  return states && !inquires(request) && ordersOf(request).length === 0 && !chosen?.profile.tool.writes;
}

/** Has a verb or a question of its own, and something for it to be about. */
function standsAlone({ verdict, added }: Judged): boolean {
  const { request, chosen } = verdict;
  if (isBackground(verdict) || supposes(request)) return false;
  if (chosen) return true;
  const demands =
    ordersOf(request).length > 0 ||
    inquires(request) ||
    (added && hasConcept(request, 'want', 'find', 'get'));
  return demands && hasContent(request);
}

/** "Cedar and Maple", for an argument that holds only one. */
function namesRivals(a: Request, b: Request, tool: ToolInfo | undefined): boolean {
  return a.choices.some(
    (one) =>
      one.tool === tool &&
      tool.fields[one.field]?.fallback === undefined &&
      !takesList(tool, one.field) &&
      !isRequired(tool, one.field) &&
      b.choices.some(
        (other) => other.tool === tool && other.field === one.field && other.value !== one.value,
      ),
  );
}

function repeatsValues(a: Request, b: Request): boolean {
  const has = (test: (request: Request) => boolean): boolean => test(a) && test(b);
  return (
    has(({ values }) => values.money.some(({ amount }) => amount)) ||
    has(({ values }) => values.times.some(({ from }) => from.clock)) ||
    has(({ values }) => values.times.some(({ from }) => namesDay(from)))
  );
}

/** "…and a pizza": added words that the tool before them neither knows nor has a free text for. */
function isForeign({ request }: Verdict, added: boolean, head: Verdict): boolean {
  const profile = head.chosen?.profile;
  const content = request.words.filter(({ role }) => role === 'content');
  if (!profile || content.length === 0 || !content.every(isStrangeTo(profile))) return false;
  const isName = content.every(({ start }) => /\p{Lu}/u.test(request.text.charAt(start)));
  const hasText = (profile.tool.inputSchema.required ?? []).some(
    (name) => profile.tool.fields[name]?.kind === 'summary',
  );
  const hasVerb = request.words.some(({ role }) => role === 'verb') || content.length > 1;
  if (isName || isBackground({ request }) || announcedSummary(request)) return false;
  if (added) return !hasText || hasVerb;
  // After a mere comma, most such words are details.
  const isDetail = request.words[0]?.role !== 'content' || request.words.some(({ role }) => role === 'value');
  return !hasText && !isDetail && content.length > (hasHan(request.text) ? 3 : 1);
}

function continues(part: Part, clause: Judged): boolean {
  const { chosen, request } = clause.verdict;
  const before = part.head.chosen?.profile;
  const takesPeople = Object.values(before?.tool.fields ?? {}).some(({ kind }) => kind === 'people');
  if (
    takesPeople &&
    request.words.every((word) => word.senses.length === 0) &&
    findInvited(request).length > 0
  )
    return true;
  if (!standsAlone(clause)) return !isForeign(clause.verdict, clause.added, part.head);
  if (!before) return false;
  if (chosen)
    return chosen.profile === before && !part.clauses.some((other) => repeatsValues(other.request, request));
  // "I need a room; is one available?" asks for nothing new.
  return (
    !clause.added &&
    ordersOf(request).length === 0 &&
    !request.words.some((word) => word.role === 'content' && isStrangeTo(before)(word))
  );
}

/** "Book a room at 3 show my payslip": two requests with nothing between them. */
export function splitRunOn(clause: Judged, judge: (text: string) => Verdict): Judged[] {
  const { words, text } = clause.verdict.request;
  const first = words.findIndex(({ role }) => role === 'content');
  const openers = words.filter(
    ({ role, concept }, index) => first >= 0 && index > first && (role === 'verb' || concept === 'howMany'),
  );
  for (const { start } of clause.verdict.forbidden ? [] : openers.slice(0, MOST_CUTS)) {
    const [before, after] = [judge(text.slice(0, start)), judge(text.slice(start))];
    const weaker = Math.min(before.chosen?.value ?? 0, after.chosen?.value ?? 0);
    if (
      weaker < Math.max(LIMITS.confident, clause.verdict.chosen?.value ?? 0) ||
      before.chosen?.profile === after.chosen?.profile
    )
      continue;
    const cut = clause.start + start;
    return [
      { ...clause, end: cut, verdict: before },
      { start: cut, end: clause.end, added: true, verdict: after },
    ];
  }
  return [clause];
}

/** "Thursday and Friday" is one request to a tool that takes a range of days. */
export function joinRanges(parts: Part[], { now }: Situation): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    const [slot] = part.echoes && part.head.chosen ? timeSlotsOf(part.head.chosen.profile.tool) : [];
    const clauses = [...(last?.clauses ?? []), ...part.clauses];
    const times = clauses.flatMap(({ request }) => request.values.times);
    const addsChoice =
      last?.clauses.some(({ request }) => request.words.some(isChoice)) &&
      part.clauses.some(({ request }) => request.words.some(isChoice));
    if (
      last &&
      slot?.kind === 'date' &&
      slot.end &&
      !addsChoice &&
      resolvePhrases(times, now, slot.direction)
    )
      Object.assign(last, { end: part.end, clauses });
    else joined.push({ ...part });
  }
  return joined;
}

/** Groups clauses into requests. Clauses that forbid something ask for nothing, and are left out. */
export function groupParts(clauses: Judged[]): Part[] {
  const parts: Part[] = [];
  let preface: Judged[] = [];
  for (const clause of clauses.filter(({ verdict }) => !verdict.forbidden)) {
    const { verdict, start, end } = clause;
    const part = parts.at(-1);
    if (!part && !standsAlone(clause)) preface.push(clause);
    else if (part && continues(part, clause)) {
      const echoes =
        clause.added &&
        part.head.chosen &&
        part.clauses.some(
          ({ request }) =>
            repeatsValues(request, verdict.request) ||
            namesRivals(request, verdict.request, part.head.chosen?.profile.tool),
        );
      if (echoes) parts.push({ start, end, head: part.head, clauses: [verdict], echoes: true });
      else Object.assign(part, { end, clauses: [...part.clauses, verdict] });
    } else {
      const foreign = preface.filter((each) => clause.added && isForeign(each.verdict, true, verdict));
      parts.push(
        ...foreign.map((each) => ({
          start: each.start,
          end: each.end,
          head: each.verdict,
          clauses: [each.verdict],
        })),
      );
      preface = preface.filter((each) => each.start > (foreign.at(-1)?.start ?? -1));
      parts.push({
        start: preface[0]?.start ?? start,
        end,
        head: verdict,
        clauses: [...preface.map((each) => each.verdict), verdict],
      });
      preface = [];
    }
  }
  const [first, last] = [preface[0], preface.at(-1)];
  return first && last
    ? [
        {
          start: first.start,
          end: last.end,
          head: first.verdict,
          clauses: preface.map(({ verdict }) => verdict),
        },
      ]
    : parts;
}
