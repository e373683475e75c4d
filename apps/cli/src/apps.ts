import { fork } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NODE_FLAGS, StartError } from '@atrium/processes';

const APPS = fileURLToPath(new URL('../../', import.meta.url));

function usesKit(app: string): boolean {
  const manifest = join(APPS, app, 'package.json');
  if (!existsSync(manifest)) return false;
  const { dependencies = {} } = JSON.parse(readFileSync(manifest, 'utf8')) as { dependencies?: object };
  return '@atrium/mcp-kit' in dependencies;
}

/** The host and the departments: the folders under `apps/` that depend on the kit. */
export function serverApps(): string[] {
  return readdirSync(APPS).filter(usesKit).sort();
}

export function builtScript(app: string, entry: string = 'main'): string {
  const script = join(APPS, app, 'dist', `${entry}.js`);
  if (!existsSync(join(APPS, app)))
    throw new StartError(`This command needs the app ${app}; run it in that app's container.`);
  if (!existsSync(script)) throw new StartError(`The app ${app} is not built; "npm run atrium" builds it.`);
  return script;
}

/** Runs a script on this terminal and resolves to its exit code. Its channel tells it when this process goes. */
export function runInForeground(script: string, args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const child = fork(script, args, { env, execArgv: NODE_FLAGS });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  process.on('disconnect', () => child.kill('SIGTERM'));
  process.channel?.unref();
  return new Promise((resolve, reject) => {
    child.once('error', reject);
    child.once('exit', (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 0)));
  });
}
