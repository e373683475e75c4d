import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Worker } from 'node:worker_threads';
import {
  ALL_ROLES,
  callerSchema,
  META,
  type ToolInfo,
  toolMetaSchema,
  TRAINING_CHANNEL,
} from '@atrium/contracts';
import {
  type Declared,
  type Discriminant,
  fingerprintOf,
  type Lesson,
  lessonsOf,
  sampleOf,
  Understanding,
  type Weights,
  type WordCounts,
} from '@atrium/language';
import { AppSettings, EncoderSettings, Log, Readiness } from '@atrium/service';
import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { Encoder } from '../../models/encoder/encoder.js';
import { ServerRegistry } from '../server-registry.js';
import { ClassifierCache } from './classifier-cache.js';

/** Servers start side by side, so one that does not answer at first is given this long before training goes ahead. */
const START = { pauseMs: 250, tries: 120 };
/** It only lists tools, and is nobody. */
const TRAINER = callerSchema.parse({ subject: 'classifier', roles: ALL_ROLES, channel: TRAINING_CHANNEL });
const REFRESH_MS = 60_000;

interface Trained {
  weights: Weights;
  words: WordCounts;
}

/** Trains the classifier on what the servers declare: at start-up, and again whenever that changes. */
@Injectable()
export class ClassifierTrainer implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly cache: ClassifierCache;
  private readonly declared = new Map<string, Declared[]>();
  private current: { understanding: Understanding; fingerprint: string; tools: Set<string> } | undefined;
  private learning: Promise<Understanding> | undefined;
  private addingMeaning: Promise<void> = Promise.resolve();
  private readonly stopping = new AbortController();

  constructor(
    private readonly servers: ServerRegistry,
    private readonly encoder: Encoder,
    private readonly log: Log,
    settings: AppSettings,
    encoderSettings: EncoderSettings,
    readiness: Readiness,
  ) {
    this.cache = new ClassifierCache(join(encoderSettings.folder, 'classifiers'));
    if (settings.embedded) readiness.require('classifier', () => this.current !== undefined);
  }

  onApplicationBootstrap(): void {
    const started = this.start();
    this.encoder.readyAfter(started);
    started
      .catch((error: unknown) => this.report(error))
      .then(() => this.keepLearning())
      .catch((error: unknown) => this.report(error));
  }

  onApplicationShutdown(): void {
    this.stopping.abort();
  }

  /** Waits only if one of the tools has never been seen before. */
  async understandingOf(tools: ToolInfo[]): Promise<Understanding> {
    const isKnown = ({ name, outside }: ToolInfo): boolean =>
      outside ?? this.current?.tools.has(name) ?? false;
    if (!this.current || !tools.every(isKnown)) await this.learning?.catch(() => undefined);
    if (this.current && tools.every(isKnown)) return this.current.understanding;
    return this.learn(tools).catch((error: unknown) => {
      // What was learnt before still serves every other tool.
      if (!this.current) throw error;
      this.report(error);
      return this.current.understanding;
    });
  }

  private report(error: unknown): void {
    if (!this.stopping.signal.aborted) this.log.fault(error);
  }

  private async start(): Promise<void> {
    for (let tries = 0; tries < START.tries && !this.current && !(await this.fetchAll(true)); tries += 1)
      await sleep(START.pauseMs, undefined, { signal: this.stopping.signal });
    await this.learn();
  }

  private async keepLearning(): Promise<void> {
    for (;;) {
      await sleep(REFRESH_MS, undefined, { signal: this.stopping.signal, ref: false });
      await this.learn().catch((error: unknown) => this.log.fault(error));
    }
  }

  /** A server that is down keeps what it last declared, so that a request for it is not taken for another's. */
  private async fetchAll(onlyMissing: boolean): Promise<boolean> {
    const names = this.servers.names();
    await Promise.all(
      names
        .filter((server) => !onlyMissing || !this.declared.has(server))
        .map(async (server) => {
          const key = `declared by ${server}`;
          const known = this.declared.get(server) ?? (await this.cache.get<Declared[]>(key));
          const listed = await this.declarations(server);
          if (listed && !isDeepStrictEqual(listed, known)) await this.cache.set(key, listed);
          const tools = listed ?? (onlyMissing ? undefined : known);
          if (tools) this.declared.set(server, tools);
        }),
    );
    return names.every((server) => this.declared.has(server));
  }

  /** All that a server says of how people ask for its tools. Nobody waits for it, so no answer is no outage. */
  private async declarations(server: string): Promise<Declared[] | undefined> {
    const tools = await this.servers
      .clientOf(server)
      ?.list(TRAINER)
      .catch(() => undefined);
    return tools?.flatMap(({ name, _meta }) => {
      const meta = toolMetaSchema.safeParse(_meta?.[META.tool] ?? {}).data;
      return !meta || meta.consoleOnly ? [] : { name, examples: meta.examples, phrases: meta.phrases };
    });
  }

  /** `seen` are tools from a person's own list, which count even if their server has just gone. */
  private learn(seen: ToolInfo[] = []): Promise<Understanding> {
    const work = async (): Promise<Understanding> => {
      await this.fetchAll(false);
      const own = seen.filter(({ outside }) => !outside);
      const tools = new Map<string, Declared>(
        [...own, ...[...this.declared.values()].flat()].map((tool) => [tool.name, tool]),
      );
      const lessons = lessonsOf([...tools.values()]);
      const fingerprint = fingerprintOf(lessons);
      let understanding = this.current?.fingerprint === fingerprint ? this.current.understanding : undefined;
      if (!understanding) {
        const { weights, words } = await this.trained<Trained>(fingerprint, async () => ({ lessons }));
        understanding = new Understanding(weights, words);
        this.addMeaning(understanding, lessons, fingerprint);
      }
      this.current = { understanding, fingerprint, tools: new Set(tools.keys()) };
      return understanding;
    };
    return (this.learning ??= work().finally(() => (this.learning = undefined)));
  }

  private addMeaning(understanding: Understanding, lessons: Lesson[], fingerprint: string): void {
    const { encoder } = this;
    const work = async (): Promise<void> => {
      // With no examples, this only waits until the encoder has loaded.
      if (!(await encoder.encodeExamples('requests', []))) return;
      if (this.current && this.current.understanding !== understanding) return;
      const weights = await this.trained<Discriminant>(`${fingerprint} ${encoder.id}`, async () => {
        const vectors = await encoder.encodeExamples('requests', lessons.flatMap(sampleOf));
        this.stopping.signal.throwIfAborted();
        return { lessons, vectors };
      });
      understanding.byMeaning = { weights, encode: (text) => encoder.encode(text) };
    };
    this.addingMeaning = this.addingMeaning
      .then(() => this.learning?.catch(() => undefined))
      .then(work)
      .catch((error: unknown) => this.report(error));
    encoder.readyAfter(this.addingMeaning);
  }

  private async trained<Result>(key: string, workerData: () => Promise<object>): Promise<Result> {
    const known = await this.cache.get<Result>(key);
    if (known) return known;
    await using worker = new Worker(new URL('train.worker.js', import.meta.url), {
      workerData: await workerData(),
      execArgv: [],
    });
    const [result] = (await once(worker, 'message', { signal: this.stopping.signal })) as [Result];
    await this.cache.set(key, result);
    return result;
  }
}
