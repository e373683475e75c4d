import { hasHan, overlaps, type Span } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import type { Excerpt } from '../values/find-values.js';
import { isChineseName } from './people.js';
import { isChoice, type Request } from './vocabulary.js';

const INVITES = wholeWords(
  `${anyOf('with, invite, inviting, uninvite, add, remove, attendees:?, z, ze, zapros, dopisz, dodaj, usun, 和, 跟, 与, 邀请, 叫上, 加上, 参会人[:是有]?')}\\s*`,
  'g',
);
const JOINS = /^(?:,? (?:and|i|oraz|&) |, ?|[和跟与])/;
const LATIN_NAME = /^(?:[\w.+-]+@[\w.-]*\w|\p{Lu}\p{Ll}+(?:[ -]\p{Lu}\p{Ll}+){0,2})/u;
const LONGEST_CHINESE_NAME = 3;

/** Endings of Polish names after "z" or a noun, with those that the directory holds. The first that fits applies. */
const TO_NOMINATIVE: [RegExp, string][] = [
  [/(?<=[sc]k|dzk)(?:iego|im)$/, 'i'],
  [/(?<=[sc]k|dzk)iej$/, 'a'],
  [/(?<=[^aeiouy])kiem$/, 'ek'],
  [/(?<=Tom|Mar|Jac|Bart|Wojt|Dar|Jar)ka$/, 'ek'],
  [/(?<=Paw)(?:ła|la|łem|lem)$/, 'eł'],
  [/(?<=[kg])iem$|(?<!Art)em$/, ''],
  [/[ąę]$|(?<=[^aeiou])(?<!Jerz|Cezar|Ignac)y$|(?<=[^sc][kg]|[sn]zk|i|l)i$/, 'a'],
];

/** "Anną Kowalską" and "Tomkiem" as a directory spells them. `isGenitive` also turns "Piotra" into "Piotr". */
export function nominative(name: string, isGenitive = false): string {
  const words = name.split(' ').map((word) => {
    const [ending, replacement = ''] = TO_NOMINATIVE.find(([pattern]) => pattern.test(word)) ?? [];
    return ending ? word.replace(ending, replacement) : isGenitive ? word.replace(/a$/, '') : word;
  });
  return name.includes('@') ? name : words.join(' ');
}

function nameAt(start: number, request: Request): Excerpt | undefined {
  const { text, words } = request;
  const isFree = (span: Span): boolean =>
    words.every(
      (word) =>
        !overlaps(word, span) || (word.role === 'content' && !isChoice(word) && word.senses.length === 0),
    );
  let name = LATIN_NAME.exec(text.slice(start))?.[0] ?? '';
  if (hasHan(text.charAt(start))) {
    for (const character of text.slice(start, start + LONGEST_CHINESE_NAME)) {
      if (
        !hasHan(character) ||
        /[一参开]/.test(character) ||
        !isFree({ start: start + name.length, end: start + name.length + 1 })
      )
        break;
      name += character;
    }
    return isChineseName(name) ? { start, end: start + name.length, text: name } : undefined;
  }
  // "With Anna Friday at 3" ends at the day.
  while (name && !name.includes('@') && !isFree({ start, end: start + name.length }))
    name = name.replace(/[ -]?[^ -]+$/, '');
  return name
    ? { start, end: start + name.length, text: request.language === 'pl' ? nominative(name) : name }
    : undefined;
}

/** The names and emails after a word such as "with" or "invite". A name needs its capital, or a Chinese surname. */
export function findInvited(request: Request): Excerpt[] {
  const names: Excerpt[] = [];
  for (const lead of request.folded.matchAll(INVITES)) {
    if (lead.index <= (names.at(-1)?.end ?? -1)) continue;
    let name = nameAt(lead.index + lead[0].length, request);
    while (name) {
      names.push(name);
      const joint = JOINS.exec(request.folded.slice(name.end));
      name = joint ? nameAt(name.end + joint[0].length, request) : undefined;
    }
  }
  return names;
}
