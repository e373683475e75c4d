import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  files: {
    en: 'The European Central Bank’s zip, CSV or XML, or a table with a date, two currencies and their rate.',
    zh: '欧洲央行的 zip、CSV 或 XML 文件，或包含日期、两种货币及汇率的表格。',
    pl: 'Plik zip, CSV lub XML Europejskiego Banku Centralnego albo tabela z datą, dwiema walutami i kursem.',
  },
  date: { en: 'Date', zh: '日期', pl: 'Data' },
  base: { en: 'Base currency', zh: '基准币种', pl: 'Waluta bazowa' },
  quote: { en: 'Quote currency', zh: '计价币种', pl: 'Waluta kwotowana' },
  rate: { en: 'Rate', zh: '汇率', pl: 'Kurs' },
  inCurrency: { en: 'The rate in one currency', zh: '某一币种的汇率', pl: 'Kurs w jednej walucie' },
  perEuro: {
    en: 'The file names no base currency, so each rate was read as the price of one euro, as the ECB gives it.',
    zh: '文件未注明基准币种，已按欧洲央行的惯例将各汇率视为 1 欧元的价格。',
    pl: 'Plik nie podaje waluty bazowej, więc każdy kurs odczytano jako cenę jednego euro, tak jak w EBC.',
  },
  noRate: {
    en: 'The row needs a currency and its rate.',
    zh: '这一行需要有币种及其汇率。',
    pl: 'Wiersz musi mieć walutę i jej kurs.',
  },
  notACurrency: {
    en: '“{code}” is not a currency’s code.',
    zh: '“{code}”不是货币代码。',
    pl: '„{code}” nie jest kodem waluty.',
  },
  impossible: {
    en: '{rate} is not a possible price of one {base} in {quote}.',
    zh: '{rate} 不可能是 1 {base} 兑 {quote} 的汇率。',
    pl: '{rate} nie może być ceną jednego {base} w {quote}.',
  },
  contradicts: {
    en: 'Line {line} gives another rate for {base} in {quote} on that day.',
    zh: '第 {line} 行给出了当天 {base} 兑 {quote} 的另一个汇率。',
    pl: 'Wiersz {line} podaje na ten dzień inny kurs {base} w {quote}.',
  },
  brokenEntry: {
    en: 'The entry has no real date, or its rate is not a number.',
    zh: '该条目没有有效的日期，或汇率不是数字。',
    pl: 'Wpis nie ma prawidłowej daty albo jego kurs nie jest liczbą.',
  },
  converted: {
    en: 'Claims that are converted with these rates: {count, number}.',
    zh: '按这些汇率折算的报销单：{count, number} 张。',
    pl: 'Wnioski przeliczone po tych kursach: {count, number}.',
  },
  unpackIt: {
    en: 'Download it again, or unpack it and import the CSV file.',
    zh: '请重新下载，或解压后导入其中的 CSV 文件。',
    pl: 'Pobierz go ponownie albo rozpakuj i zaimportuj plik CSV.',
  },
});
