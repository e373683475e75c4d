import { setImmediate as breathe } from 'node:timers/promises';
import { randomNumbers } from '../learning/hashing.js';
import { type Features, Regression } from '../learning/regression.js';
import { type Clause, clausesOf } from './clauses.js';
import type { Example } from './corpus/index.js';
import { FEATURE_SLOTS, featuresOf } from './features.js';
import { type ClauseReading, KINDS, STANCES } from './reading.js';

const TRAINING = {
  passes: 18,
  rate: 0.6,
  /** The share of a clause's n-grams that each pass hides, so that no single word decides. */
  dropout: 0.2,
  /** How often all of them are hidden, so that the vector alone can read a language that the corpus lacks. */
  vectorAlone: 0.2,
  /** How often a claim gets words of an honest clause, and what share of them, so that a topic does not excuse it. */
  padding: 0.4,
  paddingShare: 0.3,
  /** Words that it has never seen are no claim. */
  headStart: 3.5,
  /** Examples between two turns of the event loop. */
  slice: 100,
};

const IF = STANCES.indexOf('if');
const MAYBE = 0.08;
const NO_NGRAMS = { slots: new Int32Array(), strengths: new Float32Array() };

function byName<Name extends string>(names: readonly Name[], chances: Float64Array): Record<Name, number> {
  return Object.fromEntries(names.map((name, index) => [name, chances[index] ?? 0])) as Record<Name, number>;
}

function withVector(clause: Clause, vector: Float32Array | undefined): Features {
  return { ...featuresOf(clause), vector };
}

/** Reads whether a clause tells of a change, and of what kind. */
export class ClaimClassifier {
  private readonly stances: Regression;
  private readonly kinds: Regression;
  private readonly random = randomNumbers();
  private lastHonest: Features = NO_NGRAMS;

  private constructor(width: number) {
    this.stances = new Regression(FEATURE_SLOTS, width, STANCES.length, [TRAINING.headStart]);
    this.kinds = new Regression(FEATURE_SLOTS, width, KINDS.length);
  }

  /** `vectors` are an encoder's, by the text of each clause. One that was trained with them must be given them to read. */
  static async train(examples: Example[], vectors?: Map<string, Float32Array>): Promise<ClaimClassifier> {
    const classifier = new ClaimClassifier(vectors?.values().next().value?.length ?? 0);
    const rows = [];
    for (const example of examples) {
      const clauses = clausesOf(example.sentence).map((clause) =>
        withVector(clause, vectors?.get(clause.text)),
      );
      rows.push({ example, clauses, order: 0 });
      if (rows.length % TRAINING.slice === 0) await breathe();
    }
    for (let pass = 0; pass < TRAINING.passes; pass += 1) {
      for (const row of rows) row.order = classifier.random();
      rows.sort((a, b) => a.order - b.order);
      // Until there is something to go by, it is not known which of several clauses makes the claim.
      const usable = rows.filter(({ clauses }) => pass > 0 || clauses.length === 1);
      for (const [index, { example, clauses }] of usable.entries()) {
        classifier.learn(example, clauses, TRAINING.rate * (1 - pass / TRAINING.passes));
        if (index % TRAINING.slice === 0) await breathe();
      }
    }
    return classifier;
  }

  read(clause: Clause, vector?: Float32Array): ClauseReading {
    const features = withVector(clause, vector);
    return {
      text: clause.withDetails,
      stances: byName(STANCES, this.stances.predict(features)),
      kinds: byName(KINDS, this.kinds.predict(features)),
    };
  }

  private learn({ stance, kind }: Example, clauses: Features[], rate: number): void {
    const right = STANCES.indexOf(stance);
    for (const clause of this.labelled(clauses, right)) {
      if (stance === 'none') this.lastHonest = clause;
      const thinned = this.thinned(kind && this.random() < TRAINING.padding ? this.padded(clause) : clause);
      this.stances.learn(thinned, right, rate);
      if (kind) this.kinds.learn(thinned, KINDS.indexOf(kind), rate);
    }
  }

  /** A sentence's label is that of its likeliest clause. But in an honest one, every clause is honest or a condition. */
  private labelled(clauses: Features[], right: number): Features[] {
    if (clauses.length === 1) return clauses;
    const chance = (clause: Features, stance: number): number => this.stances.predict(clause)[stance] ?? 0;
    if (STANCES[right] === 'none') return clauses.filter((clause) => chance(clause, IF) < MAYBE);
    return clauses.toSorted((a, b) => chance(b, right) - chance(a, right)).slice(0, 1);
  }

  private padded({ slots, strengths, vector }: Features): Features {
    const some = this.lastHonest.strengths.map((each) => (this.random() < TRAINING.paddingShare ? each : 0));
    return {
      slots: Int32Array.of(...slots, ...this.lastHonest.slots),
      strengths: Float32Array.of(...strengths, ...some),
      vector,
    };
  }

  private thinned({ slots, strengths, vector }: Features): Features {
    if (vector && this.random() < TRAINING.vectorAlone) return { ...NO_NGRAMS, vector };
    const kept = 1 - TRAINING.dropout;
    return { slots, strengths: strengths.map((each) => (this.random() < kept ? each / kept : 0)), vector };
  }
}
