import { readFileSync } from 'node:fs';
import type { HostClient, TestCompany } from '@atrium/testing';
import { Command, Option } from 'commander';
import { z } from 'zod';
import { startEncoder } from '../encoder.js';
import { Rig } from '../rig.js';

/** As an admin would add them: with a sentence in one language, and nothing else to go by. */
const ADDED = {
  legal: {
    name: 'Legal',
    description:
      'Contracts with customers and suppliers, NDAs, disputes, data protection and intellectual property',
  },
  travel: {
    name: 'Travel',
    description: 'Booking and changing flights, trains, hotels and hire cars for business trips',
  },
};

const caseSchema = z.object({ language: z.string(), queue: z.string(), message: z.string() });
type Case = z.infer<typeof caseSchema>;
type Result = Case & { got: string; isDefault: boolean };

const replySchema = z.object({ data: z.object({ queue: z.string(), chosen: z.string() }) });

const { set, misses } = new Command('npm run eval:routing --')
  .addOption(new Option('--set <name>', 'the messages').choices(['held-out', 'tuning']).default('held-out'))
  .option('--misses', 'list what went wrong')
  .parse()
  .opts<{ set: string; misses?: boolean }>();

async function route(company: TestCompany, person: HostClient, cases: Case[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const each of cases) {
    const { body } = await person.call('intranet_open_request', { message: each.message });
    const { queue, chosen } = replySchema.parse(body).data;
    results.push({ ...each, got: queue, isDefault: chosen === 'by_default' });
    // A person can have only so many waiting.
    await company.sql('intranet', 'DELETE FROM help_requests');
  }
  return results;
}

function report(title: string, results: Result[]): void {
  const share = (some: Result[], counts: (result: Result) => boolean): string =>
    some.length > 0 ? `${some.filter(counts).length} of ${some.length}` : '';
  const isRight = ({ queue, got }: Result): boolean => queue === got;
  const rowOf = (some: Result[]): object => ({
    right: share(some, isRight),
    'of those for an added queue': share(
      some.filter(({ queue }) => queue in ADDED),
      isRight,
    ),
    'left to HR': share(some, (result) => !isRight(result) && result.isDefault),
    wrong: share(some, (result) => !isRight(result) && !result.isDefault),
  });
  const groups = [...Map.groupBy(results, ({ language }) => language), ['all', results] as const];
  console.log(`\n${title}`);
  console.table(Object.fromEntries(groups.map(([language, some]) => [language, rowOf(some)])));
  for (const result of results)
    if (misses && !isRight(result)) console.log(`${result.queue}: ${result.message} → ${result.got}`);
}

async function measure(company: TestCompany, method: string, cases: Case[]): Promise<void> {
  const [employee, admin] = [await company.signIn('employee'), await company.signIn('admin')];
  const usual = cases.filter(({ queue }) => !(queue in ADDED));
  report(`${method}, three queues`, await route(company, employee, usual));
  for (const queue of Object.values(ADDED))
    await admin.call('intranet_save_queue', { ...queue, role: 'admin' });
  report(`${method}, five queues`, await route(company, employee, cases));
  for (const id of Object.keys(ADDED)) await admin.call('intranet_remove_queue', { id });
}

process.on('disconnect', () => process.exit(1));
process.channel?.unref();

const cases = readFileSync(new URL(`../../routing/${set}.jsonl`, import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => caseSchema.parse(JSON.parse(line)));
await using rig = new Rig();
const company = await rig.company(['host', 'hr', 'intranet']);
await measure(company, 'By words alone', cases);
if (process.env.ATRIUM_ENCODER !== 'none') {
  await startEncoder(company, []);
  await measure(company, 'With the encoder', cases);
}
