import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import type { EncoderStatus, Progress } from '@atrium/contracts';
import { tellOperator } from '@atrium/processes';
import { EncoderSettings, Log } from '@atrium/service';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import type { FromWorker, ToWorker } from './protocol.js';
import { VectorCache } from './vector-cache.js';

const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 60 * 60_000;
/** A vector takes some milliseconds, so a worker that is silent for this long is stuck. */
const PATIENCE_MS = 10_000;
const PERCENT_STEP = 10;
/** So that a first start which is cut short loses little. */
const SAVE_EVERY = 1000;

type Loaded = Extract<FromWorker, { type: 'ready' }>;

/** Turns sentences into vectors of length 1, in a child process that fetches the encoder if it must. */
@Injectable()
export class Encoder implements OnApplicationBootstrap, OnApplicationShutdown {
  /** Of its process. `EncoderReadiness` tells whether all its users are ready too. */
  status: EncoderStatus = 'off';
  /** A hash of its weights, once it has loaded. */
  id: string | undefined;
  /** Why it last failed. */
  failure: string | undefined;
  /** In bytes, while it is being fetched. */
  download: Progress | undefined;
  /** The sets of examples that are being encoded. */
  readonly examples = new Set<Progress>();
  /** How many promises given to `readyAfter` have not settled. */
  awaited = 0;
  private worker: ChildProcess | undefined;
  private loaded = Promise.withResolvers<Loaded | undefined>();
  private readonly askers = new Map<number, (vector?: Float32Array) => void>();
  private lastId = 0;
  private watchdog: NodeJS.Timeout | undefined;
  private background: Promise<unknown> = Promise.resolve();
  private pauseMs = FIRST_PAUSE_MS;
  private restart: NodeJS.Timeout | undefined;
  private whyEnded: string | undefined;
  private lastProgress = '';

  constructor(
    private readonly settings: EncoderSettings,
    @Inject(Log) private readonly log: Pick<Log, 'info' | 'warn'>,
  ) {}

  onApplicationBootstrap(): void {
    if (this.status === 'off') this.start();
  }

  /** The host reports `loading`, not `ready`, until this settles. Its failure is the caller's to handle. */
  readyAfter(promise: Promise<unknown>): void {
    const settle = (): void => {
      this.awaited--;
    };
    this.awaited++;
    promise.then(settle, settle);
  }

  /** Undefined at once while it loads, has failed or is off. The text is not stored. */
  async encode(text: string): Promise<Float32Array | undefined> {
    if (this.status !== 'ready') return undefined;
    const id = ++this.lastId;
    const { promise, resolve } = Promise.withResolvers<Float32Array | undefined>();
    this.askers.set(id, resolve);
    if (this.askers.size === 1) this.watch();
    this.send({ type: 'encode', id, text });
    return promise;
  }

  /** For work that nobody waits for. All of it takes turns, so a person's sentence finds at most one text ahead of it. */
  encodeInBackground(text: string): Promise<Float32Array | undefined> {
    const vector = this.background.then(() => this.encode(text));
    this.background = vector;
    return vector;
  }

  /**
   * Starts the encoder if nobody has, and waits for as long as that takes. The vectors are kept on disk under `name`,
   * so give no text of a person's. Undefined if the encoder is off, or was shut down meanwhile.
   */
  async encodeExamples(name: string, texts: string[]): Promise<Map<string, Float32Array> | undefined> {
    if (!this.settings.source) return undefined;
    if (this.status === 'off') this.start();
    const loaded = await this.loaded.promise;
    if (!loaded) return undefined;
    const cache = await VectorCache.open(join(loaded.home, `${name}.vectors`), loaded.width);
    const missing = [...new Set(texts)].filter((text) => !cache.get(text));
    const progress = { done: 0, total: missing.length };
    this.examples.add(progress);
    try {
      for (const text of missing) {
        let vector: Float32Array | undefined;
        while (!(vector = await this.encodeInBackground(text)))
          if (!(await this.loaded.promise)) return undefined;
        cache.set(text, vector);
        if (++progress.done % SAVE_EVERY === 0 || progress.done === progress.total) await cache.save();
      }
    } finally {
      this.examples.delete(progress);
    }
    const vectors = new Map<string, Float32Array>();
    for (const text of texts) {
      const vector = cache.get(text);
      if (vector) vectors.set(text, vector);
    }
    return vectors;
  }

  onApplicationShutdown(): void {
    const { worker } = this;
    this.worker = undefined;
    clearTimeout(this.restart);
    worker?.kill('SIGKILL');
    this.status = 'failed';
    this.loaded.resolve(undefined);
    this.loaded.promise = Promise.resolve(undefined);
  }

  private start(): void {
    const { source, hubUrl, folder } = this.settings;
    if (!source) return;
    const worker = fork(new URL('worker.js', import.meta.url), {
      execArgv: ['--optimize-for-size', '--expose-gc'],
      serialization: 'advanced',
    });
    this.worker = worker;
    if (this.status === 'off') this.status = 'loading';
    worker.on('message', (message: FromWorker) => this.hear(message));
    // A message to a worker that has died is an error, which its `close` deals with.
    worker.on('error', () => undefined);
    worker.once('close', () => this.afterExit());
    this.send({ type: 'load', setup: { source, hubUrl, folder } });
  }

  private hear(message: FromWorker): void {
    if (!this.worker) return;
    switch (message.type) {
      case 'downloading': {
        this.status = 'loading';
        this.download = { done: message.done, total: message.total };
        const percent = PERCENT_STEP * Math.floor((100 * message.done) / message.total / PERCENT_STEP);
        const line = `Downloading the sentence encoder: ${percent}% of ${Math.ceil(message.total / 1e6)} MB`;
        if (percent <= 100 && line !== this.lastProgress) this.report('info', (this.lastProgress = line));
        return;
      }
      case 'ready':
        this.status = 'ready';
        this.id = message.id;
        this.download = undefined;
        this.report('info', `The sentence encoder ${this.settings.source?.name} is ready.`);
        return this.loaded.resolve(message);
      case 'unusable':
        return this.abandon(message.reason.split('\n')[0] ?? '');
      case 'vector':
        this.pauseMs = FIRST_PAUSE_MS;
        this.askers.get(message.id)?.(message.vector);
        this.askers.delete(message.id);
        return this.watch();
    }
  }

  /** Counts from the last answer, since a long queue is no sign that the worker is stuck. */
  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.askers.size > 0)
      this.watchdog = setTimeout(() => this.abandon('it stopped answering'), PATIENCE_MS);
  }

  private abandon(reason: string): void {
    this.whyEnded ??= reason;
    this.worker?.kill('SIGKILL');
  }

  private afterExit(): void {
    if (this.status === 'ready') this.loaded = Promise.withResolvers();
    this.status = 'failed';
    for (const answer of this.askers.values()) answer();
    this.askers.clear();
    this.watch();
    if (!this.worker) return;
    this.download = undefined;
    this.failure = this.whyEnded ?? 'its process ended';
    this.report(
      'warn',
      `The sentence encoder cannot be used (${this.failure}). Atrium works without it, and will try again.`,
    );
    this.whyEnded = undefined;
    this.restart = setTimeout(() => this.start(), this.pauseMs).unref();
    this.pauseMs = Math.min(4 * this.pauseMs, LONGEST_PAUSE_MS);
  }

  private report(level: 'info' | 'warn', line: string): void {
    this.log[level](line);
    tellOperator(line);
  }

  private send(message: ToWorker): void {
    this.worker?.send(message);
  }
}
