import { setImmediate as nextTurn } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse';
import { LONGEST_ROW } from '../limits.js';
import { messages } from '../messages.js';
import { FileProblem } from '../problems.js';
import { decode } from './encoding.js';
import type { Batch, Grid, RawRow } from './grid.js';
import { chunksOf, type Source } from './source.js';

const SEPARATORS = [',', ';', '\t', '|', '，', '；', '^', '~', ':', ' '];
const SNIFFED_BYTES = 16 * 1024;

/** One grid for each separator that the text could have. A first line such as `sep=;` settles it. */
export async function csvGrids(source: Source, encoding: string, given?: string): Promise<Grid[]> {
  const pieces = await Array.fromAsync(
    decode(chunksOf(source, 0, Math.min(source.size, SNIFFED_BYTES)), encoding),
  );
  const start = pieces.join('');
  const declared = given ?? /^"?sep=(.)"?\W*?\n/i.exec(start)?.[1];
  const separators = declared
    ? [declared]
    : SEPARATORS.filter((each) => each === ',' || start.includes(each));
  return separators.map((separator) => ({
    format: 'csv',
    encoding,
    separator,
    batches: () => readCsv(source, encoding, separator),
  }));
}

/** Undoes what protects a cell from Excel: `="007"`, and the apostrophe before a formula's first sign. */
function unguard(cell: string): string {
  if (cell.startsWith("'")) return /^'+[=+\-@\t\r]/.test(cell) ? cell.slice(1) : cell;
  if (cell.startsWith('=')) return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
  // The parser keeps the quotes of a cell that has a space after them.
  return cell.startsWith('"') ? (/^"(.*)"\s+$/s.exec(cell)?.[1] ?? cell) : cell;
}

async function* readCsv(source: Source, encoding: string, separator: string): AsyncGenerator<Batch> {
  let rows: RawRow[] = [];
  let line = 1;
  let read = 0;
  const parser = parse({
    delimiter: separator,
    record_delimiter: '\n',
    ltrim: separator !== ' ',
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: LONGEST_ROW,
  });
  parser.on('error', () => undefined);
  parser.on('data', (cells: string[]) => {
    rows.push({ line, cells: (separator === ' ' ? cells.filter(Boolean) : cells).map(unguard) });
    line++;
    for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
  });
  const feed = async (text?: string): Promise<Batch> => {
    const error = await new Promise((done) =>
      text === undefined ? parser.end(done) : parser.write(text, done),
    );
    await nextTurn();
    if (error instanceof CsvError) {
      const reason = error.code === 'CSV_QUOTE_NOT_CLOSED' ? messages.openQuote : messages.rowTooLong;
      throw new FileProblem(422, 'unreadable_file', reason({ line }));
    }
    const batch = { rows, progress: read / source.size };
    rows = [];
    return batch;
  };
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of chunksOf(source)) {
      read += chunk.length;
      yield chunk;
    }
  }

  let sinceRowEnd = 0;
  for await (const text of decode(counted(), encoding)) {
    if (!text) continue;
    const batch = await feed(text);
    // The parser's own limit does not count separators, and a line end inside quotes ends no row.
    sinceRowEnd = batch.rows.length > 0 ? 0 : sinceRowEnd + text.length;
    if (sinceRowEnd > LONGEST_ROW)
      throw new FileProblem(422, 'unreadable_file', messages.rowTooLong({ line }));
    yield batch;
  }
  yield await feed();
}
