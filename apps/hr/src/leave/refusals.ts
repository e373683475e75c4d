import { defineMessages } from '@atrium/messages';

export const refusals = defineMessages({
  unknownType: {
    en: 'There is no type of leave called “{given}”.',
    zh: '没有“{given}”这种假期。',
    pl: 'Nie ma rodzaju urlopu o nazwie „{given}”.',
  },
  knownTypes: { en: 'The types are: {types}.', zh: '可选类型：{types}。', pl: 'Dostępne rodzaje: {types}.' },
  endBeforeStart: {
    en: 'The last day ({to}) is before the first ({from}).',
    zh: '结束日期（{to}）早于开始日期（{from}）。',
    pl: 'Ostatni dzień ({to}) wypada przed pierwszym ({from}).',
  },
  checkDates: { en: 'Check the dates.', zh: '请核对日期。', pl: 'Sprawdź daty.' },
  checkDatesOrAskHr: {
    en: 'Check the dates, or ask HR.',
    zh: '请核对日期，或联系人事部门。',
    pl: 'Sprawdź daty albo skontaktuj się z kadrami.',
  },
  tooLong: {
    en: 'One request can span at most {days} days.',
    zh: '一次申请最长 {days} 天。',
    pl: 'Jeden wniosek może obejmować najwyżej {days} dni.',
  },
  halfOfRange: {
    en: 'A half day must begin and end on the same date.',
    zh: '半天假的开始和结束必须是同一天。',
    pl: 'Pół dnia urlopu musi zaczynać się i kończyć tego samego dnia.',
  },
  askSeparately: {
    en: 'Ask for whole days and for each half day separately.',
    zh: '请把整天假和每个半天假分开申请。',
    pl: 'Złóż osobne wnioski na całe dni i na każdą połowę dnia.',
  },
  tooOld: {
    en: '{type} can begin no earlier than {earliest}.',
    zh: '{type}最早只能从{earliest}起补请。',
    pl: '{type}: najwcześniejszy możliwy początek to {earliest}.',
  },
  tooFarAhead: {
    en: 'Leave can be asked for up to the end of {year}.',
    zh: '目前最远只能申请到 {year} 年底。',
    pl: 'Urlop można planować najdalej do końca {year} roku.',
  },
  notEmployed: {
    en: '{date} is outside your employment.',
    zh: '{date}不在你的在职期间内。',
    pl: 'Ten dzień wypada poza okresem Twojego zatrudnienia: {date}.',
  },
  noWorkingDays: {
    en: 'You need no leave for {dates}: you are not due at work then.',
    zh: '{dates}是你的休息日或节假日，无需请假。',
    pl: 'W tym terminie ({dates}) i tak masz wolne, więc urlop nie jest potrzebny.',
  },
  pickWorkingDay: {
    en: 'Pick dates that include a working day.',
    zh: '请选择包含工作日的日期。',
    pl: 'Wybierz termin, który obejmuje dzień roboczy.',
  },
  overlaps: {
    en: 'You already have leave, pending or approved, on {date}{others, plural, =0 {} one { and # more of these days} other { and # more of these days}}.',
    zh: '你在{date}{others, plural, =0 {} other {及其后另外 # 天}}已有待批或已批准的假期。',
    pl: 'Masz już urlop lub oczekujący wniosek w tym terminie: {date}{others, plural, =0 {} one { i jeszcze # dzień} other { i jeszcze # dni}}.',
  },
  pickFreeDays: {
    en: 'Ask only for the time that is not yet covered.',
    zh: '请只申请尚未请假的时间。',
    pl: 'Złóż wniosek tylko na czas, którego jeszcze nie obejmuje urlop.',
  },
  notEnough: {
    en: '{type}, {year}: this takes {asked}, and you have {available} available{pending, plural, =0 {} other { after the # pending}}.',
    zh: '{year} 年{type}余额不足：需要 {asked}，可用 {available}{pending, plural, =0 {} other {（已扣除待批的 # 天）}}。',
    pl: '{type}, {year}: wniosek obejmuje {asked}, a do wykorzystania masz {available}{pending, plural, =0 {} other { (po odjęciu oczekujących: #)}}.',
  },
  askForFewer: {
    en: 'Ask for fewer days, or for another type of leave.',
    zh: '请减少天数，或改用其他假期类型。',
    pl: 'Skróć urlop albo wybierz inny jego rodzaj.',
  },
});
