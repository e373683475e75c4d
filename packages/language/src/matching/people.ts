import { overlaps, type Span } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import type { Request } from './vocabulary.js';
import { hasConcept, type Word } from './words.js';

/** Somebody other than the caller whom a request mentions. */
export interface Person extends Span {
  /** As written. Missing for "her" and "my manager's". */
  name?: string;
  /** The request is plainly about this person's records, not merely in their company. */
  owns: boolean;
}

const RELATIONS = anyOf(
  'manager, boss, colleague, co-?worker, team, teammate, ceo, director, wife, husband, friend, everyone, everybody',
  'someone(?: else)?, somebody(?: else)?, employee, staff, people, department, report',
);
const UNNAMED = wholeWords(
  anyOf(
    '(?:does|do) an? \\w+',
    `(?<!\\b(?:and|with) )(?:his|her|their), (?:is|was|does|did|has) (?:he|she), (?:he|she) (?:is|was|has), ${RELATIONS}(?:'s|s')`,
    `(?:of|does|did|is|was|has) (?:my|our|the|all|every|other) ${RELATIONS}s?(?! (?:approve|accept|sign|reject|see)), (?:for|of) every(?:one|body)`,
    'jego, jej, ich, szef(?:a|owej), koleg(?:i|ow), kolezanki, kierowni(?:ka|czki), przelozone(?:go|j), prezesa, dyrektora',
    'zespolu, pracownik(?:a|ow), (?<!其)[他她]们?, (?:同事|经理|老板|领导|主管|团队|下属|别人|其他人|所有人|大家|员工)们?(?!.{0,4}(?:批|审|吃|开会|一起))',
  ),
);
const SURNAMES =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩冯邓曹彭曾肖田董潘袁蔡蒋余杜叶程苏魏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏方邹熊白孟秦邱侯江尹薛段雷龙黎史陶贺毛郝顾龚邵万钱严武戴莫孔汤';
const LONGEST_NAME = 3;
const OWNER_LEADS = /(?:^|\s)(?:of|does|did|is|was|has|has been|czy)\s+$/;
const COMPANY_LEADS =
  /(?:^|\s)(?:with|and|in|at|to|from|near|z|ze|w|we|i|do|u)\s+(?:the\s+)?$|[和跟与同请在去]$/;
const FOR = /(?:^|\s)(?:for|dla)\s+$/;
const IS_SUBJECT = /^\s+(?:is|was|has|will|needs|wants|jest|ma|chce|bierze)\b/;

export function isChineseName(name: string): boolean {
  return name.length > 1 && `小老${SURNAMES}`.includes(name.charAt(0));
}

function runsOf(words: Word[], isStrange: (word: Word) => boolean): Word[][] {
  const runs: Word[][] = [];
  for (const word of words.filter(isStrange)) {
    const run = runs.at(-1);
    if (run && word.start - (run.at(-1)?.end ?? 0) <= 1) run.push(word);
    else runs.push([word]);
  }
  return runs;
}

function personOf(run: Word[], request: Request): Person | undefined {
  const { text, folded } = request;
  const span = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
  const written = text.slice(span.start, span.end);
  const name = written.replace(/['’]s$/i, '');
  const [before, after] = [
    folded.slice(Math.max(0, span.start - 12), span.start),
    folded.slice(span.end, span.end + 8),
  ];
  if (run.length > LONGEST_NAME) return undefined;
  if (name !== written || /^'(?:\s|$)/.test(after)) return { ...span, name, owns: true };
  if (COMPANY_LEADS.test(before)) return undefined;
  if (/^\p{Script=Han}/u.test(name)) {
    return isChineseName(name)
      ? { ...span, name, owns: after.startsWith('的') || span.start === 0 }
      : undefined;
  }
  const aboutSelf = hasConcept(request, 'own', 'self');
  const capitalised = name.split(/[ -]/).every((part) => /^\p{Lu}\p{Ll}/u.test(part));
  const owns = OWNER_LEADS.test(before) || IS_SUBJECT.test(after) || /^ ?的/.test(after);
  if (capitalised)
    return owns || (!aboutSelf && (span.start > 0 || run.length > 1)) || FOR.test(before)
      ? { ...span, name, owns }
      : undefined;
  return !aboutSelf && (owns || FOR.test(before)) ? { ...span, name, owns: false } : undefined;
}

/** `isStrange` tells the words that the tool does not know, since only those can be a name. */
export function findPerson(request: Request, isStrange: (word: Word) => boolean): Person | undefined {
  const [identifier] = request.values.identifiers;
  if (identifier)
    return {
      ...identifier,
      name: identifier.text,
      owns: !COMPANY_LEADS.test(request.folded.slice(0, identifier.start)),
    };
  const relation = UNNAMED.exec(request.folded);
  const unnamed = relation && { start: relation.index, end: relation.index + relation[0].length, owns: true };
  const strange = (word: Word): boolean =>
    word.role === 'content' && isStrange(word) && !(unnamed && overlaps(unnamed, word));
  const named = runsOf(request.words, strange).flatMap((run) => personOf(run, request) ?? []);
  const person = named.find(({ owns }) => owns) ?? named[0];
  if (
    !unnamed ||
    !request.words.some((word) => overlaps(unnamed, word) && word.role === 'content' && isStrange(word))
  )
    return person;
  return person ?? unnamed;
}
