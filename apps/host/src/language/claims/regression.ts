import type { Features } from './features.js';

const NO_VECTOR = new Float32Array();
/** A smaller error teaches too little to be worth the time. */
const LEAST_ERROR = 0.005;

/** Multinomial logistic regression on sparse features and a dense vector, trained one example at a time. */
export class Regression {
  /** For each class, a weight for each of the vector's places and then for each slot. */
  private readonly weights: Float32Array[];

  constructor(
    slots: number,
    private readonly width: number,
    classes: number,
    /** What the first class starts with, and so the answer where no feature is known. */
    private readonly headStart = 0,
  ) {
    this.weights = Array.from({ length: classes }, () => new Float32Array(width + slots));
  }

  predict({ slots, strengths, vector = NO_VECTOR }: Features): number[] {
    const { width } = this;
    const sums = this.weights.map((weights, label) => {
      let sum = label === 0 ? this.headStart : 0;
      for (let index = 0; index < vector.length; index += 1)
        sum += (weights[index] ?? 0) * (vector[index] ?? 0);
      for (let index = 0; index < slots.length; index += 1)
        sum += (weights[width + (slots[index] ?? 0)] ?? 0) * (strengths[index] ?? 0);
      return sum;
    });
    const most = Math.max(...sums);
    const odds = sums.map((sum) => Math.exp(sum - most));
    const total = odds.reduce((sum, each) => sum + each, 0);
    return odds.map((each) => each / total);
  }

  learn(features: Features, right: number, rate: number): void {
    const { slots, strengths, vector = NO_VECTOR } = features;
    const chances = this.predict(features);
    for (const [label, weights] of this.weights.entries()) {
      const error = Number(label === right) - (chances[label] ?? 0);
      if (Math.abs(error) < LEAST_ERROR) continue;
      const step = rate * error;
      for (let index = 0; index < vector.length; index += 1)
        weights[index] = (weights[index] ?? 0) + step * (vector[index] ?? 0);
      for (let index = 0; index < slots.length; index += 1) {
        const at = this.width + (slots[index] ?? 0);
        weights[at] = (weights[at] ?? 0) + step * (strengths[index] ?? 0);
      }
    }
  }
}
