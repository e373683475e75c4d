import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  noDays: {
    code: 'invalid_balance',
    reason: {
      en: 'The row has no number of days.',
      zh: '这一行没有天数。',
      pl: 'W wierszu nie ma liczby dni.',
    },
    nextStep: messages.correctRow,
  },
  badDays: {
    code: 'invalid_balance',
    reason: {
      en: '{days} is not a balance in days, with at most two decimals.',
      zh: '{days} 不是有效的余额天数（最多两位小数）。',
      pl: '{days} nie jest saldem w dniach z najwyżej dwoma miejscami po przecinku.',
    },
    nextStep: messages.correctRow,
  },
  repeated: {
    code: 'invalid_balance',
    reason: {
      en: 'Line {line} already gives this balance.',
      zh: '第 {line} 行已经给出了这项余额。',
      pl: 'To saldo podano już w wierszu {line}.',
    },
    nextStep: messages.correctRow,
  },
});
