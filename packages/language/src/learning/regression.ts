/** The sparse features that are present, by their slots, and a dense vector beside them. */
export interface Features {
  slots: Int32Array;
  strengths: Float32Array;
  vector?: Float32Array | undefined;
}

const NO_VECTOR = new Float32Array();
/** A smaller error teaches too little to be worth the time. */
const LEAST_ERROR = 0.005;

export function softmax(scores: Float64Array, temperature: number = 1): Float64Array {
  const chances = new Float64Array(scores.length);
  let most = -Infinity;
  let total = 0;
  for (let label = 0; label < scores.length; label += 1) most = Math.max(most, scores[label] ?? 0);
  for (let label = 0; label < scores.length; label += 1)
    total += chances[label] = Math.exp(((scores[label] ?? 0) - most) / temperature);
  for (let label = 0; label < scores.length; label += 1) chances[label] = (chances[label] ?? 0) / total;
  return chances;
}

/** Adds a matrix's rows to the scores, each times its strength. Four at a time, which halves the time of training. */
export function addRows(
  scores: Float64Array,
  matrix: Float32Array,
  strengths: Float32Array,
  rows?: Int32Array,
  offset: number = 0,
): void {
  const { length } = scores;
  const startOf = (index: number): number =>
    index < strengths.length ? (offset + (rows?.[index] ?? index)) * length : 0;
  const strengthOf = (index: number): number => (index < strengths.length ? (strengths[index] ?? 0) : 0);
  for (let index = 0; index < strengths.length; index += 4) {
    const a = startOf(index),
      b = startOf(index + 1),
      c = startOf(index + 2),
      d = startOf(index + 3);
    const w = strengthOf(index),
      x = strengthOf(index + 1),
      y = strengthOf(index + 2),
      z = strengthOf(index + 3);
    for (let label = 0; label < length; label += 1)
      scores[label] =
        (scores[label] ?? 0) +
        (matrix[a + label] ?? 0) * w +
        (matrix[b + label] ?? 0) * x +
        (matrix[c + label] ?? 0) * y +
        (matrix[d + label] ?? 0) * z;
  }
}

/** Multinomial logistic regression, trained one example at a time. */
export class Regression {
  /** A row for each of the vector's places and then for each slot, with a weight for each class. */
  readonly weights: Float32Array;

  constructor(
    slots: number,
    private readonly width: number,
    private readonly classes: number,
    /** What the classes start with, from the first on, and so the answer where no feature is known. */
    private readonly headStarts: number[] = [],
  ) {
    this.weights = new Float32Array((width + slots) * classes);
  }

  scores({ slots, strengths, vector = NO_VECTOR }: Features): Float64Array {
    const scores = new Float64Array(this.classes);
    scores.set(this.headStarts);
    addRows(scores, this.weights, vector);
    addRows(scores, this.weights, strengths, slots, this.width);
    return scores;
  }

  predict(features: Features): Float64Array {
    return softmax(this.scores(features));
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
