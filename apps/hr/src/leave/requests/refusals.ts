import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  notAmongDays: {
    code: 'days_not_in_leave',
    reason: {
      en: 'This leave ({dates}) has no working day on {asked}.',
      zh: '这次请假（{dates}）在{asked}没有工作日。',
      pl: 'Ten urlop ({dates}) nie ma dnia roboczego w terminie {asked}.',
    },
    nextStep: {
      en: 'Choose days within it, or cancel all of it.',
      zh: '请选择这次请假中的日期，或撤销整个申请。',
      pl: 'Wybierz dni z tego urlopu albo anuluj go w całości.',
    },
  },
  alreadyTaken: {
    code: 'leave_already_taken',
    status: 409,
    reason: {
      en: 'This leave has already begun, and the days that you have taken stay as they are.',
      zh: '这段假期已经开始，已休的日期不能自行更改。',
      pl: 'Ten urlop już się zaczął, a wykorzystanych dni nie możesz zmienić samodzielnie.',
    },
    nextStep: {
      en: 'You can end it earlier, or make a new request for more days. Your manager or HR can cancel it.',
      zh: '你可以提前结束假期，或另行申请更多天数；上级或人事部门可以撤销它。',
      pl: 'Możesz go skrócić albo złożyć nowy wniosek na kolejne dni. Anulować go mogą przełożony lub kadry.',
    },
  },
  sameAsBefore: {
    code: 'nothing_to_change',
    reason: {
      en: 'That would leave the request as it is.',
      zh: '这样申请不会有任何变化。',
      pl: 'Wniosek pozostałby bez zmian.',
    },
    nextStep: {
      en: 'Give the new dates, type or note.',
      zh: '请提供新的日期、类型或备注。',
      pl: 'Podaj nowy termin, rodzaj urlopu lub uwagi.',
    },
  },
  notFound: {
    code: 'leave_not_found',
    status: 404,
    reason: {
      en: 'There is no such leave request that you may act on.',
      zh: '没有找到你可以处理的这条请假申请。',
      pl: 'Nie ma takiego wniosku urlopowego, którym możesz się zająć.',
    },
    nextStep: messages.pickFromList,
  },
  ownRequest: {
    code: 'own_request',
    status: 403,
    reason: {
      en: 'Nobody decides their own leave.',
      zh: '不能审批自己的假期。',
      pl: 'Nie można decydować o własnym urlopie.',
    },
    nextStep: {
      en: 'Your manager or another HR admin decides your requests.',
      zh: '你的申请由上级或另一位人事管理员审批。',
      pl: 'Twoje wnioski rozpatruje przełożony albo inna osoba z kadr.',
    },
  },
  alreadyDecided: {
    code: 'leave_already_decided',
    status: 409,
    reason: {
      en: 'This request has already been settled. Its status is “{status}”.',
      zh: '这条申请已经处理过了，状态为“{status}”。',
      pl: 'Ten wniosek został już rozpatrzony. Jego status to „{status}”.',
    },
    nextStep: messages.pickFromList,
  },
  halfOfRange: {
    code: 'half_day_range',
    reason: {
      en: 'A half day must begin and end on the same date.',
      zh: '半天假的开始和结束必须是同一天。',
      pl: 'Pół dnia urlopu musi zaczynać się i kończyć tego samego dnia.',
    },
    nextStep: {
      en: 'Ask for whole days and for each half day separately.',
      zh: '请把整天假和每个半天假分开申请。',
      pl: 'Złóż osobne wnioski na całe dni i na każdą połowę dnia.',
    },
  },
  tooFarAhead: {
    code: 'leave_too_far_ahead',
    reason: {
      en: 'Leave can be asked for up to the end of {year}.',
      zh: '目前最远只能申请到 {year} 年底。',
      pl: 'Urlop można planować najdalej do końca {year} roku.',
    },
    nextStep: { en: 'Check the dates.', zh: '请核对日期。', pl: 'Sprawdź daty.' },
  },
  tooOld: {
    code: 'leave_too_old',
    reason: {
      en: '{type} can begin no earlier than {earliest}.',
      zh: '{type}最早只能从{earliest}起补请。',
      pl: '{type}: najwcześniejszy możliwy początek to {earliest}.',
    },
    nextStep: messages.checkDatesOrAskHr,
  },
  notEmployed: {
    code: 'outside_employment',
    reason: {
      en: '{date} is outside the period of employment.',
      zh: '{date}不在在职期间内。',
      pl: 'Ten dzień wypada poza okresem zatrudnienia: {date}.',
    },
    nextStep: messages.checkDatesOrAskHr,
  },
  noWorkingDays: {
    code: 'no_working_days',
    reason: {
      en: 'You need no leave for {dates}: you are not due at work then.',
      zh: '{dates}是你的休息日或节假日，无需请假。',
      pl: 'W tym terminie ({dates}) i tak masz wolne, więc urlop nie jest potrzebny.',
    },
    nextStep: {
      en: 'Pick dates that include a working day.',
      zh: '请选择包含工作日的日期。',
      pl: 'Wybierz termin, który obejmuje dzień roboczy.',
    },
  },
  overlaps: {
    code: 'leave_overlaps',
    status: 409,
    reason: {
      en: 'You already have leave, pending or approved, on {date}{others, plural, =0 {} one { and # more of these days} other { and # more of these days}}.',
      zh: '你在{date}{others, plural, =0 {} other {及其后另外 # 天}}已有待批或已批准的假期。',
      pl: 'Masz już urlop lub oczekujący wniosek w tym terminie: {date}{others, plural, =0 {} one { i jeszcze # dzień} other { i jeszcze # dni}}.',
    },
    nextStep: {
      en: 'Ask only for the time that is not yet covered.',
      zh: '请只申请尚未请假的时间。',
      pl: 'Złóż wniosek tylko na czas, którego jeszcze nie obejmuje urlop.',
    },
  },
  notEnough: {
    code: 'insufficient_balance',
    reason: {
      en: '{type}, {year}: this takes {asked}, and you have {available} available{pending, plural, =0 {} other { after the # pending}}.',
      zh: '{year} 年{type}余额不足：需要 {asked}，可用 {available}{pending, plural, =0 {} other {（已扣除待批的 # 天）}}。',
      pl: '{type}, {year}: wniosek obejmuje {asked}, a do wykorzystania masz {available}{pending, plural, =0 {} other { (po odjęciu oczekujących: #)}}.',
    },
    nextStep: {
      en: 'Ask for fewer days, or for another type of leave.',
      zh: '请减少天数，或改用其他假期类型。',
      pl: 'Skróć urlop albo wybierz inny jego rodzaj.',
    },
  },
});
