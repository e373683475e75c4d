import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  punches: { en: 'Punches', zh: '打卡记录', pl: 'Odbicia' },
  files: {
    en: 'A time clock’s export: a row for each punch, a ZKTeco .dat file, or a daily sheet as DingTalk makes it.',
    zh: '考勤机导出的文件：每次打卡一行、ZKTeco 的 .dat 文件，或钉钉的每日统计表。',
    pl: 'Eksport z rejestratora: wiersz na każde odbicie, plik .dat z ZKTeco albo arkusz dzienny, jak z DingTalk.',
  },
  time: { en: 'Punch time', zh: '打卡时间', pl: 'Czas odbicia' },
  clockIn: { en: 'Clock in', zh: '上班打卡时间', pl: 'Wejście' },
  clockOut: { en: 'Clock out', zh: '下班打卡时间', pl: 'Wyjście' },
  day: { en: 'A day’s punches', zh: '当日打卡', pl: 'Odbicia z danego dnia' },
  month: { en: 'Month', zh: '月份', pl: 'Miesiąc' },
  noTime: { en: 'The row has no time of day.', zh: '这一行没有打卡时间。', pl: 'W wierszu nie ma godziny.' },
  noDate: {
    en: 'The row has a time, but no date.',
    zh: '这一行有时间但没有日期。',
    pl: 'W wierszu jest godzina, ale nie ma daty.',
  },
  noMonth: {
    en: 'The column “{header}” is a day of no known month. Give the month.',
    zh: '无法确定“{header}”列是哪个月的日期，请指定月份。',
    pl: 'Nie wiadomo, którego miesiąca dotyczy kolumna „{header}”. Podaj miesiąc.',
  },
  inFuture: {
    en: '{count, plural, one {# punch lies} other {# punches lie}} in the future. Check the time clock’s date.',
    zh: '有 {count} 条打卡记录的时间在未来，请核对考勤机的日期。',
    pl: 'Odbicia z przyszłą datą: {count}. Sprawdź datę w rejestratorze.',
  },
});
