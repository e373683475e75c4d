import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  rates: { en: 'Exchange rates', zh: '汇率', pl: 'Kursy walut' },
  base: { en: 'One unit of', zh: '基准币种', pl: 'Waluta bazowa' },
  quote: { en: 'Costs, in', zh: '计价币种', pl: 'Waluta kwotowana' },
  addRate: { en: 'Add a rate', zh: '添加汇率', pl: 'Dodaj kurs' },
  saveRate: { en: 'Save an exchange rate', zh: '保存汇率', pl: 'Zapisz kurs waluty' },
  rateCount: {
    en: '{count, plural, =0 {No rates found} one {# rate} other {# rates}}.',
    zh: '共 {count} 条汇率。',
    pl: 'Liczba kursów: {count}.',
  },
  lacking: {
    en: '{count, plural, one {# claim waits} other {# claims wait}} for a rate from {from} to {to}, the earliest on {date}.',
    zh: '有 {count} 张报销单缺少 {from} 兑 {to} 的汇率，最早的是 {date}。',
    pl: 'Wnioski czekające na kurs {from} do {to}: {count}. Najwcześniejsza data: {date}.',
  },
  addPair: { en: 'Add {from} to {to}', zh: '添加 {from} 兑 {to}', pl: 'Dodaj {from} do {to}' },
  saved: {
    en: '{preview, select, true {Save the rate {rate}?} other {Saved the rate {rate}.}}',
    zh: '{preview, select, true {要保存汇率 {rate} 吗？} other {已保存汇率 {rate}。}}',
    pl: '{preview, select, true {Zapisać kurs {rate}?} other {Zapisano kurs {rate}.}}',
  },
  converted: { en: 'Claims that it converts', zh: '因此折算的报销单', pl: 'Przeliczone nim wnioski' },
  replaces: { en: 'Replaces', zh: '原汇率', pl: 'Zastępuje' },
  impossible: {
    en: 'A rate is a number above zero, between two different currencies.',
    zh: '汇率必须大于零，且两种币种不能相同。',
    pl: 'Kurs to liczba większa od zera, dla dwóch różnych walut.',
  },
  correctRate: { en: 'Correct the rate.', zh: '请修改汇率。', pl: 'Popraw kurs.' },
});
