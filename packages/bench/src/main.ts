import { availableParallelism, cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { benchmarkImports } from './imports/benchmark.js';
import { kit } from './kit/benchmark.js';
import { type Benchmark, compare, type Plan } from './compare.js';

const BENCHMARKS: Record<string, Benchmark> = { kit };

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above zero.');
  return Number(text);
}

const command = new Command('npm run bench --')
  .addArgument(
    new Argument('[name]', 'one benchmark instead of all').choices([...Object.keys(BENCHMARKS), 'imports']),
  )
  .option('--rounds <count>', 'measured rounds for each contender', positive, 5)
  .option('--seconds <count>', 'the length of a round', positive, 3)
  .option('--rows <count>', 'the punches that "imports" loads', positive, 1_000_000)
  .option('--json', 'end with a line of JSON')
  .parse();
const options = command.opts<Plan & { rows: number; json?: boolean }>();
const [chosen] = command.args;

// The servers and the database stop when their channel to this process closes.
process.on('disconnect', () => process.exit(1));
process.channel?.unref();

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
const ratios: Record<string, number> = {};
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (chosen && chosen !== name) continue;
  console.log(`\n${name}: ${benchmark.description}; ${options.rounds} rounds of ${options.seconds} s each`);
  const results = await compare(benchmark, options);
  console.table(
    Object.fromEntries(
      results.map(({ label, median, rates, ratio }) => [
        label,
        {
          [`${benchmark.unit} (median)`]: Math.round(median),
          lowest: Math.round(Math.min(...rates)),
          highest: Math.round(Math.max(...rates)),
          'ours ÷ this': ratio,
        },
      ]),
    ),
  );
  for (const { key, ratio } of results.slice(1)) ratios[key] = ratio;
}
// It does a fixed amount of work, and so has no rounds.
if (!chosen || chosen === 'imports') {
  console.log(`\nimports: ${options.rows} punches from a CSV file, while someone chats`);
  Object.assign(ratios, await benchmarkImports(options.rows));
}
if (options.json) console.log(JSON.stringify({ ratios }));
