import type { Locale, ToolInfo } from '@atrium/contracts';
import { fold } from '../text/fold.js';
import { anyOf, firstWords, wholeWords } from '../text/patterns.js';
import { splitClauses } from './clauses.js';
import type { Matcher } from './matcher.js';
import type { Situation } from './reading.js';

const MOST_PARTS = 12;
/** "…, with a projector", "… and a whiteboard". */
const DETAIL = firstWords(
  anyOf('an?, the, with, for, at, in, on, from, until, z, ze, dla, na, o, w, od, 带, 要有'),
);
/** Unlike "and", these join nothing but requests. */
const NEXT = wholeWords(
  anyOf(
    'then, also, plus, after that, afterwards, potem, nastepnie, takze, przy okazji, 然后, 顺便, 另外, 同时, 再, 并且?',
  ),
);
const ASKS_TO_KNOW = firstWords(
  anyOf(
    'tell, show, let me know, list, check, find, draft, write, explain, what, which, who, when, where, how, why',
    'powiedz, pokaz, sprawdz, napisz, ile, kto, kiedy, gdzie, jak\\w*, czy, 告诉, 查, 看, 写',
  ),
);
/** "…, can you enter that?" asks for what was just said. */
const REFERS_BACK = wholeWords(anyOf('it, that, this, to(?= *$), 这个?, 那个?'));
const SEVERAL = wholeWords(
  anyOf('all, both, every, each, any, everything, wszystk\\w+, kazd\\w+, oba, obie, 所有, 全部, 都, 每'),
);
const ADDS = firstWords(
  anyOf(
    '(?:oh,? )?(?:and|also|plus), another, one more, i, oraz, a takze, i jeszcze, jeszcze, 还有, 还要, 另外, 再, 也',
  ),
);

/** The things that a message asks for, each with the tools that the matcher sees in it, if any. */
export function partsOfRequest(
  message: string,
  locale: Locale,
  matcher: Matcher,
  situation: Situation,
): ToolInfo[][] {
  const clauses = splitClauses(message, locale === 'pl').slice(0, MOST_PARTS);
  const parts: ToolInfo[][] = [];
  for (const [index, { start, end, added }] of clauses.entries()) {
    const text = fold(message.slice(start, end)).trim();
    const { matches, asksForChange, confident } = matcher.read(message.slice(start, end), situation);
    const tools = matches.map(({ tool }) => tool);
    const isNext = index > 0 && NEXT.test(fold(message.slice(clauses[index - 1]?.end, start)));
    // What "and then" follows was a request too, whether or not it is understood.
    if (isNext && parts.length === 0) parts.push([]);

    // With no "and" between them, two clauses about the same thing are a situation and the wish that follows from it.
    const isOfSameWish = (tool: ToolInfo): boolean =>
      parts.flat().includes(tool) || (parts.length > 0 && REFERS_BACK.test(text));
    const isUnderstood = tools.some((tool) => added || !isOfSameWish(tool));
    const isWish = (added && asksForChange) || ASKS_TO_KNOW.test(text) || /[?？]/.test(message.charAt(end));
    const standsAlone = isUnderstood || (tools.length === 0 && isWish && !REFERS_BACK.test(text));
    if (!isNext && !(index > 0 && DETAIL.test(text) ? confident && isUnderstood : standsAlone)) continue;
    if (leadsUpTo(parts.at(-1) ?? [], tools)) parts.pop();
    parts.push(tools);
  }
  return parts;
}

/** "Find a room and book it" is one request. */
function leadsUpTo(reads: ToolInfo[], next: ToolInfo[]): boolean {
  return (
    reads.length > 0 &&
    reads.every((read) => !read.writes && next.some(({ writes, server }) => writes && server === read.server))
  );
}

export function speaksOfSeveral(message: string): boolean {
  return SEVERAL.test(fold(message));
}

/** "And 25 for a taxi" asks for one more, and changes none. */
export function addsToRequest(message: string): boolean {
  return ADDS.test(fold(message).trimStart());
}
