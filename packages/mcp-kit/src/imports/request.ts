import { randomUUID } from 'node:crypto';
import {
  type Arguments,
  EXPORT_FORMATS,
  type ExportFormat,
  type Locale,
  mappingSchema,
} from '@atrium/contracts';
import { storable } from '@atrium/database';
import {
  checkSettings,
  cleanText,
  FileProblem,
  mappingIn,
  READ_SETTINGS,
  type ReadSettings,
} from '@atrium/tabular';
import { z } from 'zod';
import { parseArguments } from '../calls/parse-arguments.js';
import { type Kind, NO_OPTIONS } from './kinds.js';
import { messages } from './messages.js';

export interface ImportRequest {
  id: string;
  filename: string;
  dryRun: boolean;
  reapply: boolean;
  settings: ReadSettings;
  options: Arguments;
  answers: Record<string, string>;
}

export type Query = Record<string, unknown>;

export const dryRunQuery = z.strictObject({ dryRun: z.stringbool().default(false) });
const importQuery = z
  .object({
    ...dryRunQuery.shape,
    reapply: z.stringbool().default(false),
    importId: z.uuid().optional(),
    filename: z.string().default(''),
  })
  .catchall(z.string());
const exportQuery = z.object({ format: z.enum(EXPORT_FORMATS).default('csv') }).catchall(z.string());

export function readQuery<Parsed>(schema: z.ZodType<Parsed>, query: Query): Parsed {
  const { data, error } = schema.safeParse(storable({ ...query }));
  if (!error) return data;
  const [issue] = error.issues;
  const name = String(issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path[0]).slice(0, 100);
  throw new FileProblem(400, 'invalid_request', messages.badParameter({ name }));
}

function readMapping(text: string | undefined): ReadSettings['mapping'] {
  try {
    return text ? storable(mappingSchema.parse(JSON.parse(text))) : undefined;
  } catch {
    throw new FileProblem(400, 'invalid_request', messages.badMapping());
  }
}

/** An unknown parameter is refused, because a mistyped `dryrun` would otherwise commit. */
export function readImportRequest({ definition, limits }: Kind, query: Query, locale: Locale): ImportRequest {
  const {
    importId = randomUUID(),
    filename,
    dryRun,
    reapply,
    mapping,
    ...rest
  } = readQuery(importQuery, query);
  const settings: ReadSettings = { mapping: { ...mappingIn(rest), ...readMapping(mapping) }, limits };
  const options: Arguments = {};
  for (const [name, value] of Object.entries(rest)) {
    const setting = READ_SETTINGS.find((each) => each === name);
    if (setting) settings[setting] = value || undefined;
    else if (!name.includes(':')) options[name] = value;
  }
  checkSettings(settings);
  return {
    id: importId.toLowerCase(),
    filename: cleanText((filename.split(/[\\/]/).at(-1) ?? '').slice(-200)),
    dryRun,
    reapply,
    settings,
    options: parseArguments(definition.options ?? NO_OPTIONS, options, locale),
    answers: rest,
  };
}

export function readExportRequest(
  schema: z.ZodObject | undefined,
  query: Query,
  locale: Locale,
): { format: ExportFormat; options: Arguments } {
  const { format, ...options } = readQuery(exportQuery, query);
  return { format, options: parseArguments(schema ?? NO_OPTIONS, options, locale) };
}
