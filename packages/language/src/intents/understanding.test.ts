import { sampleOf, trainOnVectors } from './discriminant.js';
import { countWords } from './lexicon.js';
import { train } from './train.js';
import { Understanding } from './understanding.js';

const numbered = (text, length = 12) =>
  Array.from({ length }, (_, index) => `${text} ${'abcdefghijkl'[index]}`);
const lessons = [
  { name: 'bicycle', texts: { en: numbered('borrow a bicycle') } },
  { name: 'locker', texts: { en: numbered('open my locker') } },
];
/** Stands for an encoder that knows German. The last letter spreads the examples a little. */
const vectorOf = (text) =>
  Float32Array.of(
    Number(/bicycle|Fahrrad/.test(text)),
    Number(/locker|Spind/.test(text)),
    (text.at(-1).charCodeAt(0) % 5) / 10,
  );

function understandingWith(encode?) {
  const understanding = new Understanding(train(lessons), countWords(lessons));
  const vectors = new Map(lessons.flatMap(sampleOf).map((text) => [text, vectorOf(text)]));
  if (encode) understanding.byMeaning = { weights: trainOnVectors(lessons, vectors), encode };
  return understanding;
}
const chanceOf = async (understanding, text, intent) =>
  (await understanding.guess(text)).find(({ name }) => name === intent).chance;

test('words that no example has are read by their meaning', async () => {
  const byMeaning = understandingWith(async (text) => vectorOf(text));
  expect(await chanceOf(byMeaning, 'Fahrrad', 'bicycle')).toBeGreaterThan(0.9);
  expect(await chanceOf(byMeaning, 'Spind', 'locker')).toBeGreaterThan(0.9);
  expect(await chanceOf(understandingWith(), 'Fahrrad', 'bicycle')).toBeLessThan(0.7);
});

test('the n-grams answer alone while the encoder gives no vector', async () => {
  expect(await understandingWith(async () => undefined).guess('Fahrrad')).toEqual(
    await understandingWith().guess('Fahrrad'),
  );
});

test('a plain request does not wait for the encoder', async () => {
  const asked = [];
  const understanding = understandingWith(async (text) => void asked.push(text));
  await understanding.guess('borrow a bicycle');
  await understanding.guess('Fahrrad');
  expect(asked).toEqual(['Fahrrad']);
});

test('a large intent is sampled in each of its languages', () => {
  const many = (word) => Array.from({ length: 150 }, (_, index) => `${word} ${index}`);
  const sample = sampleOf({ name: 'bicycle', texts: { en: many('bike'), pl: many('rower') } });
  expect(Object.values(Object.groupBy(sample, (text) => text[0])).map(({ length }) => length)).toEqual([
    50, 50,
  ]);
});
