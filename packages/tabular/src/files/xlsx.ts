import { MOST_COLUMNS } from '../limits.js';
import type { Cell } from '../values/cell.js';
import { fromSerial } from '../values/dates.js';
import type { Batch, Grid, RawRow } from './grid.js';
import type { Source } from './source.js';
import { Archive, damaged } from './xlsx-archive.js';

interface Workbook {
  archive: Archive;
  texts: string[];
  /** The number format of each cell style: `date`, a row of zeros, or nothing that matters. */
  formats: string[];
  /** Old Macs count days from 1904. */
  dayOffset: number;
}

const MOST_SHEETS = 50;
/** ECMA-376 18.8.30, with the East Asian ones. */
const isBuiltInDate = (id: number): boolean =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);

const unescape = (text: string): string =>
  text.replaceAll(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** One grid for each sheet that is not hidden. */
export async function xlsxGrids(source: Source, unpackedLimit: number): Promise<Grid[]> {
  const archive = await Archive.open(source, unpackedLimit);
  const paths = new Map<string, string>();
  await archive.read('xl/_rels/workbook.xml.rels', {
    open(_name, { Id = '', Type = '', Target = '' }) {
      const path = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
      paths.set(Type.endsWith('/worksheet') ? Id : (Type.split('/').at(-1) ?? ''), path);
    },
  });
  const sheets: { name: string; path: string }[] = [];
  let dayOffset = 0;
  await archive.read('xl/workbook.xml', {
    open(name, attributes) {
      if (name === 'workbookPr' && ['1', 'true'].includes(attributes.date1904 ?? '')) dayOffset = 1462;
      if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
      const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
      if (path) sheets.push({ name: attributes.name ?? '', path });
    },
  });
  if (sheets.length === 0) throw damaged();

  const workbook = {
    archive,
    dayOffset,
    texts: await readTexts(archive, paths.get('sharedStrings') ?? 'xl/sharedStrings.xml'),
    formats: await readFormats(archive, paths.get('styles') ?? 'xl/styles.xml'),
  };
  return sheets
    .slice(0, MOST_SHEETS)
    .map(({ name, path }) => ({ format: 'xlsx', sheet: name, batches: () => readSheet(workbook, path) }));
}

/** Gathers the text of `<v>` and `<t>`, but not of the pronunciation guides in `<rPh>`. */
class CellText {
  private value = '';
  private inText = false;
  private inGuide = false;

  open(name: string): void {
    if (name === 'rPh') this.inGuide = true;
    this.inText = !this.inGuide && (name === 'v' || name === 't');
  }

  add(text: string): void {
    if (this.inText) this.value += text;
  }

  close(name: string): void {
    if (name === 'rPh') this.inGuide = false;
    this.inText = false;
  }

  take(): string {
    const { value } = this;
    this.value = '';
    return unescape(value);
  }
}

async function readTexts(archive: Archive, path: string): Promise<string[]> {
  const texts: string[] = [];
  const text = new CellText();
  await archive.read(path, {
    open: (name) => text.open(name),
    text: (piece) => text.add(piece),
    close: (name) => (name === 'si' ? texts.push(text.take()) : text.close(name)),
  });
  return texts;
}

async function readFormats(archive: Archive, path: string): Promise<string[]> {
  const codes = new Map<string, string>();
  const formats: string[] = [];
  let inCellStyles = false;
  await archive.read(path, {
    open(name, { numFmtId = '0', formatCode = '' }) {
      if (name === 'numFmt') codes.set(numFmtId, formatCode);
      if (name === 'cellXfs') inCellStyles = true;
      if (name !== 'xf' || !inCellStyles) return;
      const code = codes.get(numFmtId)?.replaceAll(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
      const isDate = code === undefined ? isBuiltInDate(Number(numFmtId)) : /[ymdhs]/i.test(code);
      formats.push(isDate ? 'date' : /^0{2,30}$/.test(code ?? '') ? (code ?? '') : '');
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return formats;
}

function cellValue(
  { texts, formats, dayOffset }: Workbook,
  { t, s }: Record<string, string>,
  text: string,
): Cell {
  if (t === 's') return texts[Number(text)] ?? '';
  if (t === 'b') return text === '1' ? 'TRUE' : 'FALSE';
  if ((t && t !== 'n') || text === '' || !Number.isFinite(Number(text))) return text;
  // Excel shows fifteen digits, and keeps the error of binary fractions beyond them.
  const value = Number(Number(text).toPrecision(15));
  const format = formats[Number(s ?? 0)];
  if (format === 'date') return fromSerial(value < 1 ? value : value + dayOffset) ?? value;
  return format && Number.isInteger(value) && value >= 0 ? String(value).padStart(format.length, '0') : value;
}

function columnIndex(reference: string): number {
  let index = 0;
  for (const letter of /^[A-Z]*/.exec(reference)?.[0] ?? '') index = index * 26 + letter.charCodeAt(0) - 64;
  return index - 1;
}

async function* readSheet(workbook: Workbook, path: string): AsyncGenerator<Batch> {
  let rows: RawRow[] = [];
  let row: RawRow = { line: 0, cells: [] };
  let cell: Record<string, string> = {};
  let index = -1;
  const text = new CellText();
  const pieces = workbook.archive.stream(path, {
    open(name, attributes) {
      if (name === 'row') {
        row = { line: Number(attributes.r) || row.line + 1, cells: [] };
        index = -1;
      } else if (name === 'c') {
        cell = attributes;
        index = cell.r ? columnIndex(cell.r) : index + 1;
      } else text.open(name);
    },
    text: (piece) => text.add(piece),
    close(name) {
      if (name === 'row') rows.push(row);
      if (name !== 'c') return text.close(name);
      const value = cellValue(workbook, cell, text.take());
      if (value === '' || index < 0 || index >= MOST_COLUMNS) return;
      while (row.cells.length < index) row.cells.push('');
      row.cells[index] = value;
    },
  });
  for await (const progress of pieces) {
    yield { rows, progress };
    rows = [];
  }
}
