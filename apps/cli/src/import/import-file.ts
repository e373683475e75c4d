import { randomUUID } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import {
  importChoicesSchema,
  importKindListSchema,
  importRecordSchema,
  importResultSchema,
  type Locale,
} from '@atrium/contracts';
import { CommandError, EXIT } from '../exit.js';
import { HostConnection, NoAnswerError, RefusedError } from '../host-connection.js';
import { terminalLocale } from '../messages.js';
import { plain, safeJson } from '../terminal.js';
import { messages } from './messages.js';
import { reportChoices, reportResult } from './report.js';

export interface ImportOptions {
  month?: string;
  office?: string;
  map?: string[];
  set?: string[];
  encoding?: string;
  reapply?: boolean;
  rejected?: string;
  dryRun?: boolean;
  as?: string;
  json?: boolean;
}

const PROGRESS_EVERY_MS = 1000;
const BAR_WIDTH = 30;

function pairs(texts: string[] = [], locale: Locale): [string, string][] {
  return texts.map((text) => {
    const at = text.lastIndexOf('=');
    if (at < 1) throw new CommandError(plain(messages.notAPair({ text })(locale)), EXIT.usage);
    return [text.slice(0, at), text.slice(at + 1)];
  });
}

function queryOf(
  path: string,
  importId: string,
  { month, office, map, set, encoding, reapply, dryRun }: ImportOptions,
  locale: Locale,
): string {
  const mapping =
    map &&
    JSON.stringify(Object.fromEntries(pairs(map, locale).map(([header, key]) => [header, key || null])));
  const named = Object.entries({
    filename: basename(path),
    importId,
    month,
    office,
    mapping,
    encoding,
    reapply: reapply && 'true',
    dryRun: dryRun && 'true',
  });
  const given = named.flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : []));
  return new URLSearchParams([...given, ...pairs(set, locale)]).toString();
}

/** A pipe has no size, and can be read only once. */
async function open(path: string): Promise<Blob> {
  return (await stat(path)).isFile() ? openAsBlob(path) : new Blob([await readFile(path)]);
}

/** Draws a bar on a terminal, until the function that it gives is called. */
function showProgress(host: HostConnection, path: string): () => void {
  if (!process.stderr.isTTY) return () => undefined;
  let isShown = true;
  const draw = ({ progress }: { progress: number }): void => {
    const bar = '█'.repeat(Math.round(progress * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    if (isShown) process.stderr.write(`\r${bar} ${Math.floor(progress * 100)}%`);
  };
  // The import is unknown until its file has arrived.
  const timer = setInterval(
    () => void host.get(path, importRecordSchema).then(draw, () => undefined),
    PROGRESS_EVERY_MS,
  );
  return () => {
    isShown = false;
    clearInterval(timer);
    process.stderr.write('\r\u001B[K');
  };
}

/** The same error, with what to do about it in this command's terms. */
async function explain(
  error: unknown,
  host: HostConnection,
  kind: string,
  { json, dryRun }: ImportOptions,
  locale: Locale,
): Promise<unknown> {
  if (error instanceof NoAnswerError && !dryRun)
    return new CommandError(`${error.message}\n${messages.outcomeUnknown()(locale)}`, EXIT.notDone);
  if (!(error instanceof RefusedError)) return error;
  const { problem } = error;
  if (json) console.log(safeJson(problem));
  if (problem.code === 'ambiguous')
    return new CommandError(reportChoices(importChoicesSchema.parse(problem.choices), locale));
  if (problem.code !== 'missing_columns') return error;
  const { kinds } = await host.get('/api/imports', importKindListSchema);
  const columns = kinds.find((each) => each.kind === kind)?.columns.map(({ key }) => key) ?? [];
  return new CommandError(
    `${error.message}\n${plain(messages.mapWith({ columns: columns.join(', ') })(locale))}`,
  );
}

export async function importFile(kind: string, path: string, options: ImportOptions): Promise<void> {
  const locale = terminalLocale();
  const importId = randomUUID();
  const route = `/api/imports/${encodeURIComponent(kind)}`;
  const query = queryOf(path, importId, options, locale);
  const file = await open(path).catch(() => {
    throw new CommandError(plain(messages.unreadable({ path })(locale)));
  });
  const host = await HostConnection.open(options.as, locale);

  const result = await host
    .upload(`${route}?${query}`, importResultSchema, file)
    .finally(showProgress(host, `${route}/${importId}`))
    .catch(async (error: unknown) => {
      throw await explain(error, host, kind, options, locale);
    });
  console.log(options.json ? safeJson(result) : reportResult(result, locale));

  const { rejected } = options;
  if (!rejected || result.rejectedCount === 0) return;
  const bytes = await host.download(
    `${route}/${importId}/rejected?format=${/\.xlsx$/i.test(rejected) ? 'xlsx' : 'csv'}`,
  );
  await writeFile(rejected, bytes, { flag: 'wx', mode: 0o600 }).catch(() => {
    throw new CommandError(plain(messages.unwritable({ path: rejected })(locale)));
  });
}
