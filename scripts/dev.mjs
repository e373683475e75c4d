// The watch mode: runs the demo, rebuilds after each change, and restarts the apps whose code changed.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { turbo } from './launcher/tasks.mjs';
import { appStamps } from './launcher/app-stamps.mjs';
import { removeStaleOutput } from './launcher/stale-output.mjs';
import { changeStamp, ROOT, sourceFiles } from './launcher/workspace.mjs';

// Listing a few hundred files is cheap, and unlike file events it works on every mounted folder.
const POLL_MS = 500;

let stack;
let build;
let isStopping = false;

const isRunning = (child) => child !== undefined && child.exitCode === null && child.signalCode === null;

function startStack() {
  stack = fork(join(ROOT, 'apps/cli/dist/main.js'), ['demo']);
  stack.once('exit', (code) => {
    if (code !== 0 && !isStopping) console.log('The demo will be started again after the next change.');
  });
}

async function end(child) {
  if (!isRunning(child)) return;
  child.kill('SIGTERM');
  await once(child, 'exit');
}

async function rebuild() {
  console.log('Rebuilding…');
  removeStaleOutput();
  build = spawn(process.execPath, turbo('build'), { cwd: ROOT, stdio: ['ignore', 1, 2] });
  const [code] = await once(build, 'exit');
  return code === 0;
}

async function restart(apps) {
  if (apps.includes('cli') || !isRunning(stack)) {
    await end(stack);
    if (!isStopping) startStack();
  } else if (apps.length > 0) {
    // The host serves the web app's files.
    const servers = [...new Set(apps.map((app) => (app === 'web' ? 'host' : app)))];
    console.log(`Restarting ${servers.join(', ')}…`);
    stack.send({ restart: servers });
  }
}

for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) {
  process.on(event, () => {
    isStopping = true;
    void Promise.all([end(stack), end(build)]).then(() => process.exit(0));
  });
}

let sources = changeStamp(sourceFiles());
let running = appStamps();
startStack();

while (!isStopping) {
  await sleep(POLL_MS);
  const current = changeStamp(sourceFiles());
  if (current === sources || isStopping) continue;
  sources = current;
  const isBuilt = await rebuild();
  if (isStopping) break;
  if (!isBuilt) {
    console.log('The build failed, so no app was restarted.');
    continue;
  }
  const built = appStamps();
  await restart([...built.keys()].filter((app) => built.get(app) !== running.get(app)));
  running = built;
}
