import type { Locale, ToolInfo } from '@atrium/contracts';
import { fold } from '../text/fold.js';
import { anyOf, firstWords, wholeWords } from '../text/patterns.js';
import { splitClauses } from './clauses.js';
import type { Matcher } from './matcher.js';
import type { Situation } from './reading.js';

const MOST_PARTS = 12;
/** After "and", fewer words are more likely the end of a list than a request. */
const SHORTEST_REQUEST = 3;
const WORD = /\p{Script=Han}{1,2}|[\p{L}\p{N}]+/gu;
/** "…, with a projector", "… and a whiteboard". */
const DETAIL = firstWords(
  anyOf('an?, the, with, for, at, in, on, from, until, z, ze, dla, na, o, w, od, 带, 要有'),
);
const NAME = /^\s*\p{Lu}\p{Ll}/u;
const SEVERAL = wholeWords(
  anyOf('all, both, every, each, any, everything, wszystk\\w+, kazd\\w+, oba, obie, 所有, 全部, 都, 每'),
);
const ADDS = firstWords(
  anyOf(
    '(?:oh,? )?(?:and|also|plus), another, one more, i, oraz, a takze, i jeszcze, jeszcze, 还有, 还要, 另外, 再, 也',
  ),
);

/**
 * The things that a message asks for, each with the tools that the matcher sees in it, if any. It errs towards
 * more, since a part that no tool fits still needs an answer.
 */
export function partsOfRequest(
  message: string,
  locale: Locale,
  matcher: Matcher,
  situation: Situation,
): ToolInfo[][] {
  const clauses = splitClauses(message, locale === 'pl').slice(0, MOST_PARTS);
  const parts = clauses.map(({ start, end, added }, index) => {
    const text = message.slice(start, end);
    const { matches, asksForChange, confident } = matcher.read(text, situation);
    const tools = matches.map(({ tool }) => tool);
    const isDetail = index > 0 && DETAIL.test(fold(text).trimStart());
    const isLong = (text.match(WORD)?.length ?? 0) >= SHORTEST_REQUEST;
    const standsAlone = isLong && (/[?？]/.test(message.charAt(end)) || (added && !NAME.test(text)));
    const isRequest = isDetail ? confident : tools.length > 0 || asksForChange || standsAlone;
    return { tools, added, isRequest };
  });
  // What "and then" adds to was a request too, whether or not it is understood.
  const firstRequest = parts.findIndex(({ isRequest }) => isRequest);
  const isAddedTo = (index: number): boolean =>
    index === firstRequest - 1 && Boolean(parts[firstRequest]?.added);
  return parts.filter(({ isRequest }, index) => isRequest || isAddedTo(index)).map(({ tools }) => tools);
}

export function speaksOfSeveral(message: string): boolean {
  return SEVERAL.test(fold(message));
}

/** "And 25 for a taxi" asks for one more, and changes none. */
export function addsToRequest(message: string): boolean {
  return ADDS.test(fold(message).trimStart());
}
