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
  saved: {
    en: '{preview, select, true {Save the rate {rate}?} other {Saved the rate {rate}.}}',
    zh: '{preview, select, true {要保存汇率 {rate} 吗？} other {已保存汇率 {rate}。}}',
    pl: '{preview, select, true {Zapisać kurs {rate}?} other {Zapisano kurs {rate}.}}',
  },
  converted: { en: 'Claims that it converts', zh: '因此折算的报销单', pl: 'Przeliczone nim wnioski' },
  replaces: { en: 'Replaces', zh: '原汇率', pl: 'Zastępuje' },
  removeRate: { en: 'Remove an exchange rate', zh: '删除汇率', pl: 'Usuń kurs waluty' },
  removed: {
    en: '{preview, select, true {Remove the rate {rate}?} other {Removed the rate {rate}.}}',
    zh: '{preview, select, true {要删除汇率 {rate} 吗？} other {已删除汇率 {rate}。}}',
    pl: '{preview, select, true {Usunąć kurs {rate}?} other {Usunięto kurs {rate}.}}',
  },
  jump: {
    en: 'Check this rate: 1 {base} = {rate} on {date} is an unusual jump from {usual} on {usualDate}.{inverted, select, true { The currencies may be the wrong way round.} other {}}',
    zh: '请核对汇率：{date} 的 1 {base} = {rate} 与 {usualDate} 的 {usual} 相差异常大。{inverted, select, true {两种币种可能填反了。} other {}}',
    pl: 'Sprawdź kurs: 1 {base} = {rate} ({date}) to nietypowy skok wobec {usual} ({usualDate}).{inverted, select, true { Być może waluty są zamienione miejscami.} other {}}',
  },
  moreJumps: {
    en: '{count, plural, one {One earlier rate jumps} other {# earlier rates jump}} like this too.',
    zh: '另有 {count} 条更早的汇率也有类似的跳变。',
    pl: 'Wcześniejsze kursy z podobnym skokiem: {count}.',
  },
  notYet: {
    en: 'A rate is dated {date}, which is in the future.',
    zh: '有一条汇率的日期是 {date}，这一天还没有到。',
    pl: 'Kurs ma datę z przyszłości: {date}.',
  },
});
