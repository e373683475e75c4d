import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { OutCell, Sheet } from './sheet.js';

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
export const XLSX_TYPE = `${TYPE}.sheet`;
/** A sheet holds no more; the rest goes on as a fault, never as a shorter file. */
const MOST_ROWS = 1_048_576;

const STYLE = { text: 1, header: 2, date: 3, dateTime: 4 };
const STYLES = `<styleSheet ${MAIN}><numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/><numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="5"><xf/><xf numFmtId="49" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" applyFont="1"/><xf numFmtId="164" applyNumberFormat="1"/><xf numFmtId="165" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

const relations = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="${RELATION}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`;

const escape = (text: string): string =>
  text
    .toWellFormed()
    .replaceAll(
      /[^\P{Cc}\t\n]|[\uFFFE\uFFFF]|_(?=x[\da-f]{4}_)/giu,
      (sign) => `_x${sign.charCodeAt(0).toString(16).padStart(4, '0')}_`,
    )
    .replaceAll(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const columnName = (index: number): string =>
  (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

function cellXml(cell: OutCell, reference: string, textStyle: number): string {
  if (!cell) return '';
  if (typeof cell === 'string')
    return `<c r="${reference}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escape(cell)}</t></is></c>`;
  if ('number' in cell) return `<c r="${reference}"><v>${Number(cell.number)}</v></c>`;
  const hasTime = cell.date.length > 10;
  const serial = Date.parse(hasTime ? `${cell.date.replace(' ', 'T')}Z` : cell.date) / 86_400_000 + 25_569;
  return `<c r="${reference}" s="${hasTime ? STYLE.dateTime : STYLE.date}"><v>${serial}</v></c>`;
}

async function* sheetXml({ header, batches }: Sheet): AsyncGenerator<string> {
  let line = 0;
  const rowXml = (cells: OutCell[], style: number): string => {
    if (++line > MOST_ROWS) throw new RangeError('A sheet cannot hold so many rows');
    return `<row r="${line}">${cells.map((cell, at) => cellXml(cell, columnName(at) + line, style)).join('')}</row>`;
  };
  yield `${XML}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>`;
  yield `<cols><col min="1" max="${header.length || 1}" width="22" customWidth="1"/></cols><sheetData>${rowXml(header, STYLE.header)}`;
  for await (const rows of batches) yield rows.map((row) => rowXml(row, STYLE.text)).join('');
  yield '</sheetData></worksheet>';
}

/** A workbook of one sheet, written as its rows come. */
export function writeXlsx(sheet: Sheet): Readable {
  const name =
    sheet.name
      .replaceAll(/[\\/?*[\]:']/g, ' ')
      .slice(0, 31)
      .trim() || 'Sheet1';
  const zip = new ZipFile();
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relations({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets><sheet name="${escape(name)}" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/styles.xml': STYLES,
  };
  for (const [path, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(XML + xml), path);
  const output = zip.outputStream as Readable;
  const rows = Readable.from(sheetXml(sheet), { objectMode: false }).on('error', (error) =>
    output.destroy(error),
  );
  output.on('close', () => rows.destroy());
  zip.addReadStream(rows, 'xl/worksheets/sheet1.xml');
  zip.end();
  return output;
}
