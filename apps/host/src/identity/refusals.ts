import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  ownAccount: {
    code: 'own_account',
    status: 403,
    reason: messages.ownAccount,
    nextStep: {
      en: 'Ask another administrator.',
      zh: '请让其他管理员操作。',
      pl: 'Poproś innego administratora.',
    },
  },
});
