import { type Features } from '../learning/regression.js';
import { type Grams, gramsOf } from './features.js';
import type { Intent } from './lessons.js';

/** The n-grams that were learnt, in rising order, each with how rare it is. */
export interface Dictionary {
  hashes: Int32Array;
  rarities: Float32Array;
  /** That of an n-gram which was never seen. */
  unseen: number;
}

/** What training leaves, as plain data that can cross threads and be stored. */
export interface Weights {
  intents: Intent[];
  dictionary: Dictionary;
  /** For each n-gram, where its weights begin in `labels` and `values`. Most intents have none for it. */
  starts: Uint32Array;
  labels: Uint16Array;
  values: Float32Array;
  temperature: number;
}

function slotOf({ hashes }: Dictionary, hash: number): number {
  let [low, high] = [0, hashes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((hashes[middle] ?? 0) < hash) low = middle + 1;
    else high = middle;
  }
  return hashes[low] === hash ? low : -1;
}

/** TF-IDF. Unknown n-grams count in each group's length, so that strange words make the known ones say less. */
export function sparseFeatures(grams: Grams, dictionary: Dictionary): Features {
  const [slots, strengths]: [number[], number[]] = [[], []];
  for (const group of grams) {
    const found = group.map((hash) => slotOf(dictionary, hash));
    const rarities = found.map((slot) => dictionary.rarities[slot] ?? dictionary.unseen);
    const length = Math.hypot(...rarities);
    for (const [index, slot] of found.entries()) {
      if (slot < 0) continue;
      slots.push(slot);
      strengths.push((rarities[index] ?? 0) / length);
    }
  }
  return { slots: Int32Array.from(slots), strengths: Float32Array.from(strengths) };
}

/** The logarithm of each intent's calibrated chance, up to a constant. */
export function classify(weights: Weights, text: string): Float64Array {
  const { starts, labels, values } = weights;
  const scores = new Float64Array(weights.intents.length);
  const { slots, strengths } = sparseFeatures(gramsOf(text), weights.dictionary);
  for (const [index, slot] of slots.entries())
    for (let at = starts[slot] ?? 0; at < (starts[slot + 1] ?? 0); at += 1) {
      const label = labels[at] ?? 0;
      scores[label] = (scores[label] ?? 0) + (values[at] ?? 0) * (strengths[index] ?? 0);
    }
  return scores.map((score) => score / weights.temperature);
}
