import { fold, hasHan, overlaps, type Span, spanOf } from '../text/fold.js';
import { isCapitalised, opensSentence, type Word } from '../text/words.js';
import type { Utterance } from './utterance.js';

/** A person whom a text may name. */
export interface Name extends Span {
  /** As a directory would spell it. */
  text: string;
  /** The directory has it, or it is an email or a staff number. Any other may as well be a place or a brand. */
  isKnown: boolean;
  /** It stands where only a person can: "is … in today?" */
  isAskedAbout?: boolean;
}

const SURNAMES =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩冯邓曹彭曾肖田董潘袁蔡蒋余杜叶程苏魏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏方邹熊白孟秦邱侯江尹薛段雷龙黎史陶贺毛郝顾龚邵万钱严武戴莫孔汤';
/** Only the words around them tell these from other words. */
const CHINESE_NAME = new RegExp(
  `(?<=^|[和跟与,]|邀请|叫上|加上|批准|驳回|委托给?|[派配交]给|一下)[小老${SURNAMES}]\\p{Script=Han}{1,2}?(?=$|[和跟与,.的一参开在今明这下也请是]|\\s)`,
  'gu',
);
/** Around a name that is typed with no capital: "is anna in today". */
const IS_SOMEONE = /\b(?:is|was|does|did|has|czy) $/;
const THERE =
  /^ (?:in(?= ?\?| *$| to(?:day|morrow)| the office| this| on| next| yet)|off|out|on (?:leave|holiday|vacation)|away|back|around|working|have|jest|ma|dzis)\b/;
const LONGEST_NAME = 3;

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

/** The names of the company's staff. They only help to see a name: its server finds the person, and checks access. */
export class Colleagues {
  private readonly parts = new Map<string, string>();
  private readonly whole: Set<string>;

  constructor(names: string[] = []) {
    this.whole = new Set(names.map(fold));
    for (const part of names.flatMap((name) => name.match(/[\p{L}-]{2,}/gu) ?? []))
      this.parts.set(fold(part), part);
  }

  /** A first name or a surname as it is spelt there, from any form of it. */
  spell(written: string, polish: boolean): string | undefined {
    const proper = written.charAt(0).toUpperCase() + written.slice(1);
    const inflected = polish
      ? [
          nominative(proper),
          nominative(proper, true),
          proper.replace(/owi$/, ''),
          proper.replace(/(?:ie|[aeiy])$/, 'a'),
        ]
      : [proper.replace(/s$/, '')];
    return [proper, ...inflected].map((form) => this.parts.get(fold(form))).find(Boolean);
  }

  has(name: string): boolean {
    return this.whole.has(fold(name));
  }
}

type Read = Omit<Utterance, 'names'>;

function chineseNames({ folded, words, lexicon }: Read, colleagues: Colleagues): Name[] {
  const known = [...folded.matchAll(/(?=(\p{Script=Han}{2,4}))/gu)].flatMap(({ index, 1: run = '' }) => {
    const text = [run, run.slice(0, 3), run.slice(0, 2)].find((each) => colleagues.spell(each, false));
    return text ? [{ start: index, end: index + text.length, text, isKnown: true }] : [];
  });
  const isFree = (span: Span): boolean =>
    !known.some((name) => overlaps(name, span)) &&
    words.some((word) => overlaps(word, span)) &&
    !words.some((word) => overlaps(word, span) && word.text.length > 1 && lexicon.isWord(word.text));
  const others = [...folded.matchAll(CHINESE_NAME)].map((match) => ({
    ...spanOf(match),
    text: match[0],
    isKnown: false,
  }));
  return [...known, ...others.filter(isFree)];
}

function latinNames({ text, words, choices, language, lexicon }: Read, colleagues: Colleagues): Name[] {
  const names: Name[] = [];
  const polish = language === 'pl';
  const writtenOf = (word?: Word): string =>
    word ? text.slice(word.start, word.end).replace(/['’]s$/i, '') : '';
  for (const [index, word] of words.entries()) {
    if (hasHan(word.text) || choices.some((mention) => overlaps(mention, word))) continue;
    const spelt = colleagues.spell(writtenOf(word), polish);
    const last = names.at(-1);
    const goesOn =
      last?.end === word.start - 1 &&
      /[ -]/.test(text.charAt(last.end)) &&
      last.text.split(' ').length < LONGEST_NAME;
    const hasCapital = isCapitalised(text, word) && !opensSentence(text, word);
    // "Mark" and "will" are names only with a capital, or beside the rest of a name.
    const isInFull =
      colleagues.has(`${spelt} ${colleagues.spell(writtenOf(words[index + 1]), polish)}`) ||
      (goesOn && colleagues.has(`${last.text} ${spelt}`));

    const isPossessive = isCapitalised(text, word) && /['’]s$/.test(text.slice(word.start, word.end));
    const isAskedAbout =
      IS_SOMEONE.test(fold(text.slice(0, word.start))) && THERE.test(fold(text.slice(word.end)));
    // Examples have names in lower case too, so where there is a reason to expect one, a rare word counts.
    const isPlain = (spelt ?? isAskedAbout) ? lexicon.isWidespread(word.text) : lexicon.isWord(word.text);
    const isName = spelt
      ? hasCapital || isInFull || !isPlain
      : (hasCapital || isPossessive || isAskedAbout) && !isPlain;
    if (!isName) continue;
    const isGenitive = !/\b(?:z|ze|i|oraz) $/.test(text.slice(0, goesOn ? last.start : word.start));
    const part =
      spelt ??
      (polish ? nominative(writtenOf(word), isGenitive && !/[kn]a$/.test(word.text)) : writtenOf(word));
    if (goesOn) Object.assign(last, { end: word.end, text: `${last.text} ${part}` });
    else
      names.push({
        start: word.start,
        end: word.end,
        text: part,
        isKnown: spelt !== undefined,
        isAskedAbout,
      });
  }
  return names;
}

export function findNames(read: Read, colleagues: Colleagues): Name[] {
  return [
    ...read.values.identifiers.map((identifier) => ({ ...identifier, isKnown: true })),
    ...(hasHan(read.text) ? chineseNames(read, colleagues) : []),
    ...latinNames(read, colleagues),
  ].sort((a, b) => a.start - b.start);
}
