import { parentPort, workerData } from 'node:worker_threads';
import { countWords, type Lesson, train, trainOnVectors } from '@atrium/language';

const { lessons, vectors } = workerData as { lessons: Lesson[]; vectors?: Map<string, Float32Array> };

parentPort?.postMessage(
  vectors ? trainOnVectors(lessons, vectors) : { weights: train(lessons), words: countWords(lessons) },
);
