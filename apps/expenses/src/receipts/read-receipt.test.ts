import { Temporal } from '@atrium/time';
import * as fc from 'fast-check';
import { readReceipt } from './read-receipt.js';

const TODAY = Temporal.PlainDate.from('2026-03-10');

test.each([
  [
    'Harbour Cafe\nPhone: 212 555 0100\n03/04/2026 12:41\nSubtotal\t$38.00\nTax 8%\t$3.04\nTotal\t$41.04\nCash\t$50.00',
    { merchant: 'Harbour Cafe', amount: '41.04', currency: 'USD', date: '2026-03-04', category: 'meals' },
  ],
  [
    'Faktura VAT 12/03/2026\nTermin płatności: 09.03.2026\nData sprzedaży: 02.03.2026\nSprzedawca\tNabywca\nHotel Pod Lipą\tAcme\nRazem\t1 000,00\t80,00\t1 080,00\nDo zapłaty: 1 080,00 zł',
    {
      merchant: 'Hotel Pod Lipą',
      amount: '1080.00',
      currency: 'PLN',
      date: '2026-03-02',
      category: 'lodging',
    },
  ],
  [
    '电子发票（普通发票）\n开票日期：2026年02月27日\n名称：示例科技有限公司\t名称：示例餐饮有限公司\n合 计\t¥283.02\t¥16.98\n价税合计（大写）叁佰圆整\t（小写）¥300.00',
    {
      merchant: '示例餐饮有限公司',
      amount: '300.00',
      currency: 'CNY',
      date: '2026-02-27',
      category: 'meals',
    },
  ],
  [
    'Receipt from Sakura Taxi\nMarch 3rd, 2026\nTotal\nJPY 12,500',
    { merchant: 'Sakura Taxi', amount: '12500', currency: 'JPY', date: '2026-03-03' },
  ],
  ['Petra Books\n5 Mar 2026\nTOTAL 12.345 JOD', { amount: '12.345', currency: 'JOD', date: '2026-03-05' }],
  ['Bahn\nTotal: 1.234,50 EUR (incl. VAT 197,11 EUR)', { amount: '1234.50', currency: 'EUR' }],
  ['Shop\n02/03/2026\nThank you', { amount: undefined, date: undefined }],
])('reads %j', (text, facts) => {
  expect(readReceipt(text, TODAY, 'PLN')).toMatchObject(facts);
});

test('a total reads the same however its digits are grouped', async () => {
  const cents = fc.integer({ min: 1, max: 999_999_999 });
  const formats = ['en-US', 'pl-PL', 'de-DE', 'fr-FR'].map(
    (tag) => new Intl.NumberFormat(tag, { style: 'currency', currency: 'EUR' }),
  );
  await fc.assert(
    fc.property(cents, fc.constantFrom(...formats), (count, formatter) => {
      const facts = readReceipt(`Total ${formatter.format(count / 100)}`, TODAY);
      expect(facts).toMatchObject({ amount: (count / 100).toFixed(2), currency: 'EUR' });
    }),
    { seed: 1 },
  );
});
