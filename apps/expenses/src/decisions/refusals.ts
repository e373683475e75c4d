import { defineRefusals } from '@atrium/mcp-kit';
import { messages as claimMessages } from '../claims/messages.js';

export const refuse = defineRefusals({
  noRate: {
    code: 'no_rate',
    reason: claimMessages.flagged,
    nextStep: {
      en: 'Add the rate, then approve it.',
      zh: '请先添加汇率再批准。',
      pl: 'Dodaj kurs, a potem zaakceptuj wniosek.',
    },
  },
});
