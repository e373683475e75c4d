import {
  FileProblem,
  HEAD_BYTES,
  headText,
  notesOn,
  notesOnText,
  openTable,
  type ReadSettings,
  readText,
  requireTableBytes,
  type Source,
  tooManyRows,
} from '@atrium/tabular';
import type { CallContext } from '../authoring/context.js';
import type { FileFormat } from './definition.js';
import type { Reading } from './import-run.js';
import type { Kind } from './kinds.js';
import { messages } from './messages.js';

/** The kind's own format that a file has, or undefined for a table. Any other file is refused. */
export function formatOf(
  { definition, extensions }: Kind,
  bytes: Buffer,
  filename: string,
): FileFormat | undefined {
  const head = { bytes, text: headText(bytes), filename };
  const format = definition.formats?.find((each) => each.recognises(head));
  if (format) return format;
  if (definition.tables === false)
    throw new FileProblem(
      415,
      'unsupported_file',
      messages.wrongFormat({ extensions: extensions.join(', ') }),
    );
  requireTableBytes(bytes);
  return undefined;
}

export async function readFile(
  kind: Kind,
  source: Source,
  filename: string,
  settings: ReadSettings,
  context: CallContext<never>,
): Promise<Reading & { close(): Promise<void> }> {
  const format = formatOf(kind, await source.read(0, HEAD_BYTES), filename);
  if (!format) {
    const table = await openTable(source, kind.definition, { ...settings, owner: context.caller.subject });
    const { grid, headers, titles } = table.layout;
    return {
      ...grid,
      filename,
      headers,
      titles,
      batches: () => table.batches(),
      notes: () => notesOn(table),
      close: table.close,
    };
  }

  let decoded: { text: string; encoding: string } | undefined;
  const text = async (): Promise<string> => {
    decoded = await readText(source, settings.encoding);
    return decoded.text;
  };
  const all = await format.read({ filename, text, bytes: () => source.read(0, source.size) }, context);
  if (all.length > kind.limits.rows) throw tooManyRows(kind.limits.rows);
  const batch = {
    rows: all.filter((row) => 'values' in row),
    rejected: all.filter((row) => 'reason' in row),
    progress: 1,
  };
  return {
    format: format.name,
    encoding: decoded?.encoding,
    filename,
    headers: [],
    titles: [],
    batches: () => [batch],
    notes: () => (decoded ? notesOnText(decoded) : []),
    close: async () => undefined,
  };
}
