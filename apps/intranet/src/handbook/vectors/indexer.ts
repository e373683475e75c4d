import { randomInt } from 'node:crypto';
import { Database } from '@atrium/database';
import { Background, type Repeating } from '@atrium/service';
import { HOUR_MS } from '@atrium/time';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Db } from '../../db.js';
import { type Passage, sentencesOf } from '../passages.js';
import { tryLockHandbook } from '../store.js';
import { wordsOf } from '../terms.js';
import { HostEncoder } from './host-encoder.js';
import { LANDMARKS, Space } from './space.js';
import {
  type PassageVectors,
  progressOf,
  readSpace,
  storeVectors,
  tidyVectors,
  unindexedPassages,
  unknownWords,
} from './vector-store.js';

const PAUSE_MS = 2000;
const ASK_AGAIN_MS = { withEncoder: 60_000, withNone: 10_000 };
const TIDY_EVERY_MS = HOUR_MS;
const ROUND_TIMEOUT_MS = 120_000;
/** How long an upload waits for its vectors. What is left is done in the background. */
const UPLOAD_WAIT_MS = 5000;
/** Each replica takes a few of this many at random, so that they seldom do the same work. */
const PASSAGES = { seen: 100, taken: 10 };

/** Gives every passage its vectors, whoever stored it: this version, an earlier one, or a restore. */
@Injectable()
export class Indexer implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private loop: Repeating | undefined;
  private space: Space | undefined;
  private askAt = 0;
  private tidyAt = 0;

  constructor(
    private readonly database: Database<Db>,
    private readonly host: HostEncoder,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.loop = this.background.repeat('index the handbook', PAUSE_MS, () => this.round());
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.loop?.stop();
  }

  /** Call it on hearing which encoder the host has, so that a new one is taken up at once. */
  heardOf(encoderId: string): void {
    if (encoderId !== this.space?.encoderId) this.askAt = 0;
  }

  /**
   * Encodes an upload before it takes the handbook's lock, so that a short one is found by meaning as soon as it is
   * stored. What this returns stores the vectors.
   */
  async prepare(passages: Passage[]): Promise<(db: Db, documentId: string) => Promise<void>> {
    const { client } = this.database;
    const signal = AbortSignal.timeout(UPLOAD_WAIT_MS);
    const space = await this.spaceInUse(client, signal);
    const prepared: PassageVectors[] = [];
    const seen = new Set<string>();
    for (const passage of passages) {
      const vectors = space && (await this.encode(client, space, passage, signal, seen));
      if (!vectors) break;
      prepared.push(vectors);
      for (const word of vectors.words) seen.add(word);
    }
    return async (db, documentId) => {
      const stored = await db.passage.findMany({
        where: { documentId, position: { lt: prepared.length } },
        select: { id: true, position: true },
        orderBy: { position: 'asc' },
      });
      for (const { id, position } of stored)
        if (space && prepared[position]) await storeVectors(db, space.encoderId, id, prepared[position]);
    };
  }

  private async round(): Promise<boolean> {
    const db = this.database.client;
    const signal = AbortSignal.any([this.stopping.signal, AbortSignal.timeout(ROUND_TIMEOUT_MS)]);
    if (Date.now() >= this.askAt) {
      this.space = await this.spaceInUse(db, signal);
      this.askAt = Date.now() + (this.space ? ASK_AGAIN_MS.withEncoder : ASK_AGAIN_MS.withNone);
    }
    const { space } = this;
    const { done = 0, total = 0 } = space ? await progressOf(db, space.encoderId) : {};
    if (space && done < total) return this.indexSome(db, space, signal);
    if (Date.now() >= this.tidyAt && (await this.whenFree((locked) => tidyVectors(locked, space?.encoderId))))
      this.tidyAt = Date.now() + TIDY_EVERY_MS;
    return false;
  }

  private async spaceInUse(db: Db, signal: AbortSignal): Promise<Space | undefined> {
    const named = await this.host.encode({ texts: [], background: true }, signal);
    if (!named) return undefined;
    const known = await readSpace(db, named.encoder);
    if (known) return known;
    const landmarks = await this.host.encode({ texts: LANDMARKS, background: true }, signal);
    if (!landmarks) return undefined;
    await db.encoder.createMany({
      data: Space.survey(landmarks.encoder, landmarks.vectors),
      skipDuplicates: true,
    });
    return readSpace(db, landmarks.encoder);
  }

  private async indexSome(db: Db, space: Space, signal: AbortSignal): Promise<boolean> {
    const waiting = await unindexedPassages(db, space.encoderId, PASSAGES.seen);
    const start = randomInt(Math.max(waiting.length - PASSAGES.taken, 0) + 1);
    for (const passage of waiting.slice(start, start + PASSAGES.taken)) {
      const vectors = await this.encode(db, space, passage, signal);
      if (!vectors) {
        this.askAt = 0;
        return false;
      }
      const isStored = await this.whenFree((locked) =>
        storeVectors(locked, space.encoderId, passage.id, vectors),
      );
      if (!isStored) return false;
    }
    return true;
  }

  private async encode(
    db: Db,
    space: Space,
    passage: Pick<Passage, 'title' | 'text'>,
    signal: AbortSignal,
    seen = new Set<string>(),
  ): Promise<PassageVectors | undefined> {
    const words = wordsOf(`${passage.title}\n${passage.text}`);
    const unknown = (await unknownWords(db, space.encoderId, words)).filter((word) => !seen.has(word));
    const texts = [...unknown, ...sentencesOf(passage)];
    const encoded = await this.host.encode({ texts, background: true }, signal);
    if (encoded?.encoder !== space.encoderId) return undefined;
    const vectors = encoded.vectors.map((vector) => space.place(vector));
    const newWords = vectors
      .splice(0, unknown.length)
      .map((vector, at) => [unknown[at] ?? '', vector] as const);
    return { sentences: vectors, words, newWords: new Map(newWords) };
  }

  /** False if someone is changing the handbook. */
  private whenFree(work: (db: Db) => Promise<void>): Promise<boolean> {
    return this.database.transaction(async (db) => {
      const isFree = await tryLockHandbook(db);
      if (isFree) await work(db);
      return isFree;
    });
  }
}
