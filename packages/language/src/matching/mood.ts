import { hasHan, type Span, spanOf } from '../text/fold.js';
import { anyOf, firstWords, wholeWords } from '../text/patterns.js';
import { findRhythm } from '../values/recurrence.js';
import type { Concept } from './common-words.js';
import { hasConcept, type Utterance, type Word } from './words.js';

const FORBIDS = wholeWords(
  anyOf(
    "(?<!\\b(?:i|we) )(?:don'?t|do not|never)(?! forget| worry| know| you| i\\b| we\\b), no need, (?:don'?t|do not) want, not to \\w+, hold off, (?:won'?t|will not) (?!be\\b|make|come|work|need)\\w+",
    'nie (?!zapomnij)(?:[a-z]+ )?[a-z]+(?:uj|aj|ij), nie (?:chce|trzeba|rob|bierz|biore|zmieniaj), (?:prosze|zeby) nie',
    '不是(?:要|想), 不用[帮给替], (?<![要需])不要(?!忘|了), (?<![特分区类级性识告个])别(?!忘|人|的), 不用(?![^,]*了), (?<!需)不需要(?![^,]*了), (?<!想)不想, 无需, 先不, 暂时?不, 不必',
  ),
);
const COURTESY = anyOf(
  "(?:can|could|would|will) you, please, pls, hi, hello, hey, ok, so, and, also, just, i(?: would|'d) like to, i (?:want|need) to",
  'prosze, hej, czesc, a, i',
);
const LEADING_COURTESY = new RegExp(`^(?:\\W*${COURTESY}\\b){0,4}\\W*`);
const ASKS_ABOUT_STATE = firstWords(
  anyOf(
    '(?:did|do|does|have|has|had|is|are|was|were|am|will) (?:i|we|my|our|the|there|it|you|they|any\\w*|that|this|today|tomorrow|next|\\w+day), did \\w+, czy, status',
  ),
);
const ASKS_PERMISSION = wholeWords(
  anyOf(
    '(?:can|could|may) (?:i|we), i (?:can|could), possible, do you mind, is it (?:ok|okay|alright), (?:be|you) able to, moge, mozna, mozesz, mog[al]+bys?m?, da sie, 可以, 能',
  ),
);
const OPEN_QUESTIONS: Concept[] = ['what', 'how', 'howMany', 'when', 'where', 'who', 'why', 'suppose'];
const CHANGES: Concept[] = ['reserve', 'submit', 'undo', 'alter', 'decide', 'send'];
const BEFORE_NOUN = new Set(['a', 'an', 'the', 'any', 'of', 'last', 'latest']);
/** "Jak zarezerwować" and 怎么订: a question word straight before a verb. */
const ASKS_HOW =
  /\bjak (?:(?:sie|mam|moge|mozna) )?[a-z]+[aeiyos]c\b(?<!osc)|\bjak sie [a-z]+(?:uje|ada|asza|icza)\b|(?:怎么|如何|怎样)(?![样了回])\p{Script=Han}/u;
const ASKS_STEPS =
  /\b(?:what|which) (?:\w+ )?(?:do|should|must|would) (?:i|we) (?:do|take|need|follow) to \w|\bhow (?:is|are) (?:\w+ ){1,3}(?:made|done|requested|submitted|booked)\b/;
/** "I need a room booked" is an order. */
const WANTS_RESERVED = /\b(?:need|want|like|get) an? (?:\w+ ){1,4}(?:booked|reserved|scheduled|arranged)\b/;
const DONE = anyOf(
  'booked, reserved, submitted, filed, requested, claimed, expensed, applied, scheduled, cancell?ed',
);
const REPORTS_DONE = wholeWords(
  anyOf(
    `^\\W*(?:\\w+ ){0,1}[\\w']+ (?:(?:have|has|had|already|just) ){0,2}(?<!\\b(?:get|need|want|be|it|room) )${DONE}`,
    '(?:zarezerwowa|zlozy|zglosi|rozliczy)l(?:a|i|[ae]m|ismy)?, 已经?[^,]{0,8}(?:订|提交|申请|报销|请)[^,]{0,8}[了过]',
  ),
);
const CONDITION =
  /^\W*(?:if|unless|supposing|assuming|imagine|jesli|jezeli|gdybym?|zalozmy)\b(?! possible| you| moz)/;
const OBJECT_STARTS = new Set(['my', 'our', 'a', 'an', 'the', 'this', '#money']);
const HALF_DAY = wholeWords(anyOf('half[ -](?:an? )?day, pol dnia, 半天'));
const HALF_OF_DAY = /morning|afternoon|\b[ap]m\b|rano|poludni|[上下]午|早上/;
const PAST_TENSE = wholeWords(
  anyOf('was, were, had, took, stayed, byl[ae]m, mial[ae]m, chorowal[ae]m, 补(?=[请交休])'),
);

/** "Don't book anything", as opposed to "I don't need it any more", which may ask for something. */
export function forbids({ folded, words }: Utterance): boolean {
  const spoken = words.filter(
    ({ role, concept }) => role !== 'filler' && concept !== 'want' && concept !== 'self',
  );
  const deniesChange = spoken.some(
    ({ concept }, index) =>
      concept === 'not' && CHANGES.some((change) => change === spoken[index + 1]?.concept),
  );
  return deniesChange || FORBIDS.test(folded);
}

