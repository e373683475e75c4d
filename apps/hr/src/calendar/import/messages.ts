import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  holidays: { en: 'Holidays', zh: '节假日', pl: 'Święta i dni wolne' },
  files: {
    en: 'An .ics calendar or a table of dates, with days off and make-up working days. They become the office’s own days.',
    zh: '.ics 日历或日期表格，可包含休息日和调休上班日。它们将成为该办公地点自己的日历条目。',
    pl: 'Kalendarz .ics albo tabela dat z dniami wolnymi i odpracowywanymi. Staną się własnymi dniami biura.',
  },
  working: { en: 'Working day', zh: '是否上班', pl: 'Dzień roboczy' },
  off: { en: 'Day off', zh: '是否休息', pl: 'Dzień wolny' },
  whichOffice: {
    en: 'Which office are these days for?',
    zh: '这些日期适用于哪个办公地点？',
    pl: 'Którego biura dotyczą te dni?',
  },
  unknownKind: {
    en: '“{kind}” is neither a day off, a make-up working day nor an ordinary day.',
    zh: '“{kind}”既不是休息日、调休上班日，也不是平日。',
    pl: '„{kind}” nie oznacza dnia wolnego, odpracowywanego ani zwykłego.',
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
  partOfDay: {
    en: 'The event takes only part of a day.',
    zh: '该日程不是全天日程。',
    pl: 'Wydarzenie nie trwa całego dnia.',
  },
  observance: {
    en: 'The calendar marks it as an observance, and not as a day off.',
    zh: '日历将其标为纪念日，而不是休息日。',
    pl: 'Kalendarz oznacza je jako obchody, a nie dzień wolny.',
  },
  oddRule: {
    en: 'The event repeats in a way that a holiday does not.',
    zh: '该日程的重复规则不适用于节假日。',
    pl: 'Wydarzenie powtarza się w sposób nietypowy dla dnia wolnego.',
  },
  summary: { en: '{date}: {name} ({kind})', zh: '{date}：{name}（{kind}）', pl: '{date}: {name} ({kind})' },
});
