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
    en: 'This is version {version}. It replaces an earlier payslip for this month.',
    zh: '这是第 {version} 版，取代本月此前的工资条。',
    pl: 'To jest wersja {version}. Zastępuje wcześniejszy pasek za ten miesiąc.',
  },
  download: { en: 'Download as PDF', zh: '下载 PDF', pl: 'Pobierz PDF' },
  staffNumber: { en: 'Staff number', zh: '工号', pl: 'Numer pracownika' },
  paidOn: { en: 'Paid on', zh: '发薪日', pl: 'Data wypłaty' },
  deductions: { en: 'Deductions', zh: '扣款', pl: 'Potrącenia' },
  draft: { en: 'Draft', zh: '草稿', pl: 'Wersja robocza' },
  published: { en: 'Published', zh: '已发布', pl: 'Opublikowany' },
  withdrawn: { en: 'Withdrawn', zh: '已撤回', pl: 'Wycofany' },

  listTitle: { en: 'Payslips', zh: '我的工资条', pl: 'Paski płacowe' },
  open: { en: 'Open', zh: '查看', pl: 'Otwórz' },

  year: { en: 'Year', zh: '年份', pl: 'Rok' },
  summaryTitle: { en: 'Pay for the year', zh: '年度收入汇总', pl: 'Wynagrodzenie za rok' },
  summaryCard: { en: 'Pay in {year}', zh: '{year} 年收入汇总', pl: 'Wynagrodzenie w {year} r.' },
  summaryShown: {
    en: 'Here are the totals for {year}, from {count, plural, one {# payslip} other {# payslips}}.',
    zh: '这是 {year} 年 {count} 份工资条的合计。',
    pl: 'Oto sumy za {year} r. z {count, plural, one {# paska płacowego} other {# pasków płacowych}}.',
  },
  netByMonth: { en: 'Net pay by month', zh: '每月实发工资', pl: 'Netto według miesięcy' },

  compareTitle: { en: 'Compare payslips', zh: '对比工资条', pl: 'Porównaj paski płacowe' },
  against: { en: 'Compared with', zh: '对比月份', pl: 'W porównaniu z' },
  compareCard: {
    en: '{month} against {against}',
    zh: '{month}与{against}对比',
    pl: 'Porównanie: {month} i {against}',
  },
  compareShown: {
    en: 'Here is the pay for {month} against {against}, line by line.',
    zh: '这是{month}与{against}工资的逐项对比。',
    pl: 'Oto porównanie wynagrodzenia za {month} i {against}, pozycja po pozycji.',
  },
  effect: { en: 'Effect on net pay', zh: '对实发的影响', pl: 'Wpływ na netto' },
  netChange: {
    en: 'Net pay is {way, select, up {{amount} higher} down {{amount} lower} other {the same}}.',
    zh: '实发工资{way, select, up {多了 {amount}} down {少了 {amount}} other {没有变化}}。',
    pl: 'Kwota netto jest {way, select, up {wyższa o {amount}} down {niższa o {amount}} other {taka sama}}.',
  },
  lineChange: {
    en: '{label} {way, select, new {is new: {amount}} gone {is no longer there: it was {amount}} up {rose by {amount}} other {fell by {amount}}}.',
    zh: '{label}{way, select, new {是新增项：{amount}} gone {这次没有，上次为 {amount}} up {增加了 {amount}} other {减少了 {amount}}}。',
    pl: '{label}: {way, select, new {nowa pozycja, {amount}} gone {już nie występuje, było {amount}} up {wzrost o {amount}} other {spadek o {amount}}}.',
  },
  openInstead: {
    en: 'Open the payslip itself, or pick other months.',
    zh: '请直接查看工资条，或选择其他月份。',
    pl: 'Otwórz sam pasek albo wybierz inne miesiące.',
  },

  paydayTitle: { en: 'Payday', zh: '发薪日', pl: 'Dzień wypłaty' },
  lastPayday: { en: 'Last payday', zh: '上次发薪日', pl: 'Ostatnia wypłata' },
  nextPayday: { en: 'Next payday', zh: '下次发薪日', pl: 'Następna wypłata' },
  nextIs: {
    en: 'The next payday is {date}, {days, plural, one {tomorrow} other {in # days}}.',
    zh: '下次发薪日是{date}，还有 {days} 天。',
    pl: 'Następna wypłata: {date}, {days, plural, one {jutro} other {za # dni}}.',
  },
  nextUnknown: {
    en: 'HR has not set the next payday.',
    zh: '人事部门尚未设置下次发薪日。',
    pl: 'Kadry nie ustaliły terminu następnej wypłaty.',
  },
  lastWas: { en: 'The last was {date}.', zh: '上次是{date}。', pl: 'Ostatnia: {date}.' },
  paydayToday: { en: 'Today is payday.', zh: '今天就是发薪日。', pl: 'Dziś jest dzień wypłaty.' },

  noneYet: {
    en: 'No payslip has been published yet.',
    zh: '还没有已发布的工资条。',
    pl: 'Nie opublikowano jeszcze żadnego paska płacowego.',
  },
});
