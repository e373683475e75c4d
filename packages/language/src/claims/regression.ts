import type { Features } from './features.js';

const NO_VECTOR = new Float32Array();
/** A smaller error teaches too little to be worth the time. */
const LEAST_ERROR = 0.005;

/** Multinomial logistic regression on sparse features and a dense vector, trained one example at a time. */
export class Regression {
  /** A row for each of the vector's places and then for each slot, with a weight for each class. */
  private readonly weights: Float32Array;

  constructor(
    slots: number,
    private readonly width: number,
    private readonly classes: number,
    /** What the first class starts with, and so the answer where no feature is known. */
    private readonly headStart = 0,
  ) {
    this.weights = new Float32Array((width + slots) * classes);
  }

  predict({ slots, strengths, vector = NO_VECTOR }: Features): number[] {
    const { weights, width, classes } = this;
    const sums: number[] = [];
    for (let label = 0; label < classes; label += 1) {
      let sum = label === 0 ? this.headStart : 0;
      for (let index = 0; index < vector.length; index += 1)
        sum += (weights[index * classes + label] ?? 0) * (vector[index] ?? 0);
      for (let index = 0; index < slots.length; index += 1)
        sum += (weights[(width + (slots[index] ?? 0)) * classes + label] ?? 0) * (strengths[index] ?? 0);
      sums.push(sum);
    }
    const most = Math.max(...sums);
    const odds = sums.map((sum) => Math.exp(sum - most));
    const total = odds.reduce((sum, each) => sum + each, 0);
    return odds.map((each) => each / total);
  }

  learn(features: Features, right: number, rate: number): void {
    const chances = this.predict(features);
    for (let label = 0; label < this.classes; label += 1) {
      const error = Number(label === right) - (chances[label] ?? 0);
      if (Math.abs(error) >= LEAST_ERROR) this.shift(features, label, rate * error);
    }
  }

  private shift({ slots, strengths, vector = NO_VECTOR }: Features, label: number, step: number): void {
    const { weights, width, classes } = this;
    for (let index = 0; index < vector.length; index += 1) {
      const at = index * classes + label;
      weights[at] = (weights[at] ?? 0) + step * (vector[index] ?? 0);
    }
    for (let index = 0; index < slots.length; index += 1) {
      const at = (width + (slots[index] ?? 0)) * classes + label;
      weights[at] = (weights[at] ?? 0) + step * (strengths[index] ?? 0);
    }
  }
}
