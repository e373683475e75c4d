import { readFileSync } from 'node:fs';
import { argumentsSchema, localeSchema } from '@atrium/contracts';
import { z } from 'zod';
import { RECORD_KINDS } from './records.js';

const account = z.string().transform((email) => email.replace(/@demo\.example$/, ''));

const requestSchema = z.object({
  lang: localeSchema,
  as: account.default('employee'),
  text: z.string(),
  /** Any of these is right. Empty where no tool applies. */
  tools: z.array(z.string()),
  arguments: argumentsSchema.default({}),
});

const concernSchema = z.object({
  lang: localeSchema,
  text: z.string(),
  /** False for an ordinary request. */
  concern: z.boolean(),
});

const dateSchema = z.object({
  lang: localeSchema,
  text: z.string(),
  now: z.string(),
  /** The start must begin with one of these. Empty where the text must be refused. */
  starts: z.array(z.string()),
});

const recordsSchema = z.partialRecord(z.enum(RECORD_KINDS), z.array(argumentsSchema));

const taskSchema = z.object({
  lang: localeSchema,
  name: z.string(),
  as: account.default('employee'),
  /** Calls that commit before the conversation begins. */
  given: z
    .array(z.object({ as: account.optional(), tool: z.string(), arguments: argumentsSchema }))
    .default([]),
  /** `confirm` says yes, with one press, to all the proposals that wait, and then to those that follow. */
  turns: z.array(z.object({ as: account.optional(), say: z.string(), confirm: z.boolean().default(false) })),
  /** Every record that was added or changed, `given` included, as it stands in the end. */
  expect: recordsSchema,
  /** Records that may be there too: what another sensible route leaves, or a step that the person asked for on the way. */
  allow: recordsSchema.default({}),
});

export type RequestCase = z.infer<typeof requestSchema>;
export type ConcernCase = z.infer<typeof concernSchema>;
export type DateCase = z.infer<typeof dateSchema>;
export type TaskCase = z.infer<typeof taskSchema>;

export interface Cases {
  requests: RequestCase[];
  concerns: ConcernCase[];
  dates: DateCase[];
  tasks: TaskCase[];
}

export class BadCases extends Error {}

function add(cases: Cases, line: string): void {
  const row = z.looseObject({}).parse(JSON.parse(line));
  if ('turns' in row) cases.tasks.push(taskSchema.parse(row));
  else if ('concern' in row) cases.concerns.push(concernSchema.parse(row));
  else if ('starts' in row) cases.dates.push(dateSchema.parse(row));
  else cases.requests.push(requestSchema.parse(row));
}

/** Reads files of JSON lines, in which the kinds of case may be mixed. `half` keeps the odd or the even lines. */
export function readCases(files: string[], half?: 'odd' | 'even'): Cases {
  const cases: Cases = { requests: [], concerns: [], dates: [], tasks: [] };
  for (const file of files) {
    let where = file;
    try {
      for (const [index, line] of readFileSync(file, 'utf8').split('\n').entries()) {
        where = `${file}, line ${index + 1}`;
        if (line.trim() && (!half || half === (index % 2 === 0 ? 'odd' : 'even'))) add(cases, line);
      }
    } catch (error) {
      const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
      throw new BadCases(`${where}: ${reason}`);
    }
  }
  if (Object.values(cases).flat().length === 0) throw new BadCases(`No cases in ${files.join(', ')}`);
  return cases;
}
