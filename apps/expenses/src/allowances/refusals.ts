import { defineRefusals } from '@atrium/mcp-kit';
import { messages as policyMessages } from '../policy/messages.js';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  allowanceNotFound: {
    code: 'allowance_not_found',
    status: 404,
    reason: {
      en: 'There is no such allowance.',
      zh: '没有这条补贴标准。',
      pl: 'Nie ma takiej stawki.',
    },
    nextStep: policyMessages.reload,
  },
  tooManyDays: {
    code: 'too_many_days',
    reason: {
      en: 'One claim covers at most {most} days.',
      zh: '一张报销单最多涵盖 {most} 天。',
      pl: 'Jeden wniosek obejmuje najwyżej {most} dni.',
    },
    nextStep: messages.checkOrSplit,
  },
  noAllowance: {
    code: 'no_allowance',
    reason: {
      en: 'No rate for “{kind}” in {currency} was in force on {date}.',
      zh: '{date} 没有以 {currency} 计的“{kind}”标准。',
      pl: 'Na dzień {date} nie ustalono stawki „{kind}” w {currency}.',
    },
    nextStep: {
      en: 'Ask finance to set one.',
      zh: '请联系财务设置。',
      pl: 'Poproś dział finansów o jej ustalenie.',
    },
  },
});
