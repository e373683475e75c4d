import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { IS_WINDOWS } from './run.mjs';

const IS_LINUX = process.platform === 'linux';
/** npm starts a shell, which may start `node_modules/.bin/node`, a shell script too. */
const SHELL = /(^|\/)(a|ba|da|k|z)?sh$/;

/** Undefined once the process is gone. */
function inspect(pid) {
  try {
    if (IS_LINUX) {
      const parent = /^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
      return { pid, parent, program: readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')[0] };
    }
    const line = execFileSync('ps', ['-o', 'ppid=,command=', '-p', String(pid)], { encoding: 'utf8' });
    const [parent, program] = line.trim().split(/\s+/);
    return { pid, parent, program };
  } catch {
    return undefined;
  }
}

/** This process and the shells between it and npm. */
function chainBelowNpm() {
  const chain = [];
  let link = inspect(process.pid);
  while (link && (chain.length === 0 || SHELL.test(link.program))) {
    chain.push(link);
    link = inspect(link.parent);
  }
  return chain;
}

/**
 * A shell passes no signal on, and a killed npm sends none, but either's end gives its child a new parent.
 * npm's own parent is not watched, so `nohup npm start &` outlives its terminal.
 */
export function whenNpmEnds(react) {
  if (IS_WINDOWS) return;
  const chain = chainBelowNpm();
  const timer = setInterval(
    () => {
      if (chain.every(({ pid, parent }) => inspect(pid)?.parent === parent)) return;
      clearInterval(timer);
      react();
    },
    IS_LINUX ? 200 : 1000,
  ).unref();
}
