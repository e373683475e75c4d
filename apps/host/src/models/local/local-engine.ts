import { type ChildProcess, fork } from 'node:child_process';
import type { ModelSettings } from '@atrium/service';
import type { Completion, Engine, Prompt } from '../engine.js';
import { grammarFor } from './grammar.js';
import type { FromWorker, ToWorker } from './protocol.js';

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 15 * 60_000;
const PERCENT_STEP = 5;

type Asker = Omit<PromiseWithResolvers<Completion>, 'promise'>;

/** llama.cpp in a child process, which fetches the model if it must, and is started again if it ends. */
export class LocalEngine implements Engine {
  isReady = false;
  private readonly firstLoad = Promise.withResolvers<void>();
  readonly loaded = this.firstLoad.promise;
  private worker: ChildProcess | undefined;
  private readonly askers = new Map<number, Asker>();
  private lastId = 0;
  private pauseMs = FIRST_PAUSE_MS;
  private restart: NodeJS.Timeout | undefined;
  private lastReport = '';
  private whyEnded: string | undefined;

  constructor(
    private readonly settings: ModelSettings,
    private readonly onReport: (line: string) => void,
    private readonly downloads: boolean,
  ) {
    // The host does not wait for it.
    this.loaded.catch(() => undefined);
    this.start();
  }

  async complete({ rules, situation, messages, tools, signal, mustCall }: Prompt): Promise<Completion> {
    signal.throwIfAborted();
    if (!this.isReady) throw new Error('The model is not loaded');
    const id = ++this.lastId;
    const { promise, resolve, reject } = Promise.withResolvers<Completion>();
    const stop = (): void => {
      this.send({ type: 'stop', id });
      reject(signal.reason);
    };
    this.askers.set(id, { resolve, reject });
    signal.addEventListener('abort', stop);
    const turns = messages.map(({ type, text }) => ({ isModel: type === 'ai', text }));
    const generation = { system: `${rules}\n${situation}`, turns, grammar: grammarFor(tools, mustCall) };
    this.send({ type: 'generate', id, generation });
    try {
      return await promise;
    } finally {
      signal.removeEventListener('abort', stop);
      this.askers.delete(id);
    }
  }

  close(): void {
    const { worker } = this;
    this.worker = undefined;
    clearTimeout(this.restart);
    worker?.kill('SIGKILL');
  }

  private start(): void {
    const worker = fork(new URL('worker.js', import.meta.url), { execArgv: [] });
    this.worker = worker;
    worker.on('message', (message: FromWorker) => this.hear(message));
    // A message to a worker that has died is an error, which its `close` deals with.
    worker.on('error', () => undefined);
    worker.once('close', () => this.afterExit());
    const { name, url, folder, contextTokens, threads } = this.settings;
    this.send({
      type: 'load',
      setup: { name, url, folder, contextTokens, threads, downloads: this.downloads },
    });
  }

  private hear(message: FromWorker): void {
    const { label } = this.settings;
    switch (message.type) {
      case 'downloading': {
        if (message.total === 0) return;
        const percent = PERCENT_STEP * Math.floor((100 * message.done) / message.total / PERCENT_STEP);
        return this.report(`Downloading ${label}: ${percent}% of ${Math.ceil(message.total / 1e6)} MB`);
      }
      case 'ready':
        this.isReady = true;
        this.firstLoad.resolve();
        return this.report(`The model ${label} is ready.`);
      case 'unusable':
        this.whyEnded = message.reason.split('\n')[0];
        return void this.worker?.kill('SIGKILL');
      case 'done':
        this.pauseMs = FIRST_PAUSE_MS;
        return this.askers
          .get(message.id)
          ?.resolve({ text: message.text, calls: [], tokens: message.tokens });
      case 'failed':
        return this.askers
          .get(message.id)
          ?.reject(new Error(`The model could not answer: ${message.reason}`));
    }
  }

  private afterExit(): void {
    const wasReady = this.isReady;
    this.isReady = false;
    for (const { reject } of this.askers.values()) reject(new Error('The model stopped'));
    if (!this.worker) return;
    const why = this.whyEnded ?? 'its process ended';
    this.firstLoad.reject(new Error(why));
    const what = wasReady ? 'stopped' : `could not be set up (${why})`;
    this.report(`The model ${this.settings.label} ${what}. Atrium works without it, and will try again.`);
    this.whyEnded = undefined;
    this.restart = setTimeout(() => this.start(), this.pauseMs).unref();
    this.pauseMs = Math.min(4 * this.pauseMs, LONGEST_PAUSE_MS);
  }

  private send(message: ToWorker): void {
    this.worker?.send(message);
  }

  private report(line: string): void {
    if (line !== this.lastReport) this.onReport(line);
    this.lastReport = line;
  }
}
