import { defineMessages } from '@atrium/messages';

export const refusals = defineMessages({
  unknownType: {
    en: 'There is no type of leave called “{given}”.',
    zh: '没有“{given}”这种假期。',
    pl: 'Nie ma rodzaju urlopu o nazwie „{given}”.',
  },
  knownTypes: { en: 'The types are: {types}.', zh: '可选类型：{types}。', pl: 'Dostępne rodzaje: {types}.' },
  checkDates: { en: 'Check the dates.', zh: '请核对日期。', pl: 'Sprawdź daty.' },
  checkDatesOrAskHr: {
    en: 'Check the dates, or ask HR.',
    zh: '请核对日期，或联系人事部门。',
    pl: 'Sprawdź daty albo skontaktuj się z kadrami.',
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
    en: '{date} is outside the period of employment.',
    zh: '{date}不在在职期间内。',
    pl: 'Ten dzień wypada poza okresem zatrudnienia: {date}.',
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
  notFound: {
    en: 'There is no such leave request that you may act on.',
    zh: '没有找到你可以处理的这条请假申请。',
    pl: 'Nie ma takiego wniosku urlopowego, którym możesz się zająć.',
  },
  pickFromList: {
    en: 'Open the list of requests, and pick one there.',
    zh: '请打开申请列表，从中选择。',
    pl: 'Otwórz listę wniosków i wybierz jeden z nich.',
  },
  alreadyDecided: {
    en: 'This request has already been settled. Its status is “{status}”.',
    zh: '这条申请已经处理过了，状态为“{status}”。',
    pl: 'Ten wniosek został już rozpatrzony. Jego status to „{status}”.',
  },
  alreadyTaken: {
    en: 'This leave has already begun, and the days that you have taken stay as they are.',
    zh: '这段假期已经开始，已休的日期不能自行更改。',
    pl: 'Ten urlop już się zaczął, a wykorzystanych dni nie możesz zmienić samodzielnie.',
  },
  shortenOrAsk: {
    en: 'You can end it earlier, or make a new request for more days. Your manager or HR can cancel it.',
    zh: '你可以提前结束假期，或另行申请更多天数；上级或人事部门可以撤销它。',
    pl: 'Możesz go skrócić albo złożyć nowy wniosek na kolejne dni. Anulować go mogą przełożony lub kadry.',
  },
  ownRequest: {
    en: 'Nobody decides their own leave.',
    zh: '不能审批自己的假期。',
    pl: 'Nie można decydować o własnym urlopie.',
  },
  someoneElseDecides: {
    en: 'Your manager or another HR admin decides your requests.',
    zh: '你的申请由上级或另一位人事管理员审批。',
    pl: 'Twoje wnioski rozpatruje przełożony albo inna osoba z kadr.',
  },
  sameAsBefore: {
    en: 'That would leave the request as it is.',
    zh: '这样申请不会有任何变化。',
    pl: 'Wniosek pozostałby bez zmian.',
  },
  sayWhatChanges: {
    en: 'Give the new dates, type or note.',
    zh: '请提供新的日期、类型或备注。',
    pl: 'Podaj nowy termin, rodzaj urlopu lub uwagi.',
  },
  noBalance: {
    en: '{type} has no limit, so it has no balance.',
    zh: '{type}不限额度，因此没有余额。',
    pl: '{type} nie ma limitu, więc nie ma też salda.',
  },
  addAllowance: {
    en: 'Pick another type, or give this one an allowance first.',
    zh: '请选择其他类型，或先为该类型设置额度。',
    pl: 'Wybierz inny rodzaj albo najpierw ustal wymiar tego urlopu.',
  },
  yearOutOfReach: {
    en: 'Only last year, this year and next year can be adjusted.',
    zh: '只能调整去年、今年和明年的余额。',
    pl: 'Skorygować można tylko rok ubiegły, bieżący i przyszły.',
  },
  checkYear: { en: 'Check the year.', zh: '请核对年份。', pl: 'Sprawdź rok.' },
  wouldOverdraw: {
    en: 'That would overdraw {year} by {days}.',
    zh: '这会使 {year} 年的余额透支 {days}。',
    pl: 'Saldo za {year} r. spadłoby poniżej zera o {days}.',
  },
  takeFewer: {
    en: 'Take away fewer days, or cancel some leave first.',
    zh: '请少扣一些天数，或先撤销部分假期。',
    pl: 'Odejmij mniej dni albo najpierw anuluj część urlopu.',
  },
  askForFewer: {
    en: 'Ask for fewer days, or for another type of leave.',
    zh: '请减少天数，或改用其他假期类型。',
    pl: 'Skróć urlop albo wybierz inny jego rodzaj.',
  },
});
