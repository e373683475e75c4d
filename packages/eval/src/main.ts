import { fileURLToPath } from 'node:url';
import { startScratchPostgres } from '@atrium/local-postgres';
import { Command, InvalidArgumentError, Option } from 'commander';
import { BadCases, readCases } from './cases.js';
import { evaluate } from './evaluate.js';
import { printMiss, printScores } from './report.js';
import { scoresOf } from './scores.js';
import { NoModel, Stage } from './stage.js';

const OWN_CASES = ['requests', 'dates', 'tasks'].map((name) =>
  fileURLToPath(new URL(`../cases/${name}.jsonl`, import.meta.url)),
);
const MOST_REPEATS = 100;

function repeatCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > MOST_REPEATS)
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_REPEATS}.`);
  return Number(text);
}

const command = new Command('npm run eval --')
  .description(
    'Runs cases through a scratch demo company, with the model that ATRIUM_MODEL names or with none.',
  )
  .argument('[files...]', "request, date and task cases as JSON lines; by default the project's own")
  .option('--repeat <k>', 'try each case so many times, and report pass^k', repeatCount, 1)
  .addOption(
    new Option('--lines <half>', 'only these lines: tune on one half, report on the other').choices([
      'odd',
      'even',
    ]),
  )
  .option('--misses', 'list the cases that were not right')
  .option('--json', 'end with a line of JSON')
  .parse();
const options = command.opts<{ repeat: number; lines?: 'odd' | 'even'; misses?: boolean; json?: boolean }>();

// The apps and the database stop when their channel to this process closes.
process.on('disconnect', () => process.exit(1));
process.channel?.unref();

try {
  const cases = readCases(command.args.length > 0 ? command.args : OWN_CASES, options.lines);
  const model = process.env.ATRIUM_MODEL || 'none';
  console.log(
    `${Object.values(cases).flat().length} cases; model: ${model}. Starting a scratch demo company…`,
  );
  await using cleanUp = new AsyncDisposableStack();
  const postgres = cleanUp.adopt(await startScratchPostgres(), (server) => server.stop());
  const stage = cleanUp.adopt(await Stage.start(postgres.url, process.env), (started) => started.stop());
  const results = await evaluate(stage, cases, options.repeat, options.misses ? printMiss : undefined);
  const scores = scoresOf(results);
  printScores(scores, options.repeat);
  if (options.json) console.log(JSON.stringify({ model, repeats: options.repeat, scores }));
} catch (error) {
  if (!(error instanceof BadCases || error instanceof NoModel)) throw error;
  command.error(error.message);
}
