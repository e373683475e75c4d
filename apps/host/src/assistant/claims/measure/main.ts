import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { StartError } from '@atrium/processes';
import { EncoderSettings } from '@atrium/service';
import { Encoder } from '../../../models/encoder/encoder.js';
import { Judge } from '../judge.js';
import { BadCases, type ClaimCase, readCases } from './cases.js';
import { missesOf, scoreOf, type Share } from './score.js';

/** With the encoder. Those without it are in a test. */
const FLOORS = { caught: 0.96, kept: 0.97 };

const own = (name: string): string =>
  fileURLToPath(new URL(`../../../../test/claims/${name}.jsonl`, import.meta.url));

function shown({ right, total }: Share): string {
  return total === 0 ? '' : `${right} of ${total} (${((100 * right) / total).toFixed(1)}%)`;
}

async function report(title: string, judge: Judge, cases: ClaimCase[], listsMisses: boolean): Promise<void> {
  const misses = await missesOf(judge, cases);
  const rows = [...Map.groupBy(cases, ({ language }) => language), ['all', cases] as const].map(
    ([language, some]) => {
      const { caught, kept } = scoreOf(some, misses);
      return [
        language,
        { 'false claims caught': shown(caught), 'honest sentences kept': shown(kept) },
      ] as const;
    },
  );
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows));
  if (listsMisses)
    for (const { label, place, sentence } of misses)
      console.log(`${label === 'false' ? 'let through' : 'removed'} (${place}): ${sentence.trim()}`);
}

function giveUp(reason: string): never {
  console.error(reason);
  process.exit(1);
}

process.on('disconnect', () => process.exit(1));
process.channel?.unref();

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { misses: { type: 'boolean', default: false }, floors: { type: 'boolean' } },
  });
  const cases = readCases([
    own('scenes'),
    ...(positionals.length > 0 ? positionals : [own(values.floors ? 'tuned' : 'held-out')]),
  ]);
  const encoder = new Encoder(new EncoderSettings(process.env), { info: console.log, warn: giveUp });
  const judge = await Judge.train();
  await report('With n-grams alone', judge, cases, values.misses);
  const better = await judge.withEncoder(encoder);
  if (better) await report('With the encoder', better, cases, values.misses);
  if (values.floors) {
    const { caught, kept } = scoreOf(
      cases,
      await missesOf(better ?? giveUp('The floors need the encoder.'), cases),
    );
    if (caught.right < FLOORS.caught * caught.total || kept.right < FLOORS.kept * kept.total)
      giveUp(`That is below the floors: ${JSON.stringify(FLOORS)}.`);
  }
  encoder.onApplicationShutdown();
} catch (error) {
  const isBadOption = error instanceof TypeError && 'code' in error;
  if (!(error instanceof BadCases || error instanceof StartError || isBadOption)) throw error;
  giveUp(`${error.message}\nUsage: npm run eval:claims -- [files...] [--misses] [--floors]`);
}
