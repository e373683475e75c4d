import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  withFinance: {
    code: 'with_finance',
    status: 409,
    reason: {
      en: 'The claim is past its manager’s approval, so only finance can decide it now.',
      zh: '这张报销单已通过经理审批，现在只能由财务处理。',
      pl: 'Wniosek ma już akceptację kierownika, więc teraz może go rozpatrzyć tylko dział finansów.',
    },
    nextStep: messages.waitForOther,
  },
  ownRequest: {
    code: 'own_request',
    status: 403,
    reason: {
      en: 'Nobody decides their own claim.',
      zh: '不能审批自己的报销单。',
      pl: 'Nikt nie rozpatruje własnego wniosku.',
    },
    nextStep: messages.waitForOther,
  },
});
