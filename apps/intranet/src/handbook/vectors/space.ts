import type { Encoder } from '../../generated/prisma/client.js';
import { BARE_QUESTIONS, SMALL_TALK, TOPICS } from './landmarks.js';
import { dot, meanOf, pack, unpack, without } from './math.js';

type Stored = Pick<Encoder, 'id' | 'baseline' | 'topics'>;

/** What `Space.survey` needs the vectors of. */
export const LANDMARKS = [...TOPICS, ...SMALL_TALK, ...BARE_QUESTIONS];

const DIRECTIONS = 3;
/** A topic whose cosine is less by this much is e times less likely. */
const TEMPERATURE = 0.06;

/**
 * An encoder's vectors, less what all chat, all questions and all company rules have in common. With that left in,
 * "hello" is close to a handbook's welcome, and any question about work to any rule.
 */
export class Space {
  readonly encoderId: string;
  private readonly directions: number[][];
  private readonly topics: Float32Array[];

  constructor({ id, baseline, topics }: Stored) {
    const width = baseline.length / DIRECTIONS;
    this.encoderId = id;
    this.directions = Array.from({ length: DIRECTIONS }, (_, at) =>
      baseline.slice(at * width, (at + 1) * width),
    );
    this.topics = unpack(topics, width);
  }

  /** What is stored of an encoder, from its vectors of `LANDMARKS`. */
  static survey(id: string, vectors: number[][]): Stored {
    const topicsAndTalk = vectors.slice(0, -BARE_QUESTIONS.length);
    const groups = [
      topicsAndTalk.slice(TOPICS.length),
      topicsAndTalk.slice(0, TOPICS.length),
      vectors.slice(-BARE_QUESTIONS.length),
    ];
    const directions: number[][] = [];
    for (const group of groups) directions.push([...without(directions, meanOf(group))]);
    const topics = pack(topicsAndTalk.map((vector) => without(directions, vector)));
    return { id, baseline: directions.flat(), topics: Uint8Array.from(topics) };
  }

  place(vector: number[]): Float32Array {
    return without(this.directions, vector);
  }

  /**
   * The square root of each topic's likelihood, so that the dot product of two is 1 for texts on the same topic, and 0
   * for texts on different ones. Small talk competes for the likelihood but agrees with nothing.
   */
  topicsOf(placed: Float32Array): number[] {
    const odds = this.topics.map((topic) => Math.exp(dot(placed, topic) / TEMPERATURE));
    const all = odds.reduce((sum, each) => sum + each, 0);
    return odds.slice(0, TOPICS.length).map((each) => Math.sqrt(each / all));
  }
}
