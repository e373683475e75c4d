import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { connect } from 'node:net';
import { delimiter } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK, StartError } from '@atrium/processes';
import { eventually } from '@atrium/testing';

export interface Running {
  ready: Promise<unknown>;
  exited: Promise<unknown>;
  signal(signal: NodeJS.Signals): void;
}

const RETRY_MS = 500;
const MOST_ATTEMPTS = 40;

/** A process of the cluster, which can be ended and started again. */
export class Part {
  /** How often it ended without being told to. */
  crashes = 0;
  private running: Running | undefined;

  constructor(
    readonly name: string,
    private readonly launch: () => Running,
  ) {}

  async start(): Promise<void> {
    const running = (this.running = this.launch());
    await running.ready;
    void running.exited.then(() => (this.crashes += Number(this.running === running)));
  }

  /** Tries again as a supervisor would, since an app does not start while its database is down. */
  async recover(): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.start();
      } catch (error) {
        if (attempt === MOST_ATTEMPTS || !this.running) throw error;
        await this.running.exited;
        await sleep(RETRY_MS);
      }
    }
  }

  /** As a machine that hangs, or is cut off: its connections stay open, and it goes on where it was. */
  async freeze(ms: number): Promise<void> {
    this.running?.signal('SIGSTOP');
    await sleep(ms);
    this.running?.signal('SIGCONT');
  }

  async end(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const { running } = this;
    this.running = undefined;
    running?.signal(signal);
    await running?.exited;
  }
}

/** Runs a program of the system's, which is ready once it listens on the port. */
export function runProgram(program: string, args: string[], port: number, logFile: string): Running {
  const log = openSync(logFile, 'a');
  const env = { PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) };
  const child = spawn(program, args, { env, stdio: ['ignore', log, log] });
  closeSync(log);
  // Unlike Atrium's own processes, it would outlive this one.
  const kill = (): void => void child.kill('SIGKILL');
  process.once('exit', kill);
  child.once('exit', () => process.off('exit', kill));
  const exited = once(child, 'exit').then(
    () => `${program} stopped; see ${logFile}.`,
    () => `The cluster needs ${program}; install it, on Debian with "apt install ${program}".`,
  );
  let failure: string | undefined;
  void exited.then((reason) => (failure = reason));
  const listens = async (): Promise<void> => {
    if (failure) return;
    const socket = connect(port, LOOPBACK);
    await once(socket, 'connect').finally(() => socket.destroy());
  };
  const ready = eventually(listens).then(() => failure && Promise.reject(new StartError(failure)));
  return { ready, exited, signal: (signal) => child.kill(signal) };
}
