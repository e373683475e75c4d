import { fileURLToPath } from 'node:url';
import type { Sharp } from 'sharp';
import Tesseract from 'tesseract.js';
import type { Reading } from './job.js';
import { layoutOf } from './layout.js';
import { type Look, Page } from './page.js';
import { printIn } from './paper.js';

/** English also serves for the digits and labels of other languages in Latin letters. */
type Language = 'eng' | 'pol' | 'chi_sim';
type Lines = Tesseract.Word[][];

/** A digit that is misread at one size is seldom misread alike at another. */
const LOOKS: [Look, ...Look[]] = [
  { glyphSize: 28 },
  { glyphSize: 36, blur: 1.6 },
  { glyphSize: 21 },
  { glyphSize: 28, blur: 2 },
];
/** In Tesseract's percent. */
const SURE = 75;
const POLISH = /paragon|fiskaln|\bNIP\b|\bPTU\b|sprzeda|faktura vat/i;

const workers = new Map<Language, Tesseract.Worker>();

async function start(language: Language): Promise<Tesseract.Worker> {
  const langPath = fileURLToPath(
    new URL('4.0.0_best_int', import.meta.resolve(`@tesseract.js-data/${language}`)),
  );
  const worker = await Tesseract.createWorker(language, Tesseract.OEM.LSTM_ONLY, {
    langPath,
    cacheMethod: 'none',
  });
  // As one block, so that a label and its amount stay on one line. Trying each doubtful line in negative doubles the time.
  await worker.setParameters({ tessedit_pageseg_mode: Tesseract.PSM.SINGLE_BLOCK, tessedit_do_invert: '0' });
  workers.set(language, worker);
  return worker;
}

async function linesIn(png: Buffer, language: Language): Promise<Lines> {
  const worker = workers.get(language) ?? (await start(language));
  const { data } = await worker.recognize(png, {}, { text: false, blocks: true });
  return (data.blocks ?? [])
    .flatMap(({ paragraphs }) => paragraphs)
    .flatMap(({ lines }) => lines.map(({ words }) => words));
}

/** How many characters of a kind are in words that were read with confidence, and their share of all. */
function legible(lines: Lines, kind: RegExp): { count: number; share: number } {
  const countIn = (words: Tesseract.Word[]): number =>
    words.flatMap(({ text }) => text.match(kind) ?? []).length;
  const count = countIn(lines.flat().filter(({ confidence }) => confidence >= SURE));
  return { count, share: count / (countIn(lines.flat()) || 1) };
}

/** Shorter ones turn up in any noise. */
const WORDS = /[\p{L}\d.,]{3,}/gu;

async function turnOf(page: Page): Promise<number> {
  const sample = await page.sample();
  const tried: { turn: number; count: number }[] = [];
  for (const turn of [0, 180]) {
    const { count, share } = legible(await linesIn(await sample.png(LOOKS[0], turn), 'eng'), WORDS);
    if (count >= 5 && share > 0.6) return turn;
    tried.push({ turn, count });
  }
  return tried.toSorted((a, b) => b.count - a.count)[0]?.turn ?? 0;
}

function toReading(lines: Lines, glyphSize: number): Reading {
  const gapBefore = (word: Tesseract.Word, before?: Tesseract.Word): string =>
    before ? (word.bbox.x0 - before.bbox.x1 > 2.5 * glyphSize ? '\t' : ' ') : '';
  return {
    text: lines
      .map((words) => words.map((word, index) => gapBefore(word, words[index - 1]) + word.text).join(''))
      .join('\n'),
    unsure: lines.flat().flatMap(({ text, confidence }) => (confidence < SURE ? text : [])),
  };
}

/** Reads a picture several times over, for as long as the caller goes on asking. */
export async function* recognise(picture: Sharp): AsyncGenerator<Reading> {
  const lit = await printIn(picture);
  const layout = layoutOf(lit);
  if (!layout) return;
  const page = await Page.of(lit, layout);
  const turn = await turnOf(page);

  const [first, ...others] = LOOKS;
  const png = await page.png(first, turn);
  let language: Language = 'eng';
  let lines = await linesIn(png, language);
  if (POLISH.test(toReading(lines, first.glyphSize).text)) {
    language = 'pol';
    lines = await linesIn(png, language);
  } else if (legible(lines, /\p{L}/gu).share < 0.45) {
    const chinese = await linesIn(png, 'chi_sim');
    const { count, share } = legible(chinese, /\p{Script=Han}/gu);
    if (count >= 8 && share > 0.5) [language, lines] = ['chi_sim', chinese];
  }
  yield toReading(lines, first.glyphSize);
  for (const look of others)
    yield toReading(await linesIn(await page.png(look, turn), language), look.glyphSize);
}
