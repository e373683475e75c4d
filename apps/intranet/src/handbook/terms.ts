import type { Locale } from '@atrium/contracts';
import { foldText } from '@atrium/messages';
import { stemmer } from 'stemmer';

const HAN = /\p{Script=Han}/u;
const TOKEN = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;
const LONGEST_WORD = 40;
const LONGEST_JOINED = 3;
const POLISH_ENDING =
  /(?<=.{3})(?:ami|ach|ego|emu|ych|ich|ymi|imi|owi|iem|owa[cl]\w*|uj[ae]\w*|[ai]?[aeiy]c|ow|om|em|ej|ym|im|i?[aeiouy])$/;
const POLISH_STEM = 7;

const list = (words: string): Set<string> => new Set(words.split(/\s+/));
const ENGLISH =
  list(`a about after all am an and any anything are as at be been before being but by can could d did do
  does doing don each for from get gets getting go going got had has have how i if in into is it its just know like ll m
  many may me much must my myself need no not of on or our ours out please re s should so some someone something t take
  tell than that the their them then there they this to up us ve want was we were what when where whether which while who
  whom why will with would you your allowed happen happens having haven hasn isn aren didn doesn won also still really make put give over under`);
const POLISH =
  list(`a aby albo ale bez by byc byl byla bylo chce co cos czy czym dla do gdy gdzie go i ich ile ilu jak jaka
  jaki jakie jakich jakis jest jestem jesli juz kiedy kim kogo komu kto ktos ktora ktore ktorej ktory lub ma mam mamy mi mnie moge
  mogl moj moja moje mojego mojej moim moze mozna musze na nad nam nas nasz nasza nasze naszej nie o od oraz po pod przed przez przy sa
  sie sobie swoj swoje swojego ta tak te tego ten to trzeba tym u w we wolno z za ze zrobic robic`);
const CHINESE =
  list(`的 了 吗 呢 吧 啊 是 有 在 和 与 或 我 你 我们 我的 可以 能 能不能 可不可以 要 需要 应该 该 怎么 怎么办 怎样 如何
  什么 哪些 哪里 哪 谁 多少 几 多久 请问 一下 一个 个 有没有 是不是 是否 关于 对 给 把 被 会 想 都 还 也 就 不 没 没有 这 那 这个 时候 如果 去 到 找 用 后 里 上 办 来 怎么样 多 多长 几天 才 时`);
/** They greet, or ask for the handbook, and say nothing of the subject. */
const FRAME =
  list(`handbook policy policies rule rules say says said company search find look check according guidelines
  regarding regulamin regulaminie regulaminu zasady zasada polityka polityke podrecznik podreczniku mowi firma firmie firmy
  firme sprawdz znajdz wyszukaj dotyczace temat sprawie obowiazuja wyglada 手册 规定 政策 制度 公司 员工 查 说 搜索 查查
  hi hello hey thanks thank ok okay good nice today tomorrow czesc dzieki dziekuje dobry dzis dzisiaj jutro 你好 谢谢 好的 今天 明天`);

const isStopWord = (word: string): boolean => [ENGLISH, POLISH, CHINESE, FRAME].some((set) => set.has(word));

/** Words and runs of Chinese, without case, width or accents. */
function tokensOf(text: string): string[] {
  const tokens = foldText(text).match(TOKEN) ?? [];
  return tokens.filter((token) => HAN.test(token) || token.length <= LONGEST_WORD);
}

/** `usual` stands where the words do not tell English from Polish. */
export function languageOf(text: string, usual: Locale = 'en'): Locale {
  const tokens = tokensOf(text);
  const chinese = tokens.filter((token) => HAN.test(token)).join('').length;
  if (chinese > tokens.length) return 'zh';
  const count = (set: Set<string>): number => tokens.filter((token) => set.has(token)).length;
  const lead = count(POLISH) + (text.match(/[ąćęłńśźż]/giu)?.length ?? 0) - count(ENGLISH);
  return lead > 0 || (lead === 0 && usual === 'pl') ? 'pl' : 'en';
}

/** Chinese has no spaces, so it is found by its pairs of characters. */
function pairsOf(run: string): string[] {
  const characters = Array.from(run);
  return characters.length < 2
    ? characters
    : characters.slice(1).map((next, index) => characters[index] + next);
}

function stemOf(word: string, language: Locale): string {
  return language === 'pl' ? word.replace(POLISH_ENDING, '').slice(0, POLISH_STEM) : stemmer(word);
}

function termsOf(text: string, language: Locale): string[] {
  return tokensOf(text).flatMap((token) =>
    HAN.test(token) ? [...new Set([...Array.from(token), ...pairsOf(token)])] : [stemOf(token, language)],
  );
}

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

function saysNothing(word: string): boolean {
  if (!/\p{L}|\d{3}/u.test(word) || word.length > LONGEST_WORD) return true;
  return tokensOf(word).every(isStopWord) || (HAN.test(word) && Array.from(word).every(isStopWord));
}

/** The words that carry a text's meaning, once each, in lower case but with their accents. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  let isOpen = false;
  for (const { segment } of segmenter.segment(text.normalize('NFKC').toLowerCase())) {
    const counts = !saysNothing(segment);
    // The segmenter cuts a Chinese word that it does not know, such as 年假, into characters.
    const isCharacter: boolean = counts && segment.length === 1 && HAN.test(segment);
    if (counts) words.push(isCharacter && isOpen ? `${words.pop()}${segment}` : segment);
    isOpen = isCharacter && (words.at(-1)?.length ?? 0) < LONGEST_JOINED;
  }
  return [...new Set(words)];
}

/** A passage has the word if it has `needed` of these terms. */
export function termsOfWord(word: string): { terms: string[]; needed: number } {
  const tokens = tokensOf(word).filter((token) => !isStopWord(token));
  const isChinese = HAN.test(word);
  // A short question does not show its language reliably, so each word is read as English and as Polish.
  const terms = new Set(
    tokens.flatMap((token) => (isChinese ? pairsOf(token) : [stemOf(token, 'en'), stemOf(token, 'pl')])),
  );
  return { terms: [...terms], needed: isChinese ? terms.size : 1 };
}

const TITLE_WEIGHT = 2;
const USUAL_TERMS: Record<Locale, number> = { en: 70, pl: 60, zh: 200 };
const BM25 = { saturation: 1.2, lengthShare: 0.5 };

/** BM25's weight of each term within a passage: about 1 for a single mention, and never above 2.2. */
export function strengthsOf(title: string, text: string, language: Locale): Map<string, number> {
  const body = termsOf(text, language);
  const counts = new Map<string, number>();
  for (const term of body) counts.set(term, (counts.get(term) ?? 0) + 1);
  for (const term of termsOf(title, language)) counts.set(term, (counts.get(term) ?? 0) + TITLE_WEIGHT);
  const { saturation, lengthShare } = BM25;
  const damping = saturation * (1 - lengthShare + (lengthShare * body.length) / USUAL_TERMS[language]);
  return new Map([...counts].map(([term, count]) => [term, (count * (saturation + 1)) / (count + damping)]));
}
