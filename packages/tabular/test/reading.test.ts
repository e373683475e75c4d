import iconv from 'iconv-lite';
import { Ambiguous, DEFAULT_LIMITS, notesOn, spool } from '../src/index.js';
import { read } from './support.js';

const CLEAN = [
  { id: '007', name: 'Łucja Gęś', day: '2026-05-04', sum: '1234.5' },
  { id: '012', name: 'Jan Suma, Jr.', day: '2026-05-24', sum: '-20' },
];
const POLISH =
  'Nr pracownika;Imię i nazwisko;Data;Kwota\r\n007;Łucja Gęś;04.05.2026;1 234,50\r\n012;Jan Suma, Jr.;24.05.2026;-20,00\r\n';

test.each([
  ['UTF-8 with a mark', `\uFEFF${POLISH}`],
  ['windows-1250', iconv.encode(POLISH, 'windows-1250')],
  ['UTF-16 with tabs', iconv.encode(POLISH.replaceAll(';', '\t'), 'utf-16le', { addBOM: true })],
  ['UTF-16 with no mark', iconv.encode(POLISH, 'utf-16be')],
  ['decomposed accents and old Mac line ends', POLISH.normalize('NFD').replaceAll('\r\n', '\r')],
  ['a sep= line', `sep=|\n${POLISH.replaceAll(';', '|')}`],
  ['titles, gaps and a total', `Raport, maj\n;;;\n${POLISH.replace('012', ' \n;;;\n012')};Razem;;1 214,50\n`],
  ['a rule under the header', POLISH.replace('007', '---;---;-;\n007')],
  ['a header on each page', POLISH.replace('012', `${POLISH.split('\n')[0]}\n012`)],
  ['a header of two rows', POLISH.replace(/.*/, 'ID;Person;Payment;\n;Name;Date;Amount')],
  [
    'American forms in another order',
    'AMOUNT (USD), date, Notes, name, id\n"$1,234.50" , 5/4/2026, x, Łucja Gęś, ="007"\n(20), 5/24/2026, y, "Jan Suma, Jr.", 012',
  ],
])('a file with %s reads as a clean one', async (_how, content) => {
  const { values, rejected } = await read(content);
  expect(values).toEqual(CLEAN);
  expect(rejected).toEqual([]);
});

test.each([
  ['gb18030', '王小明'],
  ['gb18030', '李娜'],
  ['windows-1250', 'Michał Kamiński'],
  ['windows-1250', 'Paweł'],
  ['windows-1250', 'Jiří Dvořák'],
  ['windows-1252', 'Søren Bjørk'],
  ['windows-1251', 'Иван Петров'],
  ['windows-1254', 'Yıldız Doğan'],
])('one name under an English header is enough to tell %s: %s', async (encoding, name) => {
  expect((await read(iconv.encode(`ID,Name\n1,${name}\n`, encoding))).values).toEqual([{ id: '1', name }]);
});

const notesFor = async (...file: Parameters<typeof read>) =>
  notesOn((await read(...file)).table).map((note) => note('en'));

test.each([
  ['windows-1250', 'Żaneta Wójcik', 0],
  ['windows-1252', 'José Muñoz', 0],
  ['windows-1252', 'Zoë Müller', 0],
  ['windows-1250', 'Michał', 20_000],
  ['windows-1250', 'Michał', 110_000],
])(
  'a guess at %s is shown with its reading of %s after %i rows, and can be corrected',
  async (encoding, name, rows) => {
    const file = iconv.encode(`ID,Name\n${'1,Ann Lee\n'.repeat(rows)}2,${name}\n`, encoding);
    const { table, values } = await read(file);
    expect(notesOn(table)[0]?.('en')).toContain(
      `read as ${table.layout.grid.encoding}, which gives ${values.at(-1)?.name}.`,
    );
    expect(await notesFor(file, { encoding })).toEqual([
      expect.stringContaining(`${encoding}, which gives ${name}.`),
    ]);
  },
);

test('Unicode needs no remark, however late its first accent', async () => {
  expect(await notesFor(POLISH)).toEqual([]);
  expect((await read(`ID,Name\n${'1,Ann Lee\n'.repeat(110_000)}2,Michał`)).values.at(-1)?.name).toBe(
    'Michał',
  );
});

