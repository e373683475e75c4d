import { softmax } from '../learning/regression.js';
import { classify, type Weights } from './classifier.js';
import { type Discriminant, discriminate } from './discriminant.js';
import type { Intent } from './lessons.js';
import { Lexicon, type WordCounts } from './lexicon.js';

const MIX = {
  /** From this chance on, the n-grams need no second opinion, and the encoder's time is saved. */
  plain: 0.97,
  /** How much each opinion counts. A discriminant takes its hundreds of places for independent, and is far too sure. */
  ngrams: 0.9,
  meaning: 0.12,
};

export interface Guess extends Intent {
  chance: number;
}

/** The classifier that reads an encoder's vectors. `encode` gives none while that is out of order. */
export interface ByMeaning {
  weights: Discriminant;
  encode(text: string): Promise<Float32Array | undefined>;
}

/** All that was learnt from one set of lessons. */
export class Understanding {
  readonly lexicon: Lexicon;
  /** Set once the encoder is ready. */
  byMeaning: ByMeaning | undefined;

  constructor(
    private readonly byNgrams: Weights,
    words: WordCounts,
  ) {
    this.lexicon = new Lexicon(words);
  }

  /** Every intent, with the chance that the text means it. */
  async guess(text: string): Promise<Guess[]> {
    const { byNgrams, byMeaning } = this;
    const scores = classify(byNgrams, text);
    let chances = softmax(scores);
    const vector = Math.max(...chances) < MIX.plain ? await byMeaning?.encode(text) : undefined;
    if (byMeaning && vector) {
      const second = discriminate(byMeaning.weights, vector);
      chances = softmax(
        scores.map((score, label) => MIX.ngrams * score + MIX.meaning * (second[label] ?? 0)),
      );
    }
    return byNgrams.intents.map((intent, label) => ({ ...intent, chance: chances[label] ?? 0 }));
  }
}
