import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { startScratchPostgres } from '@atrium/local-postgres';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Agent, setGlobalDispatcher } from 'undici';
import { BadCases, readCases } from './cases.js';
import { evaluate } from './evaluate.js';
import { printMiss, printScores } from './report.js';
import { type Choice, choose } from './sample.js';
import { scoresOf } from './scores.js';
import { NoModel, Stage } from './stage.js';
import { writeTranscript } from './transcript.js';

const OWN_CASES = ['requests', 'natural', 'concerns', 'dates', 'tasks', 'changes', 'conversations'].map(
  (name) => fileURLToPath(new URL(`../cases/${name}.jsonl`, import.meta.url)),
);
const MOST_REPEATS = 100;

interface Options extends Choice {
  repeat: number;
  lines?: 'odd' | 'even';
  transcripts?: string;
  misses?: boolean;
  json?: boolean;
}

function sampleSize(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

function shardOf(text: string): Choice['shard'] {
  const [part = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (part < 1 || part > of) throw new InvalidArgumentError('It must be such as 1/2 or 2/2.');
  return { part, of };
}

function folderAt(path: string): string {
  try {
    mkdirSync(path, { recursive: true });
    return path;
  } catch (error) {
    throw new InvalidArgumentError(`It cannot be made (${(error as NodeJS.ErrnoException).code}).`);
  }
}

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
  .option('--sample <n>', 'only so many cases, drawn at random', sampleSize)
  .option('--seed <seed>', 'the same seed draws the same sample', '1')
  .option('--shard <i/n>', 'only this part of them, so that several runs can share the work', shardOf)
  .option('--transcripts <folder>', "write each task's conversation there", folderAt)
  .option('--misses', 'list the cases that were not right')
  .option('--json', 'end with a line of JSON')
  .parse();
const options = command.opts<Options>();

// fetch would give up after five minutes. The host ends a turn itself, at ATRIUM_MODEL_TIMEOUT.
setGlobalDispatcher(new Agent({ headersTimeout: 0, bodyTimeout: 0 }));

// The apps and the database stop when their channel to this process closes.
process.on('disconnect', () => process.exit(1));
process.channel?.unref();

try {
  const cases = choose(readCases(command.args.length > 0 ? command.args : OWN_CASES, options.lines), options);
  const model = process.env.ATRIUM_MODEL || 'none';
  console.log(
    `${Object.values(cases).flat().length} cases; model: ${model}. Starting a scratch demo company…`,
  );
  await using cleanUp = new AsyncDisposableStack();
  const postgres = cleanUp.adopt(await startScratchPostgres(), (server) => server.stop());
  const stage = cleanUp.adopt(await Stage.start(postgres.url, process.env, true), (started) =>
    started.stop(),
  );
  const results = await evaluate(stage, cases, options.repeat, (result) => {
    if (options.misses) printMiss(result);
    if (options.transcripts) writeTranscript(options.transcripts, result);
  });
  const scores = scoresOf(results);
  printScores(scores, options.repeat);
  if (options.json) console.log(JSON.stringify({ model, repeats: options.repeat, scores }));
} catch (error) {
  if (!(error instanceof BadCases || error instanceof NoModel)) throw error;
  command.error(error.message);
}
