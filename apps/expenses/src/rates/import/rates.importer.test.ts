import { buffer } from 'node:stream/consumers';
import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { ZipFile } from 'yazl';
import { cleanSlate } from '../../../test/clean-slate.js';
import { asFinance, importRates, ok, withdrawRates } from '../../../test/support.js';

const company = testCompany({ apps: ['expenses'] });
const { get, claim } = cleanSlate(company);
let finance: McpCaller;

beforeAll(async () => {
  finance = await company.mcp('expenses', 'finance');
});

function zipOf(files: Record<string, string>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, text] of Object.entries(files)) zip.addBuffer(Buffer.from(text), name);
  zip.end();
  return buffer(zip.outputStream);
}

test("the ECB's zips are read as they are published, and a jump in one is pointed out", async () => {
  const history = 'Date,USD,CYP,PLN,\n2026-03-09,1.1,N/A,42.9,\n2005-01-03,1.35,0.58,4.07,\n';
  expect(await importRates(company, await zipOf({ 'eurofxref-hist.csv': history }))).toMatchObject({
    format: 'zip',
    added: 5,
    rejected: [],
    notes: expect.arrayContaining([expect.stringMatching(/42\.9.*jump/)]),
  });
  const daily = 'Date, USD, PLN, \n9 March 2026, 1.1000, 4.2900, \n';
  expect(await importRates(company, await zipOf({ 'eurofxref.csv': daily }))).toMatchObject({
    unchanged: 1,
    changes: [{ summary: '2026-03-09: 1 EUR = 42.9 → 4.29 PLN' }],
  });
});

test('a zip that is cut short, too large or holds several files is refused', async () => {
  const csv = 'Date,USD\n2026-03-09,1.1\n';
  const codeOf = async (file: Buffer) => (await importRates(company, file)).code;
  expect(await codeOf((await zipOf({ 'a.csv': csv })).subarray(0, 60))).toBe('unreadable_file');
  expect(await codeOf(await zipOf({ 'a.csv': csv, 'b.csv': csv }))).toBe('unreadable_file');
  expect(await codeOf(await zipOf({ 'a.csv': csv.padEnd(17 * 2 ** 20) }))).toBe('file_too_large');
});

test('withdrawing a repeated import removes nothing', async () => {
  const file = 'Date,PLN\n2026-03-02,4.28\n';
  await importRates(company, file);
  const { importId } = await importRates(company, file);
  const response = await asFinance(company, `/imports/rates/${importId}/withdraw`, '');
  expect(await response.json()).toMatchObject({ removed: 0 });
  expect((await ok(finance, 'list_rates')).rates).toHaveLength(3);
});

test('a withdrawn import leaves the rates as if it had never been made', async () => {
  const tea = await claim();
  const first = await importRates(company, 'Date,PLN\n2026-03-09,4.5\n2026-03-06,4.4\n2026-03-04,4.2\n');
  const second = await importRates(company, 'Date,PLN\n2026-03-09,4.5\n');
  const rates = async () => (await ok(finance, 'list_rates')).rates.map(({ rate }) => rate);
  await withdrawRates(company, first.importId);
  expect([await rates(), (await get(tea)).homeAmount]).toEqual([['4.5', '4.3', '4.29'], '18.00']);
  await withdrawRates(company, second.importId);
  expect([await rates(), (await get(tea)).homeAmount]).toEqual([['4.3', '4.29'], '17.20']);
});
