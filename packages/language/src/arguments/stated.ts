import type { FieldMeta, ToolInfo } from '@atrium/contracts';
import { fold, overlaps, type Span, spanOf } from '../text/fold.js';
import { anyOf, literal, WORD_END, WORD_START, wholeWords } from '../text/patterns.js';
import type { Excerpt } from '../values/find-values.js';

type Holds = NonNullable<FieldMeta['stated']>['holds'];

/** Words that name a `stated` argument, such as "phone number". */
export interface Mention extends Span {
  tool: ToolInfo;
  field: string;
  holds: Holds;
  /** After words such as "has changed to". */
  valueStart: number;
}

export interface StatedValue extends Excerpt {
  /** What the message goes on to say, other than a courtesy. */
  rest: string;
}

const BETWEEN = anyOf(
  'has, have, just, changed, now, should, will, it, the new one, new one, please, number, details, house, in the (?:directory|system), on (?:my|the) profile',
  'sie, zmienil[aoy]?, teraz, nowy, prosze, w katalogu, w systemie',
  '号码?, 已经?, 现在, 新的, 新号码?, 请, 帮我, 修改, 更改, 更新, 变更, 设置, [改换变设填写了], [.\\x2c]',
);
const LINK = anyOf("is, 's, be, to, as, at, on, jest, to jest, na, do, pod, brzmi, [是为成到叫:=], -");
const LINKS = new RegExp(
  `^(?:\\s*${BETWEEN}${WORD_END})*(?:\\s*${LINK}${WORD_END}(?:\\s*(?:now|teraz|了|:)${WORD_END})*)?\\s*`,
);
const COURTESY = new RegExp(
  `[\\s,.;!]*${WORD_START}${anyOf(
    'please, pls, thanks, thank you, (?:can|could) you, from now on, instead, prosze, dzieki, dziekuje, od teraz, zaktualizuj',
    '请[帮更修改], 麻烦, 帮我, 谢谢, 就[好行可], 吧\\W*$',
  )}${WORD_END}[^]*$|[\\s.;!?]+$`,
);
const PHONE = /[+(]{0,2}\d[\d ()./-]+\d(?: ?(?:ext\.?|x|wew\.?|转|分机) ?\d+)?/;
const NAME = /^["']?(\p{L}[\p{L}'·-]*(?: \p{L}[\p{L}'·-]*){0,2}?)["']?(?=$|[,.;!]| (?:and|not|i|a nie) )/u;
/** Before the next statement: "… and my new". A contact's own "phone" begins none. */
const OWN_NEXT = /(?:[,;.]|\b(?:and|i|a|oraz))[\s,]*(?:and )?(?:my|moj\w*|我的) ?(?:new |now[ya] |新的?)?$/;
const ANY_NEXT = /(?:[,;.]|\b(?:and|i|oraz))[\s,]*(?:and )?(?:new |now[ya] |新的?)?$/;

const EMAIL = /e-?mail address|(?:邮箱|邮件)地址|adres\w* (?:e-?)?mail/g;

const patterns = new WeakMap<string[], RegExp>();

function patternOf(words: string[]): RegExp {
  const pattern = patterns.get(words) ?? wholeWords(anyOf(...words.map((word) => literal(fold(word)))), 'g');
  patterns.set(words, pattern);
  return pattern;
}

/** In the order of the text. One inside a longer one is left out. */
export function mentionsIn(text: string, tools: ToolInfo[]): Mention[] {
  const folded = fold(text).replace(EMAIL, (words) => '#'.repeat(words.length));
  const all = tools.flatMap((tool) =>
    Object.entries(tool.fields).flatMap(([field, { stated }]) => {
      if (!stated?.after.length) return [];
      return [...folded.matchAll(patternOf(stated.after))].map(spanOf).map((span) => {
        const valueStart = span.end + (LINKS.exec(folded.slice(span.end))?.[0].length ?? 0);
        return { ...span, tool, field, holds: stated.holds, valueStart };
      });
    }),
  );
  const isInside = (one: Span, other: Span): boolean =>
    overlaps(one, other) && one.end - one.start < other.end - other.start;
  return all.filter((one) => !all.some((other) => isInside(one, other))).sort((a, b) => a.start - b.start);
}

/** How much of the text is the value. An address that was asked for needs no house number. */
function lengthOf(folded: string, holds: Holds, isAskedFor: boolean): number | undefined {
  const phone = PHONE.exec(folded);
  if (holds === 'phone') return phone?.index === 0 ? phone[0].length : undefined;
  if (holds === 'name') return NAME.exec(folded)?.[0].length;
  const fits = holds === 'contact' ? phone : /\d/.test(folded) && /\p{L}{2}/u.test(folded);
  return (fits || isAskedFor) && !folded.includes('@') ? folded.length : undefined;
}

/** The value that begins at `start`, if the text there has its shape. */
export function valueOf(
  text: string,
  start: number,
  holds: Holds,
  isAskedFor = false,
): StatedValue | undefined {
  const folded = fold(text.slice(start)).replace(COURTESY, '');
  const length = lengthOf(folded, holds, isAskedFor);
  if (!length) return undefined;
  const end = start + length;
  const rest = text.slice(end, start + folded.length).replace(/^[\s,.;!，。]+/, '');
  return { start, end, text: text.slice(start, end).replace(/^["“„'](.+)["”']$/s, '$1'), rest };
}

/** It ends where the next statement begins, or where the same is named again. */
export function valueAfter(text: string, mention: Mention, mentions: Mention[]): StatedValue | undefined {
  const { valueStart, holds } = mention;
  const folded = fold(text);
  const ends = mentions
    .filter(({ start }) => start >= valueStart)
    .flatMap(({ start, field }) => {
      const before = folded.slice(valueStart, start);
      if (field === mention.field && !/\d/.test(before)) return valueStart;
      const joint = OWN_NEXT.exec(before) ?? (holds === 'contact' ? null : ANY_NEXT.exec(before));
      return joint ? valueStart + joint.index : [];
    });
  return valueOf(text.slice(0, ends[0]), valueStart, holds);
}
