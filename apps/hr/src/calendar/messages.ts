import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  holidays: { en: 'Holidays', zh: '节假日', pl: 'Święta i dni wolne' },
  calendars: { en: 'Calendars', zh: '工作日历', pl: 'Kalendarze' },
  calendarOf: { en: '{office}, {year}', zh: '{office}，{year}年', pl: '{office}, {year}' },
  year: { en: 'Year', zh: '年份', pl: 'Rok' },
  kind: { en: 'Kind', zh: '类型', pl: 'Rodzaj' },
  publicHoliday: { en: 'Public holiday', zh: '法定节假日', pl: 'Święto' },
  day_off: { en: 'Company day off', zh: '公司假日', pl: 'Firmowy dzień wolny' },
  make_up: { en: 'Make-up working day', zh: '调休上班', pl: 'Dzień odpracowywany' },
  ordinary: { en: 'Ordinary day', zh: '按平日处理', pl: 'Zwykły dzień' },
  summary: {
    en: '{office} has {off, plural, one {# holiday} other {# holidays}}{makeUp, plural, =0 {} one { and # make-up working day} other { and # make-up working days}} in {year}.',
    zh: '{office}在{year}年有 {off} 天节假日{makeUp, plural, =0 {} other {，另有 # 天调休上班}}。',
    pl: '{office}, rok {year}: {off, plural, one {# dzień wolny} few {# dni wolne} other {# dni wolnych}}{makeUp, plural, =0 {} other { i # do odpracowania}}.',
  },
  next: {
    en: 'The next day off is {name}, on {date}.',
    zh: '下一个节假日是{name}（{date}）。',
    pl: 'Najbliższy dzień wolny: {name}, {date}.',
  },
  addDay: { en: 'Add a company day', zh: '添加公司假日或调休', pl: 'Dodaj dzień firmowy' },
  setDay: { en: 'Set a company day', zh: '设置公司假日或调休', pl: 'Ustaw dzień firmowy' },
  removeDay: { en: 'Remove a company day', zh: '删除公司假日或调休', pl: 'Usuń dzień firmowy' },
  notKept: { en: 'Do not observe', zh: '不执行', pl: 'Nie stosuj' },

  schedules: { en: 'Schedules', zh: '班次', pl: 'Grafiki' },
  addSchedule: { en: 'Add a schedule', zh: '添加班次', pl: 'Dodaj grafik' },
  saveSchedule: { en: 'Save a schedule', zh: '保存班次', pl: 'Zapisz grafik' },
  removeSchedule: { en: 'Remove a schedule', zh: '删除班次', pl: 'Usuń grafik' },
  officeHours: { en: 'Office hours', zh: '标准班', pl: 'Godziny biurowe' },
  hours: { en: 'Hours', zh: '工作时间', pl: 'Godziny pracy' },
  weeklyHours: { en: 'Hours a week', zh: '每周工时', pl: 'Godzin w tygodniu' },
  grace: { en: 'Minutes of grace', zh: '宽限分钟数', pl: 'Tolerancja w minutach' },
  hoursOn: {
    en: '{day} (such as 09:00-17:00 or 09:00-12:00,13:00-18:00)',
    zh: '{day}（如 09:00-17:00 或 09:00-12:00,13:00-18:00）',
    pl: '{day} (np. 09:00-17:00 albo 09:00-12:00,13:00-18:00)',
  },
  newHoursFrom: { en: 'New hours hold from', zh: '新时间生效日期', pl: 'Nowe godziny od' },
  badHours: {
    en: '{day}: “{hours}” is not a start and an end.',
    zh: '{day}：“{hours}”不是有效的起止时间。',
    pl: '{day}: „{hours}” to nie początek i koniec pracy.',
  },
  hoursHoldAlready: {
    en: 'These hours already hold on {date}.',
    zh: '这些工作时间在{date}已经生效。',
    pl: 'Te godziny obowiązują już w dniu {date}.',
  },
  postponeHours: {
    en: 'To have them begin later, save the old hours from the wrong date, and then these from the right one.',
    zh: '如需推迟生效，请先从错误的日期起保存原来的时间，再从正确的日期起保存新时间。',
    pl: 'Aby zaczęły się później, zapisz dawne godziny od błędnej daty, a potem nowe od właściwej.',
  },
  partsOverlap: {
    en: '{day}: the parts of “{hours}” overlap or are out of order.',
    zh: '{day}：“{hours}”中的时段重叠或顺序不对。',
    pl: '{day}: części „{hours}” nakładają się albo są w złej kolejności.',
  },
  noHours: {
    en: 'No day has any hours.',
    zh: '没有任何一天填写了工作时间。',
    pl: 'Żaden dzień nie ma godzin pracy.',
  },
  overlap: {
    en: '{day}: the shift runs into the next day’s.',
    zh: '{day}的班次与次日的班次重叠。',
    pl: '{day}: zmiana zachodzi na zmianę z następnego dnia.',
  },
  hoursHint: {
    en: 'Write 09:00-17:00, 22:00-06:00 for a night, or 09:00-12:00,13:00-18:00 with an unpaid break. Leave a day off empty.',
    zh: '请写成 09:00-17:00，夜班写成 22:00-06:00，含不计薪休息的写成 09:00-12:00,13:00-18:00，休息日留空。',
    pl: 'Wpisz 09:00-17:00, dla nocy 22:00-06:00, a z niepłatną przerwą 09:00-12:00,13:00-18:00. Dzień wolny zostaw pusty.',
  },
});
