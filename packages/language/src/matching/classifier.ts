import { isMinor } from './common-words.js';
import { inquires, ordersOf } from './mood.js';
import type { Profile, Request } from './vocabulary.js';
import type { Word } from './words.js';

export const TRAINING = {
  passes: 12,
  rate: 0.25,
  /** The share of an example's features that each pass hides, so that no single word decides. */
  dropout: 0.3,
  pair: 0.6,
  filler: 0.3,
  mood: 1,
  /** Examples times tools times passes. Beyond it there are fewer passes, which keeps a large catalog quick. */
  mostSteps: 4_000_000,
};

type Features = [name: string, strength: number][];
type Row = { weights: Float32Array; strength: number }[];

function keyOf({ senses, concept, role, text }: Word): string {
  return (role === 'content' ? senses[0] : concept) ?? text;
}

function featuresOf(request: Request): Features {
  const spoken = request.words.filter((word) => !isMinor(word));
  const keys = ['^', ...spoken.map(keyOf)];
  return [
    ...request.words.flatMap(({ forms, role, text }): Features => {
      if (role === 'filler' || role === 'grammar') return [[text, TRAINING.filler], ...forms];
      const stems = [...forms.keys()].filter((term) => term.endsWith('-')).length;
      return [...forms].map(([term, likeness]) => [term, term.endsWith('-') ? likeness / stems : likeness]);
    }),
    ...keys.slice(1).map((key, index): Features[number] => [`${keys[index]} > ${key}`, TRAINING.pair]),
    [inquires(request) ? '?' : '.', TRAINING.mood],
    ...ordersOf(request).map((concept): Features[number] => [`!${concept}`, TRAINING.mood]),
  ];
}

/** Seeded, so that every replica learns the same weights. */
function randomNumbers(): () => number {
  let state = 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/**
 * Multinomial logistic regression, trained on the tools' examples. It tells tools apart that share their
 * words, but has never seen a request that is for none of them.
 */
export class Classifier {
  private readonly weights = new Map<string, Float32Array>();

  constructor(private readonly profiles: Profile[]) {
    const random = randomNumbers();
    const rows = profiles.flatMap(({ examples }, tool) =>
      examples.map(({ request }) => ({ tool, row: this.learnRow(featuresOf(request)), order: 0 })),
    );
    const passes = Math.min(TRAINING.passes, Math.ceil(TRAINING.mostSteps / (rows.length * profiles.length)));
    for (let pass = 0; pass < passes; pass += 1) {
      for (const each of rows) each.order = random();
      const rate = TRAINING.rate * (1 - pass / passes);
      for (const { tool, row } of rows.sort((a, b) => a.order - b.order))
        this.step(
          row.filter(() => random() >= TRAINING.dropout),
          tool,
          rate,
        );
    }
  }

  chances(request: Request): Map<Profile, number> {
    const row = featuresOf(request).flatMap(([name, strength]) => {
      const weights = this.weights.get(name);
      return weights ? [{ weights, strength: strength * (1 - TRAINING.dropout) }] : [];
    });
    const chances = this.predict(row);
    return new Map(this.profiles.map((profile, tool) => [profile, chances[tool] ?? 0]));
  }

  private learnRow(features: Features): Row {
    return features.map(([name, strength]) => {
      const weights = this.weights.get(name) ?? new Float32Array(this.profiles.length);
      this.weights.set(name, weights);
      return { weights, strength };
    });
  }

  private predict(row: Row): Float64Array {
    const sums = new Float64Array(this.profiles.length);
    for (const { weights, strength } of row)
      for (let tool = 0; tool < sums.length; tool += 1)
        sums[tool] = (sums[tool] ?? 0) + (weights[tool] ?? 0) * strength;
    const most = Math.max(...sums);
    const odds = sums.map((sum) => Math.exp(sum - most));
    const total = odds.reduce((sum, each) => sum + each, 0);
    return odds.map((each) => each / total);
  }

  private step(row: Row, right: number, rate: number): void {
    const errors = this.predict(row).map((chance, tool) => rate * (Number(tool === right) - chance));
    for (const { weights, strength } of row)
      for (let tool = 0; tool < errors.length; tool += 1)
        weights[tool] = (weights[tool] ?? 0) + (errors[tool] ?? 0) * strength;
  }
}
