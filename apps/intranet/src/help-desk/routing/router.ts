import { Injectable } from '@nestjs/common';
import { HostEncoder } from '../../handbook/vectors/host-encoder.js';
import { dot } from '../../handbook/vectors/math.js';
import { builtInOf } from '../queues/queues.js';
import { type Described, scoreByWords } from './by-words.js';
import { TOPICS, topicsIn } from './topics.js';

/** Well within what the host allows a tool, so that the choice by words still arrives. */
const ENCODER_WAIT_MS = 4000;
/** An encoder reads no further. */
const LONGEST_ENCODED = 400;
/** A cosine below this is chance. Above it, each tenth counts as half a word. */
const MEANING = { from: 0.35, weight: 5 };

function topicsOf({ id, description }: Described): string[] {
  const builtIn = builtInOf(id);
  return [...topicsIn(builtIn ? TOPICS[builtIn].en : ''), ...topicsIn(description ?? '')].map((topic) =>
    topic.slice(0, LONGEST_ENCODED).toWellFormed(),
  );
}

/** Chooses a message's queue by its words and, where the host has an encoder, by its meaning. */
@Injectable()
export class Router {
  private known = { encoder: '', vectors: new Map<string, number[]>() };

  constructor(private readonly host: HostEncoder) {}

  /** Undefined if nothing speaks for any. Of equals the first is taken. */
  async route<Queue extends Described>(message: string, queues: Queue[]): Promise<Queue | undefined> {
    const byMeaning = await this.scoreByMeaning(message, queues.map(topicsOf));
    const scores = scoreByWords(message, queues).map((score, at) => score + (byMeaning[at] ?? 0));
    const best = Math.max(...scores);
    return best > 0 ? queues[scores.indexOf(best)] : undefined;
  }

  private async scoreByMeaning(message: string, topics: string[][]): Promise<number[]> {
    const signal = AbortSignal.timeout(ENCODER_WAIT_MS);
    const encoded = await this.host.encode(
      { texts: [message.slice(0, LONGEST_ENCODED).toWellFormed()] },
      signal,
    );
    const [sought] = encoded?.vectors ?? [];
    const vectors = encoded && (await this.vectorsOf(topics.flat(), encoded.encoder, signal));
    if (!sought || !vectors) return [];
    return topics.map((own) => {
      const nearest = Math.max(0, ...own.map((topic) => dot(sought, vectors.get(topic) ?? [])));
      return Math.max(nearest - MEANING.from, 0) * MEANING.weight;
    });
  }

  /** Only those of today's descriptions are remembered. */
  private async vectorsOf(
    topics: string[],
    encoder: string,
    signal: AbortSignal,
  ): Promise<Map<string, number[]> | undefined> {
    const old = this.known.encoder === encoder ? this.known.vectors : new Map<string, number[]>();
    const texts = topics.filter((topic) => !old.has(topic));
    if (texts.length === 0) return old;
    const encoded = await this.host.encode({ texts }, signal);
    if (encoded?.encoder !== encoder) return undefined;
    const vectorOf = (topic: string): number[] =>
      old.get(topic) ?? encoded.vectors[texts.indexOf(topic)] ?? [];
    this.known = { encoder, vectors: new Map(topics.map((topic) => [topic, vectorOf(topic)])) };
    return this.known.vectors;
  }
}