/** "How do I book a room?" is served by the tool's form, but is no order to use it. */
export function asksHow(utterance: Utterance): boolean {
  return (
    hasConcept(utterance, 'howTo') || [ASKS_HOW, ASKS_STEPS].some((pattern) => pattern.test(utterance.folded))
  );
}

/** "What if I…", "I might…", or the condition before a question. */
export function supposes(utterance: Utterance): boolean {
  return hasConcept(utterance, 'suppose') || CONDITION.test(utterance.folded);
}

/** The word that opens the text as a verb would, as in "expense my lunch", though it is no common verb. */
export function imperativeOf({ words }: Utterance): string | undefined {
  const index = words.findIndex(({ role }) => role !== 'filler');
  const [word, next] = [words[index], words[index + 1]];
  return word?.role === 'content' && OBJECT_STARTS.has(next?.text ?? '') ? word.text : undefined;
}

/** "I already booked a room" asks for no second one. */
export function reportsDone({ folded }: Utterance): boolean {
  return REPORTS_DONE.test(folded);
}

/** What no argument holds: "every Monday" where nothing `repeats`, or half a day without saying which half. */
export function surplusIn(folded: string, repeats: boolean): Span | undefined {
  const half = HALF_OF_DAY.test(folded) ? null : HALF_DAY.exec(folded);
  return (repeats ? undefined : findRhythm(folded)) ?? (half ? spanOf(half) : undefined);
}

/** Asks how things stand or wants to see something. "Can I…?" and "how do I…?" ask for the thing itself. */
export function inquires(utterance: Utterance): boolean {
  const { folded, words } = utterance;
  if (asksHow(utterance)) return false;
  const order = words.findIndex((word, index) => isOrder(word, words, index));
  // Chinese leaves its question words where the answer would stand; the others put them first.
  const opening = { ...utterance, words: order < 0 || hasHan(folded) ? words : words.slice(0, order) };
  if (/\bstatus\b/.test(folded.slice(0, words[order]?.start))) return true;
  if (hasConcept(opening, ...OPEN_QUESTIONS) || CONDITION.test(folded)) return true;
  if (
    ASKS_PERMISSION.test(folded) &&
    (order >= 0 || !hasConcept(opening, 'show') || /\b(?:if|whether) (?:i|we) c/.test(folded))
  )
    return false;
  if (
    hasConcept(opening, 'show') ||
    (/[吗么没]\W*$|有没有|是否|是不是/.test(folded) && !/帮|给我|好吗|行吗/.test(folded))
  )
    return true;
  if (order < 0 && /^any\b|\bso far\b/.test(folded)) return true;
  return ASKS_ABOUT_STATE.test(folded.replace(LEADING_COURTESY, ''));
}

/** A verb of change, and not the noun in "my leave request" or the state in 批准了. */
function isOrder({ concept }: Word, words: Word[], index: number): boolean {
  if (!concept || !CHANGES.includes(concept)) return false;
  const [before, earlier, after] = [words[index - 1], words[index - 2], words[index + 1]];
  const determines = (word?: Word): boolean =>
    word?.concept === 'own' || word?.text === '的' || BEFORE_NOUN.has(word?.text ?? '');
  if (/^[a-z]/.test(before?.text ?? '') && before?.role === 'content' && (determines(earlier) || !after))
    return false;
  if (words[index]?.text === '安排' && !after && before?.role === 'content') return false;
  if (concept !== 'undo' && (after?.text === '了' || after?.text === '的' || after?.text === '过'))
    return false;
  // "买票花了80元" tells what a purchase cost.
  if (concept === 'send' && words.slice(index).some(({ text }) => text === '花了')) return false;
  return !determines(before) || (before?.text === '的' && concept === 'undo');
}

/** The verbs of change that the text uses as orders. */
export function ordersOf({ words, folded }: Utterance): Concept[] {
  if (WANTS_RESERVED.test(folded)) return ['reserve'];
  return words.flatMap((word, index) => (word.concept && isOrder(word, words, index) ? [word.concept] : []));
}

/** "帮我报销": in Chinese the same word is often the deed and its record, and only "for me" makes it an order. */
export function asksFavour(utterance: Utterance): boolean {
  return /[帮替]我/.test(utterance.folded) && !hasConcept(utterance, 'show', 'find');
}

export function looksBack({ folded }: Utterance): boolean {
  return PAST_TENSE.test(folded.replace(/was (?:wondering|hoping|thinking)/, ''));
}

const ABOUT_ANYBODY = /^\W*(?:where|how) (?:can|do) i\b/;
const NAMES_CALLER = /\b(?:me|us|mi|mam|mnie)\b(?<!(?:tell|show) me)|[a-z]l[ae]m\b/;

/** An order, or a question about the caller. "Where can I find free wifi?" is about anybody. */
export function isAboutOneself(utterance: Utterance): boolean {
  const { folded, words, values, language } = utterance;
  if (ABOUT_ANYBODY.test(folded)) return hasConcept(utterance, 'own', ...CHANGES);
  if (hasConcept(utterance, 'own', 'self', 'want') || values.money.length > 0 || NAMES_CALLER.test(folded))
    return true;
  // Polish and Chinese often leave the "I" out.
  return !inquires(utterance) && (language !== 'en' || words.some(({ role }) => role === 'verb'));
}
