import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import PdfDocument from 'pdfkit';
import sharp from 'sharp';

/** Made-up till slips, askew and in a shadow. */
const fixture = (name: string) => readFileSync(new URL(`receipts/${name}`, import.meta.url));
const PHOTO = fixture('polish.jpg');
const ON_PHOTO = { amount: '37.40', currency: 'PLN', date: '2026-03-05' };

const company = testCompany({ apps: ['host', 'hr', 'expenses'] });
let employee: HostClient;

const upload = async (bytes: Uint8Array) => (await employee.upload('receipt', bytes)).body.fileId;
const read = async (bytes: Uint8Array) =>
  (await employee.call('expenses_read_receipt', { receipt: await upload(bytes) })).body.data;

function pdf(draw: (document: PDFKit.PDFDocument) => unknown): Promise<Buffer> {
  const document = new PdfDocument();
  draw(document);
  document.end();
  return buffer(document);
}

beforeAll(async () => {
  employee = await company.signIn('employee');
});

test.each([
  [
    "a phone's full-size picture, turned by its EXIF",
    () => sharp(PHOTO).resize(6000).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  ],
  ['a WebP that lies on its side', () => sharp(PHOTO).rotate(270).webp().toBuffer()],
  [
    'a scan of two pages',
    async () => {
      const back = await sharp(PHOTO).blur(30).toBuffer();
      return pdf((document) =>
        document.image(PHOTO, 0, 0, { width: 590 }).addPage().image(back, 0, 0, { width: 590 }),
      );
    },
  ],
  ['a scanned PDF', () => pdf((document) => document.image(PHOTO, 0, 0, { width: 590 }))],
])('%s is read', async (_, make) => {
  expect((await read(await make())).arguments).toMatchObject(ON_PHOTO);
});

test('five photos in one message are all read', async () => {
  const photos = await Promise.all(
    [90, 91, 92, 93, 94].map(async (quality) => upload(await sharp(PHOTO).jpeg({ quality }).toBuffer())),
  );
  const { reply, actions } = await employee.chat('', undefined, photos);
  expect(actions).toHaveLength(5);
  expect(reply).not.toMatch(/Too many files|took too long|could not be opened/);
});

test('a Chinese till slip is read', async () => {
  expect((await read(fixture('chinese.jpg'))).arguments).toMatchObject({ amount: '46.50', currency: 'CNY' });
});

test('a HEIC photo proposes a claim, and its approver gets it as a JPEG too', async () => {
  const heic = fixture('polish.heic');
  const { actions } = await employee.chat('', undefined, [await upload(heic)]);
  expect(actions).toMatchObject([
    { status: 'waiting', arguments: { ...ON_PHOTO, merchant: 'Kawiarnia Pod Żaglem', category: 'meals' } },
  ]);
  const [{ card }] = (await employee.confirm(actions[0].id)).receipts;
  const [copy, original] = card.blocks.filter(({ type }) => type === 'file');
  const manager = await company.signIn('manager');
  const shown = await manager.download(copy.path);
  expect(shown.headers.get('content-type')).toBe('image/jpeg');
  expect(await sharp(await shown.arrayBuffer()).metadata()).toMatchObject({ width: 720, height: 960 });
  expect(Buffer.from(await (await manager.download(original.path)).arrayBuffer())).toEqual(heic);
  expect((await (await company.signIn('colleague')).download(copy.path)).status).toBe(404);
});

const cii = (root: string, header: string, settlement: string, type = '380') =>
  `<r:${root} xmlns:r="urn:r"><r:${header}><TypeCode>${type}</TypeCode><IssueDateTime><DateTimeString>20260302</DateTimeString></IssueDateTime></r:${header}>
  <SellerTradeParty><Name>Nord &amp; Süd</Name></SellerTradeParty><${settlement}><InvoiceCurrencyCode>EUR</InvoiceCurrencyCode>
  <SpecifiedMonetarySummation><GrandTotalAmount>71.4</GrandTotalAmount><DuePayableAmount>0</DuePayableAmount></SpecifiedMonetarySummation></${settlement}></r:${root}>`;
const readWith = async (xml: string) =>
  read(
    await pdf((document) => document.text('Total 5.00 EUR').file(Buffer.from(xml), { name: 'invoice.xml' })),
  );

test.each([
  [
    'ZUGFeRD 1',
    cii('CrossIndustryDocument', 'HeaderExchangedDocument', 'ApplicableSupplyChainTradeSettlement'),
  ],
  ['Factur-X', cii('CrossIndustryInvoice', 'ExchangedDocument', 'ApplicableHeaderTradeSettlement')],
  [
    'UBL',
    `<Invoice><IssueDate>2026-03-02</IssueDate><DocumentCurrencyCode>EUR</DocumentCurrencyCode>
    <AccountingSupplierParty><Party><PartyName><Name>Nord &amp; Süd</Name></PartyName></Party></AccountingSupplierParty>
    <LegalMonetaryTotal><TaxInclusiveAmount>71.40</TaxInclusiveAmount></LegalMonetaryTotal></Invoice>`,
  ],
])('%s in a PDF counts before its printed text', async (_, xml) => {
  expect((await readWith(xml)).arguments).toMatchObject({
    amount: '71.40',
    currency: 'EUR',
    date: '2026-03-02',
    merchant: 'Nord & Süd',
  });
});

test('a credit note has no amount to claim, and broken XML gives way to the text', async () => {
  const credit = cii('CrossIndustryInvoice', 'ExchangedDocument', 'ApplicableHeaderTradeSettlement', '381');
  expect((await readWith(credit)).problem).toBe('no_amount');
  expect((await readWith('<Invoice><')).arguments.amount).toBe('5.00');
});

test('a file that is not read is still attached, and the person is told why', async () => {
  const create = { width: 9000, height: 9000, channels: 3, background: 'white' } as const;
  const files = [
    await sharp({ create }).jpeg({ optimiseCoding: false }).toBuffer(),
    await pdf((document) => document.text('GST $1.00').text('Total $11.00')),
    PHOTO.subarray(0, 100),
  ];
  const { reply, actions } = await employee.chat('', undefined, await Promise.all(files.map(upload)));
  expect(reply).toMatch(/over 70 megapixels[^]*does not make its currency clear[^]*could not be opened/);
  expect(actions.map(({ missing }) => missing.includes('amount'))).toEqual([true, true, true]);
});
