import type { ToolInfo } from '@atrium/contracts';
import { overlaps, type Span, spanOf } from '../text/fold.js';
import { anyOf, wholeWords, WORD_START } from '../text/patterns.js';
import type { Name } from './names.js';
import type { Utterance } from './utterance.js';

const after = (...words: string[]): RegExp => new RegExp(`${WORD_START}${anyOf(...words)}\\s*(?:the )?$`);

const WITH = after(
  'with, w/?, invite, inviting, add, attendees:?, z, ze, zapros, dopisz, dodaj, 和, 跟, 与, 邀请, 叫上, 加上, 参会人[:是有]?',
);
const WITHOUT = after('without, uninvite, remove, drop, bez, usun, wypisz, 去掉, 移除, 不叫');
const PLACE = after('in, at, to, from, near, on, w, we, do, u, na, 在, 去, 到');
const OWNER = after('for, of, does, did, is, was, has, dla, czy, 帮, 给, 替');
const RECIPIENT = after('to, do, dla, 给, 让, 由');
const TO_SELF = /\b(?:me|myself|i'll|i will|mi|mnie|sobie|biore|przejmuje|zajme)\b|我/;
const JOINS = /^\s*(?:,? ?(?:and|i|oraz|&|\+)|[,和跟与])\s*$/;
const IS_SUBJECT = /^\s+(?:is|was|has|have|will|needs|wants|jest|ma|chce|bierze)\b/;

const ABOUT_SELF = /\b(?:my|me|mi|moj\w*)\b|我/;

const RELATIONS = anyOf(
  'manager, boss, colleague, co-?worker, teammate, ceo, director, someone(?: else)?, everyone',
);
/** Somebody else, who is not named. */
const UNNAMED = wholeWords(
  anyOf(
    `(?<!\\b(?:and|with) )(?:his|her|their), (?:is|was|does|did|has) (?:he|she), ${RELATIONS}(?:'s|s')`,
    `(?:of|does) (?:my|our|the) ${RELATIONS}s?, jego, jej, (?<!\\b(?:od|do|u|dla) )(?:szef(?:a|owej)|kolegi|kolezanki|prezesa)`,
    '(?<!其)[他她]们?的, (?:同事|经理|老板|领导|主管|别人)的',
  ),
);

/** The names in a list that follows one of the words. */
function namesAfter(lead: RegExp, { names, folded }: Utterance): Name[] {
  const found: Name[] = [];
  for (const name of names) {
    const last = found.at(-1);
    if (lead.test(folded.slice(0, name.start)) || (last && JOINS.test(folded.slice(last.end, name.start))))
      found.push(name);
  }
  return found;
}

/** The words that announce a list of people, such as "invite". */
export function leadOf({ start }: Name, { folded }: Utterance): Span[] {
  const found = WITH.exec(folded.slice(0, start)) ?? WITHOUT.exec(folded.slice(0, start));
  return found ? [spanOf(found)] : [];
}

export function findUninvited(utterance: Utterance): Name[] {
  return namesAfter(WITHOUT, utterance);
}

function isPossessor({ start, end }: Name, { folded }: Utterance): boolean {
  return folded.slice(start, end).endsWith("'s") || /^\s*的/.test(folded.slice(end));
}

/** Whoever follows "with", and any colleague whose name has no other part in the sentence. */
export function findInvited(utterance: Utterance): Name[] {
  const [invited, uninvited] = [namesAfter(WITH, utterance), findUninvited(utterance)];
  return utterance.names.filter(
    (name) =>
      invited.includes(name) || (name.isKnown && !uninvited.includes(name) && !isPossessor(name, utterance)),
  );
}

/** To whom a record is given. In "assign Emma's ticket to me" it is nobody else. */
export function findRecipient(utterance: Utterance): Name | undefined {
  const { names, folded } = utterance;
  const others = names.filter((name) => !isPossessor(name, utterance));
  return (
    others.findLast(({ start }) => RECIPIENT.test(folded.slice(0, start))) ??
    (TO_SELF.test(folded) ? undefined : others.findLast(({ isKnown }) => isKnown))
  );
}

function isPlainlyOwner(name: Name, utterance: Utterance): boolean {
  return isPossessor(name, utterance) || IS_SUBJECT.test(utterance.folded.slice(name.end));
}

/** Whose records a request is about, if not the caller's: not somebody who only takes part, nor a place. */
export function findOwner(utterance: Utterance): Name | undefined {
  const company = namesAfter(WITH, utterance);
  return utterance.names.find((name) => {
    const before = utterance.folded.slice(0, name.start);
    if (isPlainlyOwner(name, utterance)) return true;
    // In "did Marta approve my leave" she is the one who acts.
    if (/^\W*(?:(?:did|has|czy) )?$/.test(before) && ABOUT_SELF.test(utterance.folded.slice(name.end)))
      return false;
    if (company.includes(name) || PLACE.test(before)) return false;
    return name.isKnown || OWNER.test(before) || utterance.language === 'pl';
  });
}

/** Somebody else's records must never be answered with the caller's own. `free` are the names that no argument took. */
export function isAboutSomeoneElse(utterance: Utterance, { name: tool }: ToolInfo, free: Name[]): boolean {
  const { folded, words, lexicon } = utterance;
  const owner = findOwner(utterance);
  const isSelfMeant = /\b(?:my|moj\w*)\b|我的/.test(folded);
  if (owner && free.includes(owner) && !isSelfMeant && (owner.isKnown || isPlainlyOwner(owner, utterance)))
    return true;
  const unnamed = owner && !free.includes(owner) ? null : UNNAMED.exec(folded);
  const isStrange = (word: string): boolean => !lexicon.isCommon(word) && !lexicon.asksFor(tool, word);
  return unnamed !== null && words.some((word) => overlaps(word, spanOf(unnamed)) && isStrange(word.text));
}
