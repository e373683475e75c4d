import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { tellOperator } from '@atrium/processes';
import { EncoderSettings, Log } from '@atrium/service';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { FromWorker, ToWorker } from './protocol.js';
import { VectorCache } from './vector-cache.js';

const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 60 * 60_000;
/** A vector takes some milliseconds, so a worker that is silent for this long is stuck. */
const PATIENCE_MS = 10_000;
const PERCENT_STEP = 10;

export type EncoderStatus = 'ready' | 'loading' | 'off' | 'failed';

type Loaded = Extract<FromWorker, { type: 'ready' }>;

/** Turns sentences into vectors of length 1, in a child process that fetches the encoder if it must. */
@Injectable()
export class Encoder implements OnApplicationShutdown {
  status: EncoderStatus = 'off';
  private worker: ChildProcess | undefined;
  private loaded = Promise.withResolvers<Loaded | undefined>();
  private readonly askers = new Map<number, (vector?: Float32Array) => void>();
  private lastId = 0;
  private pauseMs = FIRST_PAUSE_MS;
  private restart: NodeJS.Timeout | undefined;
  private whyEnded: string | undefined;
  private lastProgress = '';

  constructor(
    private readonly settings: EncoderSettings,
    @Inject(Log) private readonly log: Pick<Log, 'info' | 'warn'>,
  ) {}

  /** Undefined at once while it loads, has failed or is off. The text is not stored. */
  async encode(text: string): Promise<Float32Array | undefined> {
    if (this.status !== 'ready') return undefined;
    const id = ++this.lastId;
    const { promise, resolve } = Promise.withResolvers<Float32Array | undefined>();
    this.askers.set(id, resolve);
    const timer = setTimeout(() => this.abandon('it stopped answering'), PATIENCE_MS);
    this.send({ type: 'encode', id, text });
    return promise.finally(() => {
      clearTimeout(timer);
      this.askers.delete(id);
    });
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
    const vectors = new Map<string, Float32Array>();
    let isNew = false;
    for (const text of texts) {
      let vector = cache.get(text);
      isNew ||= !vector;
      // One at a time, so that a person's sentence never waits behind them.
      while (!(vector ??= await this.encode(text))) if (!(await this.loaded.promise)) return undefined;
      cache.set(text, vector);
      vectors.set(text, vector);
    }
    if (isNew) await cache.save();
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
        const percent = PERCENT_STEP * Math.floor((100 * message.done) / message.total / PERCENT_STEP);
        const line = `Downloading the sentence encoder: ${percent}% of ${Math.ceil(message.total / 1e6)} MB`;
        if (percent <= 100 && line !== this.lastProgress) this.report('info', (this.lastProgress = line));
        return;
      }
      case 'ready':
        this.status = 'ready';
        this.report('info', `The sentence encoder ${this.settings.source?.name} is ready.`);
        return this.loaded.resolve(message);
      case 'unusable':
        return this.abandon(message.reason.split('\n')[0] ?? '');
      case 'vector':
        this.pauseMs = FIRST_PAUSE_MS;
        return this.askers.get(message.id)?.(message.vector);
    }
  }

  private abandon(reason: string): void {
    this.whyEnded ??= reason;
    this.worker?.kill('SIGKILL');
  }

  private afterExit(): void {
    if (this.status === 'ready') this.loaded = Promise.withResolvers();
    this.status = 'failed';
    for (const answer of this.askers.values()) answer();
    if (!this.worker) return;
    const why = this.whyEnded ?? 'its process ended';
    this.report(
      'warn',
      `The sentence encoder cannot be used (${why}). Atrium works without it, and will try again.`,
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
