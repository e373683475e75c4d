import { buffer } from 'node:stream/consumers';
import * as fc from 'fast-check';
import { ZipFile } from 'yazl';
import { openWorkbook } from '../src/files/workbook.js';
import { cleanText, DEFAULT_LIMITS, type OutCell, sourceOf, writeSheet } from '../src/index.js';
import { read } from './support.js';

const TEXTS =
  '<si><t>工号</t><rPh><t>gonghao</t></rPh></si><si><r><t>Da</t></r><r><t>te</t></r></si><si><t>Amount</t></si>';

/** A workbook as Excel lays one out, with shared texts and styles. */
function workbook(sheets: Record<string, string>, properties = '', texts = TEXTS): Promise<Buffer> {
  const names = Object.keys(sheets);
  const parts = {
    'xl/workbook.xml': `<workbook>${properties}${names.map((name) => `<sheet name="${name}" r:id="${name}"/>`).join('')}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<r>${names.map((name) => `<r Id="${name}" Type="x/worksheet" Target="/xl/${name}.xml"/>`).join('')}</r>`,
    'xl/sharedStrings.xml': `<sst>${texts}</sst>`,
    'xl/styles.xml':
      '<s><numFmt numFmtId="170" formatCode="00000"/><numFmt numFmtId="171" formatCode="0.0 &quot;days&quot;"/><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="170"/><xf numFmtId="171"/></cellXfs></s>',
    ...Object.fromEntries(names.map((name) => [`xl/${name}.xml`, `<worksheet>${sheets[name]}</worksheet>`])),
  };
  const zip = new ZipFile();
  for (const [path, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(xml), path);
  zip.end();
  return buffer(zip.outputStream);
}

const SHEET = `<row r="3"><c r="B3" t="s"><v>0</v></c><c t="s"><v>1</v></c><c r="E3" t="s"><v>2</v></c></row>
<row r="5"><c r="B5" s="2"><v>7</v></c><c s="1"><v>46146</v></c><c r="E5" s="3"><f>A1</f><v>1.2340000000000002</v></c></row>
<row><c r="B6"><v>8</v></c><c r="E6" t="e"><v>#REF!</v></c></row>`;

test('a sheet gives what Excel shows, under its own row numbers', async () => {
  const { values, lines, rejected } = await read(
    await workbook({ Cover: '<row><c><v>1</v></c></row>', Data: SHEET }),
  );
  expect(values).toEqual([{ id: '00007', day: '2026-05-04', sum: '1.234' }]);
  expect(lines).toEqual([5]);
  expect(rejected).toEqual([[6, 'Amount: “#REF!” is not a number.']]);
  expect((await read(await workbook({ Data: SHEET }, '<workbookPr date1904="1"/>'))).values[0]?.day).toBe(
    '2030-05-05',
  );
});

test('of two sheets that fit, the person picks one', async () => {
  const file = await workbook({ April: SHEET, May: SHEET.replace('>7<', '>9<') });
  await expect(read(file)).rejects.toMatchObject({ questions: [{ parameter: 'sheet' }] });
  expect((await read(file, { sheet: 'May' })).values[0]?.id).toBe('00009');
});

test('a workbook that unpacks past the limit is refused', async () => {
  const file = await workbook({ Data: SHEET + ' '.repeat(200_000) });
  await expect(read(file, { limits: { ...DEFAULT_LIMITS, unpackedBytes: 100_000 } })).rejects.toMatchObject({
    status: 413,
  });
});

const write = (rows: OutCell[][], format: 'csv' | 'xlsx', locale: 'en' | 'pl' = 'en') =>
  buffer(
    writeSheet({ name: 'a/b', header: ['ID', 'Name', 'Date', 'Amount'], batches: [rows] }, format, locale)
      .stream,
  );

test('a formula is written as text', async () => {
  expect((await write([['007', '=1+1', undefined, { number: '-5' }]], 'csv')).toString()).toBe(
    "\uFEFFID,Name,Date,Amount\r\n007,'=1+1,,-5\r\n",
  );
});

// Each workbook takes a process to read, so there are fewer, with more rows.
test.each([
  ['csv', 'en', 100, 1],
  ['csv', 'pl', 100, 1],
  ['xlsx', 'en', 8, 30],
] as const)(
  'what is written as %s in %s reads back unchanged',
  async (format, locale, numRuns, minLength) => {
    const piece = fc.constantFrom(
      '=',
      "'",
      '"',
      '+',
      '-',
      '@',
      ',',
      ';',
      ' ',
      '<',
      '&',
      '_x0041_',
      'ż',
      '王',
      '1',
      'a',
      '😀',
    );
    const row = fc.record({
      id: fc.nat(999).map((id) => String(id).padStart(5, '0')),
      name: fc.array(piece, { maxLength: 6 }).map((pieces) => cleanText(`${pieces.join('')}z`)),
      day: fc.nat(30_000).map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10)),
      sum: fc.integer({ min: -9_999_999, max: 9_999_999 }).map((thousandths) => String(thousandths / 1000)),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(row, { minLength, maxLength: minLength + 2 }), async (rows) => {
        const file = await write(
          rows.map(({ id, name, day, sum }) => [id, name, { date: day }, { number: sum }]),
          format,
          locale,
        );
        expect((await read(file)).values).toEqual(rows);
      }),
      { seed: 5, numRuns },
    );
  },
);

describe('a workbook of several sheets', () => {
  const rowOf = (text: string) => `<row><c t="str"><v>${text}</v></c></row>`;

  test('gives only a small sample of each', async () => {
    const rows = '<row><c t="s"><v>0</v></c></row>'.repeat(80);
    const sheets = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`S${index}`, rows]));
    const file = await workbook(sheets, '', `<si><t>${'x'.repeat(99_000)}</t></si>`);
    const { grids, close } = await openWorkbook(sourceOf(file), DEFAULT_LIMITS, undefined, '');
    const batches = await Promise.all(grids.map((grid) => Array.fromAsync(grid.batches()))).finally(close);
    expect(grids).toHaveLength(30);
    expect(JSON.stringify(batches).length).toBeLessThan(16 * 2 ** 20);
  });

  test('has its chosen sheet read whole, and no other', async () => {
    const ids = Array.from({ length: 30_000 }, (_, index) => `E${index}`);
    const file = await workbook({
      Log: rowOf('something else').repeat(200_000),
      Staff: ['ID', ...ids].map(rowOf).join(''),
    });
    const { table, values } = await read(file);
    expect([table.layout.grid.sheet, values.map(({ id }) => id)]).toEqual(['Staff', ids]);
  });
});
