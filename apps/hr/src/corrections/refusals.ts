import { defineRefusals } from '@atrium/mcp-kit';
import { messages as peopleMessages } from '../people/messages.js';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  inFuture: {
    code: 'in_the_future',
    reason: {
      en: 'That time on {date} has not come yet.',
      zh: '{date}的这个时间还没有到。',
      pl: 'Ta godzina ({date}) jeszcze nie nadeszła.',
    },
    nextStep: {
      en: 'Only time that has passed can be corrected.',
      zh: '只能更正已经过去的时间。',
      pl: 'Korygować można tylko czas, który już minął.',
    },
  },
  unchanged: {
    code: 'nothing_to_correct',
    reason: {
      en: 'The record for {date} already says that.',
      zh: '{date}的记录已经是这样了。',
      pl: 'Zapis za {date} już tak wygląda.',
    },
    nextStep: peopleMessages.nothingToDo,
  },
  notInDay: {
    code: 'outside_the_day',
    reason: {
      en: '{time} is not part of the working day of {date}.',
      zh: '{time} 不属于{date}这个工作日。',
      pl: 'Godzina {time} nie należy do dnia pracy {date}.',
    },
    nextStep: messages.giveTimes,
  },
  endBeforeStart: {
    code: 'end_before_start',
    reason: {
      en: 'The finish, {time}, is not after the start, {start}.',
      zh: '下班时间（{time}）必须晚于上班时间（{start}）。',
      pl: 'Koniec ({time}) musi być później niż początek ({start}).',
    },
    nextStep: messages.giveTimes,
  },
  timeMissing: {
    code: 'missing_arguments',
    status: 400,
    reason: {
      en: 'The day needs the time at which work {missing, select, clockIn {started} other {finished}}.',
      zh: '还需要当天的{missing, select, clockIn {上班} other {下班}}时间。',
      pl: 'Brakuje godziny {missing, select, clockIn {rozpoczęcia} other {zakończenia}} pracy.',
    },
    nextStep: messages.giveTimes,
  },
  ownRequest: {
    code: 'own_request',
    status: 403,
    reason: {
      en: 'Nobody approves a correction of their own attendance.',
      zh: '不能批准自己的补卡。',
      pl: 'Nie można zatwierdzić korekty własnej obecności.',
    },
    nextStep: {
      en: 'Your manager or another HR admin decides your request.',
      zh: '你的申请由上级或其他人事管理员审批。',
      pl: 'Twój wniosek rozpatruje przełożony albo inna osoba z kadr.',
    },
  },
  alreadyDecided: {
    code: 'already_decided',
    status: 409,
    reason: messages.outcome,
    nextStep: { en: 'Open the list again.', zh: '请重新打开列表。', pl: 'Otwórz listę ponownie.' },
  },
  tooOld: {
    code: 'too_old',
    reason: {
      en: 'Corrections can go back {days} days.',
      zh: '只能申请 {days} 天内的补卡。',
      pl: 'O korektę można prosić do {days} dni wstecz.',
    },
    nextStep: { en: 'Ask HR to correct it.', zh: '请联系人事部门更正。', pl: 'Poproś kadry o poprawkę.' },
  },
});
