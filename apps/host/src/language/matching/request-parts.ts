import { namesDay } from '../dates/parts.js';
import type { Span } from '../text/fold.js';
import type { Clause } from './clauses.js';
import { type Verdict, isStrangeTo } from './interpreter.js';
import { inquires, ordersOf } from './mood.js';
import type { Request } from './vocabulary.js';
import { hasConcept } from './words.js';

/** One request within a message: a clause that asks for something, with those that only add details. */
export interface Part extends Span {
  head: Verdict;
  clauses: Verdict[];
  /** It repeats the part before with other values: "…and for February". */
  echoes?: boolean;
}

type Judged = Clause & { verdict: Verdict };

function hasContent({ words }: Request): boolean {
  return words.some(({ role }) => role === 'content');
}

/** "I have a meeting at 3" explains a request rather than making one. */
function isBackground({ request, chosen }: Pick<Verdict, 'request' | 'chosen'>): boolean {
  const states = hasConcept(request, 'self', 'have', 'be') && !hasConcept(request, 'want', 'may', 'howTo');
  return states && !inquires(request) && ordersOf(request).length === 0 && !chosen?.profile.tool.writes;
}

/** Has a verb or a question of its own, and something for it to be about. */
function standsAlone({ verdict, added }: Judged): boolean {
  const { request, chosen } = verdict;
  if (isBackground(verdict)) return false;
  if (chosen) return true;
  const demands =
    ordersOf(request).length > 0 ||
    inquires(request) ||
    (added && hasConcept(request, 'want', 'find', 'get'));
  return demands && hasContent(request);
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
function isForeign({ verdict: { request }, added }: Judged, part: Part): boolean {
  const profile = part.head.chosen?.profile;
  const content = request.words.filter(({ role }) => role === 'content');
  if (!added || !profile || content.length === 0 || !content.every(isStrangeTo(profile))) return false;
  const isName = content.every(({ start }) => /\p{Lu}/u.test(request.text.charAt(start)));
  const hasText = (profile.tool.inputSchema.required ?? []).some(
    (name) => profile.tool.fields[name]?.kind === 'summary',
  );
  const hasVerb = request.words.some(({ role }) => role === 'verb') || content.length > 1;
  return !isName && (!hasText || hasVerb) && !isBackground({ request });
}

function continues(part: Part, clause: Judged): boolean {
  const { chosen, request } = clause.verdict;
  const before = part.head.chosen?.profile;
  if (!standsAlone(clause)) return !isForeign(clause, part);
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
        part.clauses.some((other) => repeatsValues(other.request, verdict.request));
      if (echoes) parts.push({ start, end, head: part.head, clauses: [verdict], echoes: true });
      else Object.assign(part, { end, clauses: [...part.clauses, verdict] });
    } else {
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
