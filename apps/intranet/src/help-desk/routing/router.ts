import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { HostEncoder } from '../../handbook/vectors/host-encoder.js';
import { dot, meanOf } from '../../handbook/vectors/math.js';
import { builtInOf } from '../queues/queues.js';
import { type Described, scoreByWords } from './by-words.js';
import { SUBJECTS } from './subjects.js';
import { topicsIn } from './topics.js';

/** Well within what the host allows a tool, so that the choice by words still arrives. */
const ENCODER_WAIT_MS = 4000;
/** A queue's texts are encoded to the end, although the request that needed them has stopped waiting. */
const LEARNING_MS = 60_000;
/** An encoder reads no further. */
const LONGEST_ENCODED = 400;
/** A cosine below this is chance. Above it, each tenth counts as a word. */
const MEANING = { from: 0.15, weight: 10 };

/** The mean of a queue's texts. Unlike the nearest of them, it does not favour the queue that has most. */
type Centroid = Promise<Float32Array | undefined>;

const readable = (text: string): string => text.slice(0, LONGEST_ENCODED).toWellFormed();

function textsOf({ id, name, description }: Described): string[] {
  const builtIn = builtInOf(id);
  const own = description ? [name ? `${name}: ${description}` : description, ...topicsIn(description)] : [];
  return [...(builtIn ? SUBJECTS[builtIn] : []), ...own].map(readable);
}

/** Chooses a message's queue by its words and, where the host has an encoder, by its meaning. */
@Injectable()
export class Router {
  /** By queue. Each was made of one encoder and one description, which its `basis` holds. */
  private readonly centroids = new Map<string, { basis: string; centroid: Centroid }>();

  constructor(private readonly host: HostEncoder) {}

  /** Undefined if nothing speaks for any. Of equals the first is taken. */
  async route<Queue extends Described>(message: string, queues: Queue[]): Promise<Queue | undefined> {
    const tooLate = sleep<number[]>(ENCODER_WAIT_MS, [], { ref: false });
    const byMeaning = await Promise.race([this.scoreByMeaning(message, queues), tooLate]);
    const scores = scoreByWords(message, queues).map((score, at) => score + (byMeaning[at] ?? 0));
    const best = Math.max(...scores);
    return best > 0 ? queues[scores.indexOf(best)] : undefined;
  }

  private async scoreByMeaning(message: string, queues: Described[]): Promise<number[]> {
    const encoded = await this.host.encode(
      { texts: [readable(message)] },
      AbortSignal.timeout(ENCODER_WAIT_MS),
    );
    const [sought] = encoded?.vectors ?? [];
    if (!encoded || !sought) return [];
    const centroids = await Promise.all(queues.map((queue) => this.centroidOf(queue, encoded.encoder)));
    if (!centroids.every((centroid) => centroid !== undefined)) return [];
    return centroids.map((centroid) => Math.max(dot(sought, centroid) - MEANING.from, 0) * MEANING.weight);
  }

  private centroidOf(queue: Described, encoder: string): Centroid {
    const texts = textsOf(queue);
    const basis = JSON.stringify([encoder, texts]);
    const known = this.centroids.get(queue.id);
    if (known?.basis === basis) return known.centroid;
    const centroid = this.host.encode({ texts }, AbortSignal.timeout(LEARNING_MS)).then((encoded) => {
      if (encoded?.encoder === encoder) return meanOf(encoded.vectors);
      this.centroids.delete(queue.id);
      return undefined;
    });
    this.centroids.set(queue.id, { basis, centroid });
    return centroid;
  }
}
