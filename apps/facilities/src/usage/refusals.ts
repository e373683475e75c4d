import { defineRefusals } from '@atrium/mcp-kit';
import { messages as roomMessages } from '../rooms/messages.js';

export const refuse = defineRefusals({
  rangeTooLong: {
    code: 'range_too_long',
    reason: {
      en: 'At most {days} days can be shown at once.',
      zh: '一次最多显示 {days} 天。',
      pl: 'Naraz można pokazać najwyżej {days} dni.',
    },
    nextStep: roomMessages.correctDates,
  },
});
