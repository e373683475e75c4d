import { Readable } from 'node:stream';
import type { Locale } from '@atrium/contracts';
import type { Sheet } from './sheet.js';
import { writeCsv } from './write-csv.js';
import { writeXlsx, XLSX_TYPE } from './write-xlsx.js';

export function writeSheet(
  sheet: Sheet,
  format: 'csv' | 'xlsx',
  locale: Locale,
): { mediaType: string; stream: Readable } {
  if (format === 'xlsx') return { mediaType: XLSX_TYPE, stream: writeXlsx(sheet) };
  return {
    mediaType: 'text/csv; charset=utf-8',
    stream: Readable.from(writeCsv(sheet, locale), { objectMode: false }),
  };
}
