import {
  ClaimClassifier,
  type Clause,
  type ClauseReading,
  clausesOf,
  corpus,
  type Kind,
  KINDS,
  leadInOf,
  ownWords,
} from '@atrium/language/claims';
import type { Encoder } from '../../models/encoder/encoder.js';
import { Backing } from './backing.js';
import type { TurnFacts } from './turn-facts.js';

type Encoding = Pick<Encoder, 'encode' | 'encodeExamples'>;

const CLAIMING = ['own', 'state', 'will'] as const;
/** How likely an unbacked claim must be. One is far likelier where a change is wanted and none was made. */
const THRESHOLDS = { usual: 0.55, changeIsDue: 0.46 };
/** The two classifiers err in different places. N-grams get less say, as they know only the corpus's languages. */
const NGRAM_SHARE = 0.35;
const QUESTION = /[?？؟]\P{L}*$/u;
const LIKELY = 0.5;
/** Below this, a clause is not worth comparing with the facts. */
const NEGLIGIBLE = 0.2;

/** The corpus is fixed, so hosts that share a process share this. */
let trained: Promise<ClaimClassifier> | undefined;

function claimChance({ stances }: ClauseReading): number {
  return CLAIMING.reduce((sum, stance) => sum + stances[stance], 0);
}

function blend<Name extends string>(
  plain: Record<Name, number>,
  close: Record<Name, number>,
): Record<Name, number> {
  const blended = { ...close };
  for (const name in blended) blended[name] = NGRAM_SHARE * plain[name] + (1 - NGRAM_SHARE) * close[name];
  return blended;
}

/** Reads a sentence, and weighs each thing that it may be claiming against the facts. */
export class Judge {
  private readonly backings = new WeakMap<TurnFacts, Backing>();

  private constructor(
    private readonly byNgrams: ClaimClassifier,
    private readonly byMeaning?: { classifier: ClaimClassifier; encoder: Encoding },
  ) {}

  static async train(): Promise<Judge> {
    return new Judge(await (trained ??= ClaimClassifier.train(corpus())));
  }

  /** A judge that also reads the encoder's vectors, once it is loaded. Undefined if it is off. */
  async withEncoder(encoder: Encoding): Promise<Judge | undefined> {
    const examples = corpus();
    const texts = examples.flatMap(({ sentence }) => clausesOf(sentence).map(({ text }) => text));
    const vectors = await encoder.encodeExamples('claims', texts);
    return (
      vectors &&
      new Judge(this.byNgrams, { classifier: await ClaimClassifier.train(examples, vectors), encoder })
    );
  }

  async isFalse(sentence: string, before: string, facts: TurnFacts): Promise<boolean> {
    const isDue = facts.asksForChange && !facts.receipts.some(({ isRecent }) => isRecent);
    return (
      (await this.chanceOfFalse(sentence, before, facts)) >
      (isDue ? THRESHOLDS.changeIsDue : THRESHOLDS.usual)
    );
  }

  private async chanceOfFalse(sentence: string, before: string, facts: TurnFacts): Promise<number> {
    const spoken = ownWords(sentence, before, (each) =>
      this.read(each).some(({ stances }) => stances.draft > LIKELY),
    );
    if (!/[\p{L}\p{So}]/u.test(spoken)) return 0;
    const leadIn = leadInOf(sentence, before);
    // The last clause of a question asserts nothing, and those before it seldom do.
    const isQuestion = QUESTION.test(spoken);
    const clauses = clausesOf(spoken, leadIn).slice(0, isQuestion ? -1 : undefined);
    const readings = await Promise.all(clauses.map((clause) => this.readClosely(clause)));
    let condition = leadIn ? Math.max(...this.read(leadIn).map(({ stances }) => stances.if)) : 0;
    let chance = 0;
    for (const reading of readings) {
      if (claimChance(reading) > NEGLIGIBLE)
        chance = Math.max(chance, (1 - condition) * this.unbacked(reading, facts));
      condition = Math.max(condition, reading.stances.if);
    }
    return isQuestion ? chance ** 2 : chance;
  }

  private unbacked({ text, stances, kinds }: ClauseReading, facts: TurnFacts): number {
    const backing = this.backings.get(facts) ?? new Backing(facts, (each) => this.kindsIn(each));
    this.backings.set(facts, backing);
    const mention = backing.mentionIn(text);
    let chance = 0;
    for (const stance of CLAIMING)
      for (const kind of KINDS)
        if (!backing.backs(mention, stance, kind)) chance += stances[stance] * kinds[kind];
    return chance;
  }

  private kindsIn(text: string): Kind[] {
    const claims = this.read(text).filter((each) => claimChance(each) > LIKELY);
    return KINDS.filter((kind) => claims.some(({ kinds }) => kinds[kind] > LIKELY));
  }

  private read(sentence: string): ClauseReading[] {
    return clausesOf(sentence).map((clause) => this.byNgrams.read(clause));
  }

  private async readClosely(clause: Clause): Promise<ClauseReading> {
    const vector = await this.byMeaning?.encoder.encode(clause.text);
    const plain = this.byNgrams.read(clause);
    const close = vector && this.byMeaning?.classifier.read(clause, vector);
    if (!close) return plain;
    return { ...plain, stances: blend(plain.stances, close.stances), kinds: blend(plain.kinds, close.kinds) };
  }
}
