import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  title: { en: 'Payslip', zh: '工资条', pl: 'Pasek płacowy' },
  month: { en: 'Month', zh: '月份', pl: 'Miesiąc' },
  cardTitle: { en: 'Payslip, {month}', zh: '{month}工资条', pl: 'Pasek płacowy: {month}' },
  shown: {
    en: 'Here is {whose, select, own {your payslip} other {the payslip of {name}}} for {month}.',
    zh: '这是{whose, select, own {你} other {{name}}}{month}的工资条。',
    pl: '{whose, select, own {Oto Twój} other {{name} –}} pasek płacowy za {month}.',
  },
  paidTo: { en: '{name} · paid {date}', zh: '{name} · 发薪日 {date}', pl: '{name} · wypłata: {date}' },
  gross: { en: 'Gross pay', zh: '应发工资', pl: 'Brutto' },
  net: { en: 'Net pay', zh: '实发工资', pl: 'Netto' },
  item: { en: 'Item', zh: '项目', pl: 'Składnik' },
  amount: { en: 'Amount', zh: '金额', pl: 'Kwota' },
  corrected: {
    en: 'This is a corrected payslip.',
    zh: '这是更正后的工资条。',
    pl: 'To jest pasek po korekcie.',
  },
  noneYet: {
    en: 'No payslip has been published yet.',
    zh: '还没有已发布的工资条。',
    pl: 'Nie opublikowano jeszcze żadnego paska płacowego.',
  },
  askHr: {
    en: 'Ask HR when to expect one.',
    zh: '发布时间请咨询人事部门。',
    pl: 'Zapytaj w kadrach, kiedy się pojawi.',
  },
  noneFor: {
    en: 'There is no published payslip for {month}.',
    zh: '{month}没有已发布的工资条。',
    pl: 'Nie ma opublikowanego paska płacowego za {month}.',
  },
  latestIs: {
    en: 'The latest is for {month}.',
    zh: '最近一期是{month}。',
    pl: 'Najnowszy jest za {month}.',
  },
});
