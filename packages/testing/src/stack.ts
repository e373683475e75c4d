import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '@atrium/processes';
import { builtApp, TEST_NOW } from './company.js';

export interface CliResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface CliRun {
  process: ChildProcess;
  /** Filled in as the command runs. */
  output: CliResult;
  finished: Promise<CliResult>;
}

/** Runs the built `atrium` command with only these settings. */
export function spawnCli(args: string[], env: NodeJS.ProcessEnv = {}): CliRun {
  const child = spawn(process.execPath, [builtApp('cli'), ...args], {
    env: {
      PATH: process.env.PATH,
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
      ATRIUM_ENCODER: 'none',
      ...env,
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output: CliResult = { code: null, stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const finished = new Promise<CliResult>((resolve) =>
    child.once('close', (code) => resolve({ ...output, code })),
  );
  return { process: child, output, finished };
}

export interface StackOptions {
  command?: 'demo' | 'start';
  /** Without `ATRIUM_DATA_DIR` the stack gets a new folder, which `stop` removes. */
  env?: NodeJS.ProcessEnv;
}

export interface RunningStack extends CliRun {
  url: string;
  /** The settings with which other commands find this stack. */
  env: NodeJS.ProcessEnv;
  stop(): Promise<void>;
}

/** Runs the whole embedded stack as a user would, and waits until it prints its address. */
export async function startStack({
  command = 'demo',
  env: given = {},
}: StackOptions = {}): Promise<RunningStack> {
  const ownFolder = given.ATRIUM_DATA_DIR ? undefined : mkdtempSync(join(tmpdir(), 'atrium-stack-'));
  const env = {
    ATRIUM_PORT: String(await freePort()),
    ATRIUM_DATA_DIR: ownFolder,
    ATRIUM_NOW: command === 'demo' ? TEST_NOW : undefined,
    ATRIUM_RATE_LIMIT: '0',
    ...given,
  };
  const run = spawnCli([command], env);
  await new Promise<void>((resolve, reject) => {
    run.process.stdout?.on('data', () => run.output.stdout.includes('http://') && resolve());
    void run.finished.then(({ stderr }) => reject(new Error(`The stack did not start: ${stderr}`)));
  });
  return {
    ...run,
    url: `http://${LOOPBACK}:${env.ATRIUM_PORT}`,
    env,
    async stop() {
      run.process.kill('SIGTERM');
      await run.finished;
      if (ownFolder) rmSync(ownFolder, { recursive: true, force: true });
    },
  };
}
