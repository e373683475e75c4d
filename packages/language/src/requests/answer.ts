import { fold } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';

const YES = anyOf(
  'yes, y, yeah, yep, yup, sure, ok, okay, alright, all right, confirm, confirmed, confirm it, i confirm',
  "go ahead, go for it, do it, please do, proceed, correct, that's right, that's correct, sounds good",
  'looks good, of course, absolutely, book it, submit it, send it, file it, 👍',
  'tak, jasne, pewnie, dobrze, dobra, okej, oczywiscie, zgoda, zgadza sie, potwierdzam, potwierdz',
  'zatwierdzam, zatwierdz, zrob to, w porzadku, moze byc, no tak, no dobra, no jasne, no pewnie',
  '是, 是的, 对, 对的, 好, 好的, 行, 可以, 确认, 确定, 我确认, 同意, 没问题, 没错, 嗯, 就这样, 提交',
);
const NO = anyOf(
  "no, n, nope, nah, cancel, cancel it, cancel that, stop, abort, don't, dont, do not, don't do it",
  "don't do that, never mind, nevermind, forget it, not now, discard, scrap that, 👎",
  'nie, anuluj, anuluj to, rezygnuje, niewazne, nie trzeba, nie teraz, jednak nie, nie chce, zrezygnuj',
  'nie potwierdzam, nie rob tego, no nie',
  '不, 不是, 不对, 不要, 不用, 不行, 不了, 不要了, 不用了, 不需要, 否, 取消, 算了, 先不要, 先不用',
);
const COURTESY = anyOf(
  'please, pls, thanks, thank you, prosze, poprosze, dziekuje, dzieki, 请, 谢谢, 吧, 啊, 呀',
  // Praise goes with a yes, and is none by itself.
  'perfect, great, good, fine, lovely, cool, nice, exactly, super, swietnie, idealnie, dokladnie, 完美, 很好, 太好了, 不错',
);
const PHRASE = wholeWords(`(?<yes>${YES})|(?<no>${NO})|${COURTESY}`, 'g');
const LONGEST_ANSWER = 60;

/** Only a message that is wholly a yes or wholly a no. A question mark or any other word makes it neither. */
export function readAnswer(text: string): 'yes' | 'no' | undefined {
  if (text.length > LONGEST_ANSWER) return undefined;
  const folded = fold(text).replace(/\s+/g, ' ');
  if (/[^\s.,!]/.test(folded.replace(PHRASE, ''))) return undefined;
  const phrases = [...folded.matchAll(PHRASE)];
  const yes = phrases.some(({ groups }) => groups?.yes);
  const no = phrases.some(({ groups }) => groups?.no);
  if (yes === no) return undefined;
  return yes ? 'yes' : 'no';
}

const BOTH = anyOf(
  'both, both of (?:them|those|these), them both, the two, ob[au], obie, obydw(?:a|ie|u), oba wnioski',
  '[这那]?[两俩][个项件条]?都?要?, 都要',
);
const ALL = anyOf(
  'all, all of (?:it|them|those|these), (?:it|them) all, all (?:three|four|five|\\d+), everything, the rest',
  'wszystko, wszystkie, calosc, reszt[ae], 全部都?, 全都, 都, 所有, [这那]?[三四五][个项件条]都?',
);
const TO_ALL = wholeWords(
  `(?:(?:to|for|na|dla|do) )?(?:(?<both>${BOTH})|${ALL})(?: (?:are|look|sound) (?:fine|good|ok))?`,
);
const ONLY_PLEASE = /^[\s.,!]*(?:please|pls|prosze|poprosze|请|吧)?[\s.,!]*$/;
/** "Ok, thanks for everything" is a goodbye. */
const THANKS_ALL = /(?:thanks?(?: you)?|dzieki|dziekuje)\W*(?:for|to|za)? ?(?:all|everything|wszystko)/;
const NEITHER = /^\s*(?:neither|none)(?: of them)?[\s.!]*$/;

/** "Yes to both", "cancel them all", or only "both". */
export function readAnswerToAll(text: string): { answer: 'yes' | 'no'; isTwo: boolean } | undefined {
  if (text.length > LONGEST_ANSWER) return undefined;
  const folded = fold(text).replace(/\s+/g, ' ');
  if (NEITHER.test(folded)) return { answer: 'no', isTwo: false };
  const found = TO_ALL.exec(folded);
  if (!found || THANKS_ALL.test(folded)) return undefined;
  const rest = folded
    .replace(TO_ALL, ' ')
    .replace(/\b(?:book|submit|send|file)\b(?! it)/, 'yes')
    .replace(/\bdrop\b/, 'no');
  // A "no" beside "both" may be "no, both", which is no refusal.
  if (/^\W*(?:no|nie|不)\s*,/.test(folded)) return undefined;
  const answer = ONLY_PLEASE.test(rest) ? 'yes' : readAnswer(rest);
  return answer && { answer, isTwo: found.groups?.both !== undefined };
}

/** A no that names no action, unlike "cancel that". */
export function isBareNo(message: string): boolean {
  return /^\W*(?:no(?:pe)?|nah|nie|不[用要]?了?)[\s,]*(?:thanks?(?: you)?|dziek\w+|谢谢)?[\s.!]*$/.test(
    fold(message),
  );
}
