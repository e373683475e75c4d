import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Relay } from '@atrium/events';
import { Jobs } from '@atrium/jobs';
import { Child } from '@atrium/processes';
import { type App, type AppDefinition, type AppOptions, Background, createApp } from '@atrium/service';

/** Runs one app of a company, as often as it is started again. */
export interface Runner {
  readonly isRunning: boolean;
  /** Of all its runs. */
  readonly log: string;
  start(env: NodeJS.ProcessEnv): Promise<void>;
  kill(): Promise<void>;
}

export class ProcessRunner implements Runner {
  private readonly logFile = join(tmpdir(), `atrium-test-${randomUUID()}.log`);
  private earlierLog = '';
  private child: Child | undefined;

  constructor(
    private readonly name: string,
    private readonly script: string,
  ) {}

  get isRunning(): boolean {
    return this.child !== undefined;
  }

  get log(): string {
    return this.earlierLog + (existsSync(this.logFile) ? readFileSync(this.logFile, 'utf8') : '');
  }

  async start(env: NodeJS.ProcessEnv): Promise<void> {
    this.child = new Child({ name: this.name, script: this.script, logFile: this.logFile, env });
    await this.child.ready;
  }

  async kill(): Promise<void> {
    this.child?.signal('SIGKILL');
    await this.child?.exited;
    this.child = undefined;
    this.earlierLog = this.log;
    rmSync(this.logFile, { force: true });
  }
}

export class InProcessRunner implements Runner {
  /** Of every company in this process. */
  static readonly running = new Set<InProcessRunner>();

  log = '';
  private app: App | undefined;

  constructor(
    private readonly definition: AppDefinition,
    private readonly options: AppOptions,
  ) {}

  get isRunning(): boolean {
    return InProcessRunner.running.has(this);
  }

  async start(env: NodeJS.ProcessEnv): Promise<void> {
    this.app = await createApp(
      this.definition,
      { ...env, ATRIUM_STOP_DELAY: '0' },
      { ...this.options, logTo: { write: (line) => void (this.log += line) } },
    );
    await this.app.start();
    InProcessRunner.running.add(this);
  }

  /** Cuts off its callers. Unlike a crash, it lets background work that is under way end. */
  async kill(): Promise<void> {
    const { app } = this;
    this.app = undefined;
    InProcessRunner.running.delete(this);
    app?.nest.getHttpServer().closeAllConnections();
    await app?.stop();
  }

  async runJobs(): Promise<void> {
    await this.app?.nest.get(Jobs).runAll();
  }

  async runLoops(): Promise<void> {
    await this.app?.nest.get(Background).runNow();
  }

  /** Returns how many of its events have arrived so far. */
  async sendEvents(): Promise<number> {
    return (await this.app?.nest.get(Relay).flush()) ?? 0;
  }
}
