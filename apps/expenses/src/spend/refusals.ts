import { defineRefusals } from '@atrium/mcp-kit';
import { messages as claimMessages } from '../claims/messages.js';

export const refuse = defineRefusals({
  rangeTooLong: {
    code: 'range_too_long',
    reason: {
      en: 'A report covers at most {years} years.',
      zh: '一份统计最多涵盖 {years} 年。',
      pl: 'Raport obejmuje najwyżej {years} lat.',
    },
    nextStep: claimMessages.correctDates,
  },
});
