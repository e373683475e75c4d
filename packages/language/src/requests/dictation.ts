import type { ToolInfo } from '@atrium/contracts';
import type { Utterance } from '../arguments/utterance.js';
import { fold } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';

/** A request cut into the words that ask for a tool, and the person's own text. */
export interface Dictation {
  lead: string;
  text: string;
  /** A colon, a quotation mark or a new line parts them, and no mere word or comma. */
  isMarked?: boolean;
}

const LONGEST_LEAD = 140;
const MOST_CUTS = 3;
const MARKS = /(?<!\d):|:(?!\d\d)|\n| [-–—] |(?=["「])|,/g;
const SAYS = wholeWords(
  anyOf(
    'that says, saying(?: that)?, to say(?: that)?, that, whether, if, ze(?:by)?, czy, o tresci, 内容是, 说',
  ),
  'g',
);
const OPENING = /^[\s,:，：–—-]*(?:(?:that|że|ze)\s+)?/i;
/** After a mere comma, less than this is a courtesy or a detail, such as "please". */
const SENTENCE = /(?:\p{L}\S*\s+){2}\p{L}|\p{Script=Han}{4}/u;
const QUOTED = /^["“„「]([^"“”„「」]+)["”“」][.。]?$/;
/** Words between an addressee and the text: "let the Warsaw office know …". */
const AFTER_ADDRESSEE = /^(?:\s*(?:office|department|staff|know)\b|办公室|部门|的?同事们?|员工|一下|一声)*/;

export function fieldOfText({ fields }: ToolInfo, kind: 'message' | 'question'): string | undefined {
  return Object.keys(fields).find((name) => fields[name]?.kind === kind);
}

export function unquoted(text: string): string {
  const bare = text.replace(OPENING, '').trim();
  return QUOTED.exec(bare)?.[1] ?? bare;
}

function cutsAt(pattern: RegExp, message: string): Dictation[] {
  return [...fold(message.slice(0, LONGEST_LEAD)).matchAll(pattern)].map(({ index, 0: mark }) => ({
    lead: message.slice(0, index),
    isMarked: /^(?::|\n|)$/.test(mark),
    // A question keeps the word that makes it one.
    text: unquoted(message.slice(/^(?:whether|if|czy)$/.test(mark) ? index : index + mark.length)),
  }));
}

const hasBoth = ({ lead, text }: Dictation): boolean => [lead, text].every((part) => /\p{L}/u.test(part));

/** Where the text could begin after a colon, a quotation mark or a word such as "that", the earliest first. */
export function markedCuts(message: string): Dictation[] {
  const marks = cutsAt(MARKS, message).filter(hasBoth);
  const isWeak = ({ lead }: Dictation): boolean => fold(message.charAt(lead.length)) === ',';
  const words = cutsAt(SAYS, message).filter(hasBoth);
  const strong = [...marks.filter((cut) => !isWeak(cut)), ...words];
  return [
    ...strong.sort((a, b) => a.lead.length - b.lead.length),
    ...marks.filter((cut) => isWeak(cut) && SENTENCE.test(cut.text)),
  ].slice(0, MOST_CUTS);
}

/** With no such mark, as in "tell my team the demo is off", the text follows the choice that addresses it. */
export function cutAfterChoice({ text: message, choices, words, lexicon }: Utterance): Dictation[] {
  const [addressee] = choices
    .filter(({ tool }) => fieldOfText(tool, 'message'))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  if (!addressee) return [];
  const end = addressee.end + (AFTER_ADDRESSEE.exec(message.slice(addressee.end))?.[0].length ?? 0);
  const says = words.some(({ start, text }) => start >= end && !lexicon.isCommon(text));
  return says ? [{ lead: message.slice(0, end), text: unquoted(message.slice(end)) }] : [];
}
