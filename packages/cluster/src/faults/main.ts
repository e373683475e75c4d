import { StartError } from '@atrium/processes';
import { Command, InvalidArgumentError } from 'commander';
import { Cluster } from '../cluster.js';
import { CHECKS } from './checks.js';
import { witnessed } from './event-checks.js';
import { type Run, runFaults, type RunOptions } from './run.js';

const MOST_SHOWN = 10;

const upTo =
  (most: number) =>
  (text: string): number => {
    if (!/^[1-9]\d*$/.test(text) || Number(text) > most)
      throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
    return Number(text);
  };

async function figuresOf({ cluster, journal, faults, seconds, settledSeconds }: Run): Promise<object> {
  const yeses = journal.writes.filter(({ saidYes }) => saidYes);
  return {
    'Writes with a receipt': journal.done.length,
    'Yeses that a rule refused': yeses.length - journal.done.length,
    'Yeses that a fault interrupted': yeses.filter(({ wasInterrupted }) => wasInterrupted).length,
    'Proposals declined': journal.writes.length - yeses.length,
    'Previews that a rule refused': journal.refusedPreviews,
    'Events, counted for each consumer': (await witnessed(cluster)).length,
    Faults: faults.length,
    'Processes killed': faults.flatMap(({ kind, victims }) => (kind === 'kill' ? victims : [])).length,
    'Processes frozen': faults.filter(({ kind }) => kind === 'freeze').length,
    ...Object.fromEntries(
      [...journal.failures].map(([status, count]) => [`Requests that got ${status}`, count]),
    ),
    Seconds: Math.round(seconds),
    'Seconds more until every event had arrived': Math.round(settledSeconds),
  };
}

async function passes(cluster: Cluster, options: RunOptions): Promise<boolean> {
  console.log(`Starting the cluster, with its logs in ${cluster.folder}…`);
  await cluster.start();
  const run = await runFaults(cluster, { ...options, report: console.log });
  console.log();
  for (const [name, figure] of Object.entries(await figuresOf(run)))
    console.log(`${String(figure).padStart(6)}  ${name}`);
  console.log();
  let failed = 0;
  for (const [name, check] of Object.entries(CHECKS)) {
    const problems = await check(run);
    failed += problems.length;
    console.log(problems.length === 0 ? `ok      ${name}` : `FAILED  ${name} (${problems.length})`);
    for (const problem of problems.slice(0, MOST_SHOWN)) console.log(`          ${problem}`);
  }
  return failed === 0;
}

const options = new Command('npm run faults --')
  .description('Confirms writes on a cluster while its parts are killed, and checks what was stored.')
  .option('--seed <text>', 'decides the stories and the faults', '1')
  .option('--writes <count>', 'how many must get a receipt', upTo(10_000), 2000)
  .option('--rounds <count>', 'each kills NATS, PostgreSQL and every app once', upTo(50), 6)
  .option('--people <count>', 'how many act at once', upTo(200), 16)
  .option('--keep-logs', 'also after a run that passes')
  .parse()
  .opts<RunOptions & { keepLogs?: true }>();

const cluster = new Cluster();
const interrupted = new Promise<boolean>((resolve) => {
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, () => resolve(false));
});
const hasPassed = await Promise.race([passes(cluster, options), interrupted]).catch((error: unknown) => {
  console.error(error instanceof StartError ? error.message : error);
  return false;
});
await cluster.stop({ keepLogs: options.keepLogs ?? !hasPassed });
process.exit(hasPassed ? 0 : 1);