test('a rejected row has its own line, also after a cell of several lines', async () => {
  const { rejected, lines } = await read(
    'ID,Name,Amount\r\n1,"Ann\r\nLee",5\r\n\r\n2,Bo,five\r\n,Cy,1\r\n4,Di, Jr.,1\r\n5,Suma,2',
  );
  expect(lines).toEqual([2, 8]);
  expect(rejected).toEqual([
    [5, 'Amount: “five” is not a number.'],
    [6, 'ID is empty.'],
    [7, expect.stringContaining('more cells')],
  ]);
});

async function question(content: string) {
  const error: unknown = await read(content).catch((thrown: unknown) => thrown);
  if (!(error instanceof Ambiguous)) throw new Error('Nothing was asked');
  return error.questions.map(({ parameter, options }) => [parameter, ...options.map(({ value }) => value)]);
}

test('what nothing settles is asked, and the answer is used', async () => {
  expect(await question('ID,Date\n1,03/04/2026')).toEqual([['dateOrder', 'dmy', 'mdy']]);
  expect(await question('ID,Date\n1,03/04/2026\n2,13/04/2026\n3,04/13/2026')).toEqual([
    ['dateOrder', 'dmy', 'mdy'],
  ]);
  expect(await question('ID;Amount\n1;1.234')).toEqual([['decimal', '.', ',']]);
  expect((await read('ID,Date\n1,03/04/2026', { dateOrder: 'mdy' })).values[0]?.day).toBe('2026-03-04');
  expect((await read('ID;Amount\n1;1.234', { decimal: ',' })).values[0]?.sum).toBe('1234');
  expect((await read('ID,Date\n1,04/04/2026')).values[0]?.day).toBe('2026-04-04');
});

test('a clue in the last row settles the first', async () => {
  const { values } = await read(`ID;Date;Amount\n${'1;03/04/2026;1.234\n'.repeat(10_000)}2;03/14/2026;0,5`);
  expect(values[0]).toEqual({ id: '1', day: '2026-03-04', sum: '1234' });
});

test('unknown headers are named, and a mapping reads them', async () => {
  const file = 'Badge;Who;Since\n7;Ann;1:2:3:4\n';
  await expect(read(file)).rejects.toMatchObject({
    code: 'missing_columns',
    details: { headers: ['Badge', 'Who', 'Since'] },
  });
  expect((await read(file, { mapping: { Badge: 'id' }, remembered: { who: 'name' } })).values).toEqual([
    { id: '7', name: 'Ann' },
  ]);
  await expect(read(file, { mapping: { Badge: 'salary' } })).rejects.toMatchObject({ status: 400 });
});

test.each([
  ['unsupported_file', '%PDF-1.7\n'],
  ['unsupported_file', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['unsupported_file', Buffer.from('PK\u0003\u0004 and no more')],
  ['unsupported_file', Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 37) % 256))],
  ['empty_file', '\n \n'],
  ['unreadable_file', 'ID,Name\n1,"Ann\n2,Bo\n'],
  ['unreadable_file', `ID,Name\n1${','.repeat(400_000)}`],
  ['too_many_rows', `ID\n${'1\n'.repeat(11)}`],
])('a file is refused as %s', async (code, content) => {
  await expect(read(content, { limits: { ...DEFAULT_LIMITS, rows: 10 } })).rejects.toMatchObject({ code });
});

test('a large stream is kept whole, and one past the limit is not read to its end', async () => {
  let sent = 0;
  async function* megabytes(count: number) {
    for (sent = 0; sent < count; sent++) yield Buffer.alloc(2 ** 20, sent);
  }
  const source = await spool(megabytes(20), 2 ** 30, () => undefined);
  expect([...(await source.read(19 * 2 ** 20 - 1, 2))]).toEqual([18, 19]);
  await source.close();
  await expect(spool(megabytes(100), 2 ** 21, () => undefined)).rejects.toMatchObject({
    code: 'file_too_large',
  });
  expect(sent).toBe(2);
});
