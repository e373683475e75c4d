import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  requestsNotNamed: {
    code: 'requests_not_named',
    status: 400,
    reason: {
      en: 'Name the requests to decide.',
      zh: '请指明要审批的申请。',
      pl: 'Wskaż wnioski do rozpatrzenia.',
    },
    nextStep: messages.openInbox,
  },
});
