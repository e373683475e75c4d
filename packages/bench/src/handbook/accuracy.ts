import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HostClient } from '@atrium/testing';
import { Command } from 'commander';
import { z } from 'zod';
import { Rig } from '../rig.js';
import { startEncoder } from '../encoder.js';
import { companyWith, OWN_HANDBOOK, QUESTIONS_FILE, SEARCH } from './company.js';

const HEADINGS = {
  answered: 'answer among the passages',
  unanswered: 'no answer, no passage',
  smallTalk: 'small talk, no passage',
};

const caseSchema = z.object({
  language: z.string(),
  question: z.string(),
  /** Words of the passage that answers. */
  answer: z.string().optional(),
  /** Or that passage's title. */
  title: z.string().optional(),
  smallTalk: z.boolean().optional(),
});
type Case = z.infer<typeof caseSchema>;
type Kind = keyof typeof HEADINGS;
type Result = Case & { kind: Kind; isRight: boolean; titles: string[] };

const replySchema = z.object({
  data: z.object({ passages: z.array(z.object({ title: z.string(), text: z.string() })) }),
});

async function ask(person: HostClient, cases: Case[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const each of cases) {
    const { question, answer, title, smallTalk } = each;
    const { passages } = replySchema.parse((await person.call(SEARCH, { query: question })).body).data;
    const kind = (answer ?? title) ? 'answered' : smallTalk ? 'smallTalk' : 'unanswered';
    const isFound = passages.some((passage) =>
      answer ? passage.text.includes(answer) : passage.title === title,
    );
    results.push({
      ...each,
      kind,
      isRight: kind === 'answered' ? isFound : passages.length === 0,
      titles: passages.map((passage) => passage.title),
    });
  }
  return results;
}

function countOf(results: Result[], kind: string): { right: number; all: number } {
  const some = results.filter((result) => result.kind === kind);
  return { right: some.filter(({ isRight }) => isRight).length, all: some.length };
}

function report(title: string, results: Result[], listsMisses = false): void {
  const rowOf = (some: Result[]): object =>
    Object.fromEntries(
      Object.entries(HEADINGS).map(([kind, heading]) => {
        const { right, all } = countOf(some, kind);
        return [heading, all ? `${right} of ${all} (${Math.round((100 * right) / all)}%)` : ''];
      }),
    );
  const groups = [...Map.groupBy(results, ({ language }) => language), ['all', results] as const];
  console.log(`\n${title}`);
  console.table(Object.fromEntries(groups.map(([language, some]) => [language, rowOf(some)])));
  for (const { kind, question, titles, isRight } of results)
    if (listsMisses && !isRight) console.log(`${kind}: ${question} → ${titles.join('; ') || 'nothing'}`);
}

const command = new Command('npm run eval:handbook --')
  .argument(
    '[path]',
    `a folder of documents and a ${QUESTIONS_FILE}, or such a file about the demo's handbook`,
  )
  .option('--misses', 'list what went wrong')
  .option('--floors <percent...>', 'fail if, with the encoder, a column is below its floor')
  .parse();
const [given = OWN_HANDBOOK] = command.args;
const folder = given.endsWith('.jsonl') ? undefined : given;
const { misses, floors } = command.opts<{ misses?: boolean; floors?: string[] }>();
if (floors?.some((floor) => !/^\d+$/.test(floor)))
  command.error('A floor is a whole percentage, such as 85.');

function readCases(path: string): Case[] {
  if (!existsSync(path)) command.error(`There is no ${path}.`);
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      try {
        return line.trim() ? caseSchema.parse(JSON.parse(line)) : [];
      } catch {
        return command.error(`Line ${index + 1} of ${path} is not JSON with a language and a question.`);
      }
    });
}

process.on('disconnect', () => process.exit(1));
process.channel?.unref();

const cases = readCases(folder ? join(folder, QUESTIONS_FILE) : given);
await using rig = new Rig();
const company = await companyWith(rig, folder);
const employee = await company.signIn('employee');
report('By words alone', await ask(employee, cases), misses);
if (floors || process.env.ATRIUM_ENCODER !== 'none') {
  await startEncoder(company, ['index']);
  const results = await ask(employee, cases);
  report('With the encoder', results, misses);
  const isBelow = Object.keys(HEADINGS).some((kind, column) => {
    const { right, all } = countOf(results, kind);
    return 100 * right < Number(floors?.[column] ?? 0) * all;
  });
  if (floors && isBelow) {
    console.error(`That is below the floors: ${floors.join('%, ')}%.`);
    process.exitCode = 1;
  }
}
