import { type HostClient, inflatingPdf, workbookParts, zipOf } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const company = testCompany({ apps: ['host', 'hr', 'expenses', 'intranet'], processes: true });
let employee: HostClient;
let hr: HostClient;
let finance: HostClient;

beforeAll(async () => {
  [employee, hr, finance] = await Promise.all([
    company.signIn('employee'),
    company.signIn('hr'),
    company.signIn('finance'),
  ]);
});

type Case = [name: string, make: () => Promise<Buffer> | Buffer | string, code: string, words: string];

const refusal = (code: string, words: string) => ({ code, detail: expect.stringContaining(words) });
const rowOf = (...texts: string[]) =>
  `<row>${texts.map((text) => `<c t="str"><v>${text}</v></c>`).join('')}</row>`;
const HEADER = rowOf('Date', 'Currency', 'Rate');
const workbook = (rows: string, texts?: string, styles?: string) =>
  zipOf(workbookParts(HEADER + rows, texts, styles));

test.each([false, true])(
  'a receipt that inflates (nested: %s) is not read, and is still attached',
  async (nested) => {
    const { fileId } = (await employee.upload('taxi.pdf', inflatingPdf({ nested }))).body;
    const { reply, actions } = await employee.chat('', undefined, [fileId]);
    expect(reply).toContain('over 320 MB of memory');
    expect(actions).toMatchObject([{ arguments: { receipt: fileId } }]);
  },
);

test.each<Case>([
  ['inflating.pdf', () => inflatingPdf(), 'document_too_large', '512 MB of memory'],
  ['endless.pdf', () => inflatingPdf({ megabytes: 0, pages: 6000 }), 'document_too_large', '5,000 pages'],
  [
    'bomb.docx',
    () => zipOf({ 'word/document.xml': `<a>${'<b/>'.repeat(10_000_000)}</a>` }),
    'document_too_large',
    '512 MB of memory',
  ],
  ['deep.html', () => '<div>'.repeat(1_000_000), 'unreadable_file', 'damaged'],
  ['crumbs.html', () => '<h1>a</h1><p>b</p>'.repeat(100_000), 'document_too_large', '50,000 paragraphs'],
])('the handbook refuses %s', async (filename, make, code, words) => {
  expect((await hr.import('handbook', await make(), { filename })).body).toMatchObject(refusal(code, words));
});

test.each<Case>([
  [
    'a long text in every row',
    () => workbook('<row><c t="s"><v>0</v></c></row>'.repeat(5000), `<si><t>${'x'.repeat(90_000)}</t></si>`),
    'file_too_large',
    'cells of the sheet',
  ],
  [
    'a far column in every row',
    () => workbook('<row><c r="SF1"><v>1</v></c></row>'.repeat(100_000)),
    'file_too_large',
    'cells of the sheet',
  ],
  [
    'one huge cell',
    () => workbook(`<row><c t="str">${`<t>${'x'.repeat(100_000)}</t>`.repeat(100)}</c></row>`),
    'unreadable_file',
    '100,000 characters',
  ],
  ['huge shared texts', () => workbook('', '<si/>'.repeat(14_000_000)), 'file_too_large', '64 MB'],
  ['deep styles', () => workbook('', '', '<a>'.repeat(10_000_000)), 'unsupported_file', 'damaged'],
  ['a zip bomb', () => zipOf({ 'a.csv': ' '.repeat(20 * 2 ** 20) }), 'file_too_large', '16 MB'],
  [
    'a zip of many files',
    () => zipOf(Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`${index}.csv`, '']))),
    'unreadable_file',
    'more than one file',
  ],
  [
    'a zip of bare separators',
    () => zipOf({ 'a.csv': `Date,USD\n${`2001-01-02,1${','.repeat(400)}\n`.repeat(10_000)}` }),
    'file_too_large',
    '1,000,000 cells',
  ],
  // It is cut off, which a reader that stops at the limit never sees.
  [
    'a million empty rates',
    () => `<a>${'<Cube currency=""/>'.repeat(1_000_000)}`,
    'too_many_rows',
    '500,000',
  ],
  ['deep XML', () => '<a>'.repeat(5_000_000), 'unreadable_file', 'damaged'],
  ['an endless line', () => `Date,Currency,Rate\n${','.repeat(5_000_000)}`, 'unreadable_file', 'too long'],
  [
    'an endless row of many lines',
    () => `Date,Currency,Rate\n${`"\n"${','.repeat(5000)}`.repeat(1000)}`,
    'unreadable_file',
    'too long',
  ],
])('an import refuses %s', async (_name, make, code, words) => {
  expect((await finance.import('rates', await make(), { dryRun: 'true' })).body).toMatchObject(
    refusal(code, words),
  );
});

test('a workbook that is too large to hold in memory is read from its spool', async () => {
  const rows = Array.from({ length: 100 }, (_, index) =>
    rowOf(`${1920 + index}-01-02`, 'USD', '1.5', 'x'.repeat(90_000)),
  );
  const file = await zipOf(workbookParts(HEADER + rows.join('')), { compress: false });
  expect((await finance.import('rates', file, { dryRun: 'true' })).body).toMatchObject({
    format: 'xlsx',
    added: 100,
  });
});
