import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  holidays: { en: 'Holidays', zh: '节假日', pl: 'Święta i dni wolne' },
  files: {
    en: 'An .ics calendar or a table of dates, with days off and make-up working days. They become the office’s own days. Observances and other regions’ holidays are left out.',
    zh: '.ics 日历或日期表格，可包含休息日和调休上班日。它们将成为该办公地点自己的日历条目；纪念日和其他地区的节假日不会导入。',
    pl: 'Kalendarz .ics albo tabela dat z dniami wolnymi i odpracowywanymi. Staną się własnymi dniami biura. Obchody i święta innych regionów są pomijane.',
  },
  working: { en: 'Working day', zh: '是否上班', pl: 'Dzień roboczy' },
  off: { en: 'Day off', zh: '是否休息', pl: 'Dzień wolny' },
  whichOffice: {
    en: 'Which office are these days for?',
    zh: '这些日期适用于哪个办公地点？',
    pl: 'Którego biura dotyczą te dni?',
  },
  contradicts: {
    en: 'Line {line} says otherwise about {date}.',
    zh: '第 {line} 行对{date}的安排与此不同。',
    pl: 'Wiersz {line} mówi co innego o dniu {date}.',
  },
  brokenCalendar: {
    en: 'The calendar is damaged or incomplete, and cannot be read.',
    zh: '日历文件已损坏或不完整，无法读取。',
    pl: 'Kalendarz jest uszkodzony lub niepełny i nie da się go odczytać.',
  },
  tooManyDays: {
    en: 'The calendar has more than {limit, number} entries.',
    zh: '日历条目超过 {limit, number} 条。',
    pl: 'Kalendarz ma ponad {limit, number} wpisów.',
  },
  exportAgain: {
    en: 'Export it again, with holidays only.',
    zh: '请只保留节假日并重新导出。',
    pl: 'Wyeksportuj go ponownie, tylko z dniami wolnymi.',
  },
  brokenEvent: {
    en: 'The event has no real date.',
    zh: '该日程没有有效的日期。',
    pl: 'Wydarzenie nie ma prawidłowej daty.',
  },
  region: { en: 'Region', zh: '适用地区', pl: 'Region' },
  country: { en: 'Country', zh: '国家', pl: 'Kraj' },
  holidayType: { en: 'Holiday type', zh: '节假日类型', pl: 'Rodzaj święta' },
  category: { en: 'Category', zh: '分类', pl: 'Kategoria' },
  note: { en: 'Notes', zh: '备注', pl: 'Uwagi' },
  allDay: { en: 'All day', zh: '全天', pl: 'Cały dzień' },
  endTime: { en: 'End time', zh: '结束时间', pl: 'Godzina zakończenia' },
  observance: {
    en: '{office}: left out, because they are not days off: {names}.',
    zh: '{office}：以下条目不是休息日，未导入：{names}。',
    pl: '{office}: pominięto, bo nie są dniami wolnymi: {names}.',
  },
  elsewhere: {
    en: '{office}: left out, because they are holidays in other regions than the office’s ({region}): {names}.',
    zh: '{office}：以下是其他地区的节假日，不适用于该办公地点所在地区（{region}），未导入：{names}。',
    pl: '{office}: pominięto, bo są świętami w innych regionach niż region biura ({region}): {names}.',
  },
  partOfDay: {
    en: '{office}: left out, because they take only part of a day: {names}.',
    zh: '{office}：以下条目不是全天，未导入：{names}。',
    pl: '{office}: pominięto, bo nie trwają całego dnia: {names}.',
  },
  cancelled: {
    en: '{office}: left out, because they are cancelled: {names}.',
    zh: '{office}：以下条目已取消，未导入：{names}。',
    pl: '{office}: pominięto, bo zostały odwołane: {names}.',
  },
  notPublic: {
    en: '{office}: left out, because they are not public holidays there, and the file does not call them days off: {names}.',
    zh: '{office}：以下条目不是当地的法定节假日，文件也未注明放假，未导入：{names}。',
    pl: '{office}: pominięto, bo nie są tam świętami ustawowymi, a plik nie nazywa ich dniami wolnymi: {names}.',
  },
  andMore: {
    en: '{names}, and {count, number} more',
    zh: '{names}，另有 {count, number} 项',
    pl: '{names} oraz inne ({count, number})',
  },
  areTheyOff: {
    en: 'These are not public holidays of {office}, and the file does not make clear that they are days off there: {names}. Are they?',
    zh: '以下条目不是{office}的法定节假日，文件也未明确当地是否放假：{names}。这些日期放假吗？',
    pl: 'To nie są święta ustawowe biura {office}, a z pliku nie wynika, czy są tam dniami wolnymi: {names}. Czy są?',
  },
  leaveThemOut: { en: 'No, leave them out', zh: '不放假，不导入', pl: 'Nie, pomiń je' },
  takeThem: { en: 'Yes, they are days off', zh: '是，全部放假', pl: 'Tak, to dni wolne' },
  unusualYear: {
    en: '{office} has {count, plural, one {# day} other {# days}} off from Monday to Friday in {year}, which is unusual. Check the calendar.',
    zh: '{office}在 {year} 年的周一至周五共有 {count} 天放假，天数异常，请核对日历。',
    pl: '{office}: liczba dni wolnych od poniedziałku do piątku w roku {year} wynosi {count}, co jest nietypowe. Sprawdź kalendarz.',
  },
  nothingToWithdraw: {
    en: 'No day rests on this import alone. Days that were set by hand, by another file or before imports could be withdrawn are removed on the calendar’s page.',
    zh: '没有仅来自此次导入的日期。手动设置的、来自其他文件的，或在支持撤回之前导入的日期，请在日历页面删除。',
    pl: 'Żaden dzień nie pochodzi wyłącznie z tego importu. Dni ustawione ręcznie, z innego pliku lub z czasu, gdy importów nie można było wycofać, usuwa się na stronie kalendarza.',
  },
  replaces: {
    en: '{day}, in place of {name} ({kind})',
    zh: '{day}，取代{name}（{kind}）',
    pl: '{day}, zamiast: {name} ({kind})',
  },
  oddRule: {
    en: 'The event repeats in a way that a holiday does not.',
    zh: '该日程的重复规则不适用于节假日。',
    pl: 'Wydarzenie powtarza się w sposób nietypowy dla dnia wolnego.',
  },
  summary: { en: '{date}: {name} ({kind})', zh: '{date}：{name}（{kind}）', pl: '{date}: {name} ({kind})' },
});
