// Every root npm script starts here. It runs on a fresh clone, so it needs only Node 20 and no package.
import { whenNpmEnds } from './launcher/npm-watch.mjs';
import { prepare } from './launcher/prepare.mjs';
import { interrupt, run, StepError } from './launcher/run.mjs';
import { TASKS } from './launcher/tasks.mjs';

const [name = '', ...args] = process.argv.slice(2);
if (!Object.hasOwn(TASKS, name)) {
  console.error(`Usage: node scripts/launch.mjs ${Object.keys(TASKS).join('|')} [arguments]`);
  process.exit(2);
}

// npm runs scripts in the repository's root, but relative paths mean the folder where the command was typed.
const isUnderNpm = process.env.npm_lifecycle_script?.includes('launch.mjs') ?? false;
const typedIn = (isUnderNpm && process.env.INIT_CWD) || process.cwd();
const isUnderNpx = /^["']?atrium\b/.test(process.env.npm_lifecycle_script ?? '');
delete process.env.npm_lifecycle_script;

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt(signal));
if (isUnderNpm || isUnderNpx) whenNpmEnds(() => interrupt('SIGTERM'));
// A reader that has gone must not end the launcher before its task.
process.stderr.on('error', () => undefined);

try {
  await prepare(name, args);
  for (const { title, ...step } of TASKS[name](args, typedIn)) {
    if (title) console.error(`\n== ${title}`);
    const code = await run(step);
    if (code === 0) continue;
    process.exitCode = code;
    if (title) console.error(`FAILED: ${title}`);
  }
} catch (error) {
  if (!(error instanceof StepError)) throw error;
  if (error.message) console.error(error.message);
  process.exitCode = error.exitCode;
}
