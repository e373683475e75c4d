import { extractText } from 'unpdf';
import { payslipPdf } from './payslip-pdf.js';

test.each([
  ['pl', 'Łucja Żółć-Gęślańska', 'Pasek płacowy'],
  ['zh', '欧阳喆堃', '实发工资'],
  ['en', 'Paweł 王小沪', 'Net pay'],
] as const)('a PDF in %s shows %s, and runs on to a second page', async (locale, name, words) => {
  const lines = Array.from({ length: 40 }, (_, index) => ({
    kind: 'earning' as const,
    label: `Dodatek ${index}`,
    amount: '1.00',
  }));
  const employee = { id: '', name, staffNumber: '00101' };
  const payslip = {
    id: '',
    employee,
    month: '2026-02',
    version: 1,
    paidOn: null,
    currency: 'PLN',
    gross: '40.00',
    net: '40.00',
    lines,
  };
  const pdf = await payslipPdf({ ...payslip, status: 'published' }, locale);
  const { text, totalPages } = await extractText(new Uint8Array(pdf), { mergePages: true });
  expect(totalPages).toBe(2);
  for (const part of [name, words, 'Dodatek 39']) expect(text).toContain(part);
});
