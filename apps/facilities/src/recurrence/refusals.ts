import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  badPart: {
    code: 'invalid_repeat',
    reason: {
      en: 'The repeat rule cannot be used because of “{part}”.',
      zh: '重复规则中的“{part}”无法使用。',
      pl: 'Reguły powtarzania nie można użyć z powodu „{part}”.',
    },
    nextStep: messages.ruleExample,
  },
  endless: {
    code: 'endless_series',
    reason: {
      en: 'A series must have an end.',
      zh: '重复预订必须有结束时间。',
      pl: 'Seria musi mieć koniec.',
    },
    nextStep: messages.giveEnd,
  },
  noDates: { code: 'empty_series', reason: messages.noDates, nextStep: messages.ruleExample },
  allSkipped: { code: 'empty_series', reason: messages.noDates, nextStep: messages.checkSkipped },
  notInSeries: {
    code: 'not_in_series',
    reason: {
      en: '{date} is not one of the dates to be booked.',
      zh: '{date} 不在要预订的日期之中。',
      pl: 'Wśród rezerwowanych terminów nie ma dnia {date}.',
    },
    nextStep: messages.checkSkipped,
  },
  datesOverlap: {
    code: 'dates_overlap',
    reason: {
      en: 'The dates of this series would overlap each other.',
      zh: '这组重复预订的时间会相互重叠。',
      pl: 'Terminy tej serii nakładałyby się na siebie.',
    },
    nextStep: { en: 'Make the booking shorter.', zh: '请缩短预订时长。', pl: 'Skróć rezerwację.' },
  },
});
