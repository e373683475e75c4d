import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  hoursHoldAlready: {
    code: 'nothing_to_change',
    reason: {
      en: 'These hours already hold on {date}.',
      zh: '这些工作时间在{date}已经生效。',
      pl: 'Te godziny obowiązują już w dniu {date}.',
    },
    nextStep: {
      en: 'To have them begin later, save the old hours from the wrong date, and then these from the right one.',
      zh: '如需推迟生效，请先从错误的日期起保存原来的时间，再从正确的日期起保存新时间。',
      pl: 'Aby zaczęły się później, zapisz dawne godziny od błędnej daty, a potem nowe od właściwej.',
    },
  },
  noHours: {
    code: 'invalid_hours',
    reason: {
      en: 'No day has any hours.',
      zh: '没有任何一天填写了工作时间。',
      pl: 'Żaden dzień nie ma godzin pracy.',
    },
    nextStep: messages.hoursHint,
  },
  overlap: {
    code: 'invalid_hours',
    reason: {
      en: '{day}: the shift runs into the next day’s.',
      zh: '{day}的班次与次日的班次重叠。',
      pl: '{day}: zmiana zachodzi na zmianę z następnego dnia.',
    },
    nextStep: messages.hoursHint,
  },
  badHours: {
    code: 'invalid_hours',
    reason: {
      en: '{day}: “{hours}” is not a start and an end.',
      zh: '{day}：“{hours}”不是有效的起止时间。',
      pl: '{day}: „{hours}” to nie początek i koniec pracy.',
    },
    nextStep: messages.hoursHint,
  },
  partsOverlap: {
    code: 'invalid_hours',
    reason: {
      en: '{day}: the parts of “{hours}” overlap or are out of order.',
      zh: '{day}：“{hours}”中的时段重叠或顺序不对。',
      pl: '{day}: części „{hours}” nakładają się albo są w złej kolejności.',
    },
    nextStep: messages.hoursHint,
  },
});
