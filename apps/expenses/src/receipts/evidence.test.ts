import { Temporal } from '@atrium/time';
import * as fc from 'fast-check';
import { Evidence } from './evidence.js';

const TODAY = Temporal.PlainDate.from('2026-03-10');

function readReceipt(text: string, today = TODAY, homeCurrency?: string) {
  const evidence = new Evidence({ today, homeCurrency });
  evidence.add({ kind: 'reading', text });
  return evidence.proposal.facts;
}

function readByOcr(...texts: string[]) {
  const evidence = new Evidence({ today: TODAY, homeCurrency: 'PLN' });
  for (const text of texts) evidence.add({ kind: 'reading', text, unsure: [] });
  return evidence.proposal.facts;
}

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

test.each([
  ['a year', 'Total charged on 2 February 2026 $19.00', '19.00'],
  ['a year alone', 'Total for 2026', undefined],
  ['a quantity', 'TOTAL 12 6.80\nCASH 10.00', '6.80'],
  ['a quantity that looks like thousands', 'Total 3 140.50\nCash RM 150.00\nChange RM 9.50', '140.50'],
  ['a count of items', 'Total items 14\nTotal 9.10\nTotal savings 22.00', '9.10'],
  ['a phone number', 'Total Wine Bar 020 7946 0018\nTotal £8.00', '8.00'],
  ['a tax rate', 'Total incl. 23% VAT 12.30', '12.30'],
  ['what was handed over', 'Total 13.40\nTotal paid 20.00\nChange 6.60', '13.40'],
  ['a settled balance', 'Total $88.00\nPayment -$88.00\nAmount due $0.00', '88.00'],
  ['what is left after a deposit', 'Total 300.00\nPaid 100.00\nAmount due 200.00', '300.00'],
  [
    'a surcharge',
    'Summe Positionen 80,00\nGesamtbetrag Zuschläge 6,00\nMwSt 16,34\nEndbetrag 102,34',
    '102.34',
  ],
  ['the total before a tip', 'Total $40.00\nTip $8.00\nTotal $48.00', '48.00'],
  ['a suggested tip', 'Total $40.00\nSuggested tip 20%: total $48.00', '40.00'],
  ['the total before a discount', '合计：58.00\n优惠：8.00\n应收：50.00\n现金：100.00\n找零：50.00', '50.00'],
  ['the total before rounding', 'Total incl. GST 21.18\nRounding 0.02\nTotal 21.20', '21.20'],
  [
    'that of one tax rate',
    'Net 20.00\nVAT 4.00\nGoods incl. VAT 24.00\nBooks 7.00\nTotal payable 31.00',
    '31.00',
  ],
  ['a net total', 'Net total 50.00\nVAT 10.00\nTotal 60.00', '60.00'],
  ['the table of taxes', 'Tot#l 10.60\nGST summary\nTotal 10.00 0.60', '10.60'],
  ['the tax on a Polish slip', 'Sprzedaż opodatkowana A 24,60\nSUMA PTU 4,60\nSUMA PLN 24,60', '24.60'],
  ['a Dutch subtotal', 'Subtotaal € 10,00\nBtw € 2,10\nTotaal € 12,10', '12.10'],
  ['a French net', 'Total HT\tTVA\tTotal TTC\n1 000,00\t200,00\t1 200,00 €', '1200.00'],
  ['its worth in a second currency', 'Total 100.00 EUR\nTotal 431.20 PLN', '100.00'],
  ['a refund', 'Total -15.00 EUR', undefined],
  ['one of two that disagree', 'Grand total 18.00\nTotal 31.00', undefined],
])('the total is not %s', (_, text, amount) => {
  expect(readReceipt(text).amount).toBe(amount);
});

test.each([
  ['Amount paid $25.00', '25.00', 'USD'],
  ['Prämie 80,00 €\nSteuer 15,20 €\nJahresprämie 95,20 €', '95.20', 'EUR'],
  ['Fare: 18,50 zł', '18.50', 'PLN'],
  ['Total BD 4.750', '4.750', 'BHD'],
  ['Muscat Grill\nTotal 7.250', '7.250', 'OMR'],
  ['TOTAL Rp 45.000', '45000', 'IDR'],
  ['領収書\n合計 ¥1,280', '1280', 'JPY'],
  ['Grand Total Rs. 1,23,456.00', '123456.00', 'INR'],
  ["Total CHF 1'250.00", '1250.00', 'CHF'],
  ['SINAR PAGI SDN. BHD. 40021-A\nTotal 8.90', '8.90', 'MYR'],
  ['Calgary, Alberta\nGST $0.50\nTotal $10.50', '10.50', 'CAD'],
  ['ABN 11 222 333 444\nTotal $9.00', '9.00', 'AUD'],
  ['Oslo\nTotalt kr 120,00', '120.00', 'NOK'],
  ['Total 9.00', '9.00', undefined],
  // An amount without its currency would be claimed in the office's.
  ['GST $1.00\nTotal $11.00', undefined, undefined],
  ['Totalt 120,00 kr', undefined, undefined],
])('%j is %s %s', (text, amount, currency) => {
  const facts = readReceipt(text, TODAY, 'PLN');
  expect([facts.amount, facts.currency]).toEqual([amount, currency]);
});

test.each([
  ['Rechnungsdatum: 3. März 2026', '2026-03-03'],
  ['Date 12-Jan-26', '2026-01-12'],
  ['Wystawiono 7 lutego 2026', '2026-02-07'],
  ['02/03/2026\nTotal £4.00', '2026-03-02'],
  ['02/03/2026\nTotal $4.00', undefined],
])('the date of %j is %s', (text, date) => {
  expect(readReceipt(text).date).toBe(date);
});

test('OCR is believed if the arithmetic holds, or if its readings agree', () => {
  expect(readByOcr('TOTAL 12. 5O\nCASH 20.00\nCHANGE 7.50').amount).toBe('12.50');
  expect(readByOcr('TOTAL 12.50').amount).toBeUndefined();
  expect(readByOcr('TOTAL 12.50', 'TOTAL 12.50').amount).toBe('12.50');
  expect(readByOcr('TOTAL 12.50', 'TOTAL 12.58', 'TOTAL 12.50').amount).toBeUndefined();
  expect(readByOcr('Tea 3.20\nTOTAL 320', 'Tea 3.20\nTOTAL 320').amount).toBeUndefined();
});
