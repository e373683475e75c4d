import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { addRows } from '../learning/regression.js';
import { type Lesson, textsOf } from './lessons.js';

/** So much of the mean variance is added in every direction, since some hardly vary among the examples. */
const SHRINKAGE = 0.5;

/** Each example takes the encoder some milliseconds at the first start, so of a large intent only one in so many is encoded. */
const ENCODED = { atLeast: 60, oneIn: 3 };

/** The examples whose vectors are needed, at even steps. */
export function sampleOf(lesson: Lesson): string[] {
  const texts = textsOf(lesson);
  const step = Math.max(1, Math.min(texts.length / ENCODED.atLeast, ENCODED.oneIn));
  return texts.filter((_, index) => Math.floor(index / step) > Math.floor((index - 1) / step));
}

/** A linear classifier of an encoder's vectors, as plain data that can cross threads and be stored. */
export interface Discriminant {
  /** A row for each place of a vector, with a weight for each intent. */
  matrix: Float32Array;
  biases: Float64Array;
}

/** Linear discriminant analysis. It needs only the mean of an intent's examples, so a few are enough. */
export function trainOnVectors(lessons: Lesson[], vectors: Map<string, Float32Array>): Discriminant {
  const groups = lessons.map(
    (lesson) => new Matrix(sampleOf(lesson).map((text) => Array.from(vectors.get(text) ?? []))),
  );
  const means = new Matrix(groups.map((group) => group.mean('column')));
  const count = groups.reduce((sum, { rows }) => sum + rows, 0);
  const covariance = Matrix.zeros(means.columns, means.columns);
  for (const [label, group] of groups.entries()) {
    const offsets = group.subRowVector(means.getRow(label));
    covariance.add(offsets.transpose().mmul(offsets).div(count));
  }
  covariance.add(Matrix.eye(means.columns).mul((SHRINKAGE * covariance.trace()) / means.columns));
  const weights = new CholeskyDecomposition(covariance).solve(means.transpose());
  return {
    matrix: Float32Array.from(weights.to1DArray()),
    biases: Float64Array.from(means.mmul(weights).diag(), (square) => -square / 2),
  };
}

/** The logarithm of each intent's likelihood, up to a constant. */
export function discriminate({ matrix, biases }: Discriminant, vector: Float32Array): Float64Array {
  const scores = biases.slice();
  addRows(scores, matrix, vector);
  return scores;
}
