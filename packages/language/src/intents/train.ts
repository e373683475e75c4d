import { hash } from 'node:crypto';
import { hash as hashText, randomNumbers } from '../learning/hashing.js';
import { type Features, Regression, softmax } from '../learning/regression.js';
import { type Dictionary, sparseFeatures, type Weights } from './classifier.js';
import { type Grams, gramsOf } from './features.js';
import { type Lesson, textsOf } from './lessons.js';

export const TRAINING = {
  passes: 8,
  rate: 1.7,
  /** The share of an example's n-grams that each pass hides, so that no single word decides. */
  dropout: 0.3,
  /** One example in so many is held back from the first passes, to calibrate the chances on. */
  heldBack: 8,
  /** A smaller weight changes no answer, and is not kept. */
  leastWeight: 0.02,
  /** With fewer examples than this, an intent repeats them, and keeps even the n-grams that only one of them has. */
  few: 60,
  /** How far an intent is compensated for having fewer examples than `plenty`. At 1, their number does not count. */
  balance: 1,
  plenty: 150,
};
const TEMPERATURES = Array.from({ length: 16 }, (_, step) => 0.5 + step / 10);

interface Example {
  label: number;
  text: string;
  grams: Grams;
  /** How many examples its intent has. */
  among: number;
}

interface Row extends Example {
  features: Features;
  /** Which of a repeated example's rows it is. */
  copy: number;
}

/** Each pass hides other n-grams of a repeated example, so a few go a long way. */
function repeatsOf(among: number): number {
  return Math.ceil(TRAINING.few / among);
}

function dictionaryOf(examples: Example[]): Dictionary {
  const counts = new Map<number, number>();
  const kept = new Set<number>();
  for (const { grams, among } of examples)
    for (const [group, hashes] of grams.entries())
      for (const gram of hashes) {
        if (counts.has(gram) || group === 0 || among < TRAINING.few) kept.add(gram);
        counts.set(gram, (counts.get(gram) ?? 0) + 1);
      }
  const rarity = (count: number): number => 1 + Math.log((examples.length + 1) / (count + 1));
  const hashes = Int32Array.from(kept).sort();
  return {
    hashes,
    rarities: Float32Array.from(hashes, (gram) => rarity(counts.get(gram) ?? 0)),
    unseen: rarity(1),
  };
}

/** Each row's place and luck follow from its own text, so that a new example does not deal all the others again. */
function dealt(rows: Row[], pass: number): { row: Row; random: () => number }[] {
  return rows
    .map((row) => {
      const random = randomNumbers(hashText(row.text, pass * TRAINING.few + row.copy));
      return { row, random, place: random() };
    })
    .sort((a, b) => a.place - b.place);
}

function thinned({ slots, strengths }: Features, random: () => number): Features {
  const kept = 1 - TRAINING.dropout;
  const [someSlots, someStrengths] = [new Int32Array(slots.length), new Float32Array(slots.length)];
  let count = 0;
  for (let index = 0; index < slots.length; index += 1) {
    if (random() >= kept) continue;
    someSlots[count] = slots[index] ?? 0;
    someStrengths[count++] = (strengths[index] ?? 0) / kept;
  }
  return { slots: someSlots.subarray(0, count), strengths: someStrengths.subarray(0, count) };
}

/** The temperature under which the right answers to unseen examples are likeliest. */
function calibrate(regression: Regression, unseen: Row[]): number {
  const scored = unseen.map(({ features, label }) => ({ scores: regression.scores(features), label }));
  const losses = TEMPERATURES.map((temperature) =>
    scored.reduce((sum, { scores, label }) => sum - Math.log(softmax(scores, temperature)[label] ?? 0), 0),
  );
  return TEMPERATURES[losses.indexOf(Math.min(...losses))] ?? 1;
}

function compact(weights: Float32Array, classes: number): Pick<Weights, 'starts' | 'labels' | 'values'> {
  const starts = new Uint32Array(weights.length / classes + 1);
  const [labels, values]: [number[], number[]] = [[], []];
  for (let at = 0; at < weights.length; at += 1) {
    const weight = weights[at] ?? 0;
    if (Math.abs(weight) >= TRAINING.leastWeight) {
      labels.push(at % classes);
      values.push(weight);
    }
    if ((at + 1) % classes === 0) starts[(at + 1) / classes] = labels.length;
  }
  return { starts, labels: Uint16Array.from(labels), values: Float32Array.from(values) };
}

/** Equal only where training would give the same weights. A sample of n-grams stands for the code that makes them. */
export function fingerprintOf(lessons: Lesson[]): string {
  const sample = lessons.flatMap((lesson) => textsOf(lesson).slice(0, 1)).map(gramsOf);
  return hash('sha256', JSON.stringify([lessons, TRAINING, sample]));
}

/** Takes some seconds, so run it off the event loop. */
export function train(lessons: Lesson[]): Weights {
  const examples = lessons.flatMap((lesson, label) =>
    textsOf(lesson).map((text, _, { length }) => ({ label, text, grams: gramsOf(text), among: length })),
  );
  const dictionary = dictionaryOf(examples);
  const rows = examples.flatMap((example): Row[] => {
    const features = sparseFeatures(example.grams, dictionary);
    return Array.from({ length: repeatsOf(example.among) }, (_, copy) => ({ ...example, features, copy }));
  });
  // The head starts are left out of the result, so that a tool with few examples gains what it lacked in training.
  const headStarts = lessons.map(
    (lesson) => TRAINING.balance * Math.log(Math.min(textsOf(lesson).length, TRAINING.plenty)),
  );
  const regression = new Regression(dictionary.hashes.length, 0, lessons.length, headStarts);
  const { passes, rate, heldBack, few } = TRAINING;
  const pass = (some: Row[], done: number): void => {
    // The rate falls to nothing, so that the last examples to be seen count for no more than the others.
    for (const [place, { row, random }] of dealt(some, done).entries())
      regression.learn(
        thinned(row.features, random),
        row.label,
        rate * (1 - (done + place / some.length) / passes),
      );
  };
  const isHeldBack = ({ among, text }: Row): boolean =>
    among >= few && randomNumbers(hashText(text, -1))() < 1 / heldBack;
  const first = rows.filter((row) => !isHeldBack(row));
  for (let done = 0; done < passes / 2; done += 1) pass(first, done);
  const temperature = calibrate(regression, rows.filter(isHeldBack));
  for (let done = passes / 2; done < passes; done += 1) pass(rows, done);

  return {
    intents: lessons.map(({ name, implied }) => ({ name, implied })),
    dictionary,
    ...compact(regression.weights, lessons.length),

    temperature,
  };
}
