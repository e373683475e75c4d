import type { Locale } from '@atrium/contracts';
import { stringify } from 'csv-stringify/sync';
import type { OutCell, Sheet } from './sheet.js';

function cellText(cell: OutCell, mark: string): string {
  if (cell === undefined) return '';
  // The apostrophe keeps a spreadsheet from running the text, and the reader takes it off again.
  if (typeof cell === 'string') return /^'*[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  if ('date' in cell) return cell.date;
  // With exactly three decimals it could be read as thousands.
  return cell.number.replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0').replace('.', mark);
}

/** As Excel expects it in that language: with a byte-order mark, and in Polish with semicolons and decimal commas. */
export async function* writeCsv({ header, batches }: Sheet, locale: Locale): AsyncGenerator<string> {
  const [delimiter, mark] = locale === 'pl' ? [';', ','] : [',', '.'];
  const lines = (rows: OutCell[][]): string =>
    stringify(
      rows.map((row) => row.map((cell) => cellText(cell, mark))),
      // A spreadsheet set to the other separator must not split a text, and find a formula in it.
      { delimiter, record_delimiter: 'windows', quoted_match: /[;\t\r\n]|,(?!\d)/ },
    );
  yield `\uFEFF${lines([header])}`;
  for await (const rows of batches) yield lines(rows);
}
