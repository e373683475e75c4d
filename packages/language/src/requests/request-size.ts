import type { ToolInfo } from '@atrium/contracts';
import { fold } from '../text/fold.js';
import { anyOf, firstWords, wholeWords } from '../text/patterns.js';
import { clausesOf } from './clauses.js';
import { fieldOfText } from './dictation.js';
import { areRelated } from './focus.js';
import type { Reader } from './reader.js';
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

/** The things that a message asks for, each with the tools that the reader sees in it, if any. */
export async function partsOfRequest(
  message: string,
  reader: Reader,
  situation: Situation,
): Promise<ToolInfo[][]> {
  const clauses = clausesOf(message).slice(0, MOST_PARTS);
  const parts: ToolInfo[][] = [];
  const subjects: (ToolInfo | undefined)[] = [];
  for (const [index, { start, end, added }] of clauses.entries()) {
    const text = fold(message.slice(start, end)).trim();
    const { matches, nearest, asksForChange, confident } = await reader.readRequest(
      message.slice(start, end),
      situation,
    );
    const isQuestion = ASKS_TO_KNOW.test(text) || /[?？]/.test(message.charAt(end));
    const tools = matches
      .map(({ tool }) => tool)
      .filter((tool) => isQuestion || !fieldOfText(tool, 'question'));
    const isNext = index > 0 && NEXT.test(fold(message.slice(clauses[index - 1]?.end, start)));
    // What "and then" follows was a request too, whether or not it is understood.
    if (isNext && parts.length === 0) parts.push([]);

    // With no "and" between them, two clauses about the same thing are a situation and the wish that follows from it.
    const isOfSameWish = (tool: ToolInfo): boolean =>
      parts.flat().includes(tool) || (parts.length > 0 && REFERS_BACK.test(text));
    const isUnderstood = tools.some((tool) => added || !isOfSameWish(tool));
    const isWish = (added && asksForChange) || isQuestion;
    const standsAlone = isUnderstood || (tools.length === 0 && isWish && !REFERS_BACK.test(text));
    if (!isNext && !(index > 0 && DETAIL.test(text) ? confident && isUnderstood : standsAlone)) continue;
    if (leadsUpTo(parts.at(-1) ?? [], tools)) parts.pop();
    parts.push(tools);
    subjects.push(
      isNext || (index > 0 && isQuestion)
        ? undefined
        : (tools[0] ?? nearest.find(({ tool }) => !fieldOfText(tool, 'question'))?.tool),
    );
  }
  // One request is best read from all its words.
  if (parts.length === 0 || clauses.length === 1) return parts;
  const [whole, another] = (await reader.readRequest(message, situation)).matches;
  const isOne =
    whole &&
    !another &&
    (parts.length === 1 || subjects.every((tool) => tool && areRelated(tool, whole.tool)));
  return isOne ? [[whole.tool]] : parts;
}

/** "Find a room and book it" is one request. */
function leadsUpTo(reads: ToolInfo[], next: ToolInfo[]): boolean {
  return (
    reads.length > 0 &&
    reads.every((read) => !read.writes && next.some(({ writes, server }) => writes && server === read.server))
  );
}
