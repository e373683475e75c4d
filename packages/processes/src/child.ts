import { type ChildProcess, fork } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { type ChildMessage, StartError } from './lifecycle.js';

export interface ChildSpec {
  name: string;
  script: string;
  env: NodeJS.ProcessEnv;
  /** Its output is appended here. */
  logFile: string;
  /** In place of `NODE_FLAGS`. */
  nodeFlags?: string[];
  onNote?: (note: string) => void;
}

const KILL_AFTER_MS = 10_000;

/** Left to itself, Node lets the heap grow with the machine's memory: on a large one, a busy host passes 800 MB. */
export const HEAP_FLAGS = ['--max-semi-space-size=32', '--heap-growing-percent=150'];
export const NODE_FLAGS = [...HEAP_FLAGS, `--import=${new URL('preload.js', import.meta.url).href}`];

/** A Node process that follows `lifecycle.ts`. */
export class Child {
  /** Rejects with the child's own reason if it ends before it is ready. */
  readonly ready: Promise<void>;
  readonly exited: Promise<void>;
  private readonly process: ChildProcess;

  constructor(spec: ChildSpec) {
    const log = openSync(spec.logFile, 'a', 0o600);
    // In a process group of its own, Ctrl-C reaches only the parent, which then stops its children in order.
    this.process = fork(spec.script, {
      env: spec.env,
      execArgv: spec.nodeFlags ?? NODE_FLAGS,
      stdio: ['ignore', log, log, 'ipc'],
      detached: process.platform !== 'win32',
    });
    closeSync(log);

    this.exited = new Promise((resolve) => this.process.once('exit', resolve).once('error', resolve)).then(
      () => undefined,
    );
    this.ready = new Promise((resolve, reject) => {
      this.process.on('message', (message: ChildMessage) => {
        if ('note' in message) spec.onNote?.(message.note);
        else if ('ready' in message) resolve();
        else reject(new StartError(message.failed));
      });
      // A last message may be read just after the exit.
      void this.exited.then(() =>
        setImmediate(() =>
          reject(new StartError(`${spec.name} stopped while starting; see ${spec.logFile}.`)),
        ),
      );
    });
    // A caller that only waits for the exit must not cause an unhandled rejection.
    this.ready.catch(() => undefined);
  }

  get pid(): number | undefined {
    return this.process.pid;
  }

  signal(signal: NodeJS.Signals): void {
    this.process.kill(signal);
  }

  /** Closing the channel asks for a clean stop on every system; Windows has no SIGTERM. */
  async stop(): Promise<void> {
    if (this.process.connected) this.process.disconnect();
    const timer = setTimeout(() => this.signal('SIGKILL'), KILL_AFTER_MS);
    await this.exited;
    clearTimeout(timer);
  }
}
