import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  endBeforeStart: {
    code: 'end_before_start',
    reason: messages.endBeforeStart,
    nextStep: messages.checkDates,
  },
  tooLong: {
    code: 'period_too_long',
    reason: {
      en: 'That is more than {days} days at once.',
      zh: '一次不能超过 {days} 天。',
      pl: 'To więcej niż {days} dni naraz.',
    },
    nextStep: messages.checkDates,
  },
  nameTaken: {
    code: 'name_taken',
    status: 409,
    reason: messages.nameTaken,
    nextStep: {
      en: 'Choose another name, or edit the existing one.',
      zh: '请换一个名称，或编辑已有的那一项。',
      pl: 'Wybierz inną nazwę albo edytuj istniejącą pozycję.',
    },
  },
});
