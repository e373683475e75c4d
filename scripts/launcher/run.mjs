import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ROOT } from './workspace.mjs';

export const IS_WINDOWS = process.platform === 'win32';
export const REPO_NODE = join(ROOT, 'apps/cli/node_modules/node/bin', IS_WINDOWS ? 'node.exe' : 'node');

/** Ends the launcher with this message, if it has one, and no stack trace. */
export class StepError extends Error {
  constructor(message, exitCode) {
    super(message);
    this.exitCode = exitCode;
  }
}

const exitCodeOf = (signal) => 128 + constants.signals[signal];

let interruptedBy;
let signalStep;

/** Passes a signal to the running step, and lets no other begin. */
export function interrupt(signal) {
  interruptedBy = signal;
  signalStep?.(signal);
}

export function throwIfInterrupted() {
  if (interruptedBy) throw new StepError('', exitCodeOf(interruptedBy));
}

function stepEnv(background) {
  return {
    ...process.env,
    PATH: [dirname(REPO_NODE), join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: '1',
    CHECKPOINT_DISABLE: '1',
    // `npm run -s` would also silence the reason for a failed install.
    npm_config_loglevel: undefined,
    // `npm pack --dry-run` would also keep npx from fetching pnpm.
    ...(background && { npm_config_dry_run: undefined }),
  };
}

function signalGroup(pid, signal) {
  try {
    process.kill(-pid, signal);
  } catch {
    // It has just ended by itself.
  }
}

/**
 * Runs one step and resolves to its exit code. A step in the `background` writes only to standard error, and
 * has a process group of its own, because the shells inside it pass no signal on.
 */
export function run({ command = REPO_NODE, args, cwd = ROOT, channel = false, background = false }) {
  throwIfInterrupted();
  const detached = background && !IS_WINDOWS;
  const child = spawn(command, args, {
    cwd,
    detached,
    env: stepEnv(background),
    stdio: [...(background ? ['ignore', 2, 2] : [0, 1, 2]), ...(channel ? ['ipc'] : [])],
    shell: IS_WINDOWS && command !== REPO_NODE,
  });
  signalStep = (signal) => (detached ? signalGroup(child.pid, signal) : child.kill(signal));
  return new Promise((resolve, reject) => {
    child.once('error', (error) => reject(new StepError(`Could not run ${command}: ${error.message}.`, 1)));
    child.once('exit', (code, signal) => resolve(code ?? exitCodeOf(signal)));
  }).finally(() => (signalStep = undefined));
}
