import { defineRefusals } from '@atrium/mcp-kit';
import { messages as claimMessages } from '../claims/messages.js';

export const refuse = defineRefusals({
  impossibleRate: {
    code: 'impossible_rate',
    reason: {
      en: 'A rate is a number above zero, between two different currencies.',
      zh: '汇率必须大于零，且两种币种不能相同。',
      pl: 'Kurs to liczba większa od zera, dla dwóch różnych walut.',
    },
    nextStep: { en: 'Correct the rate.', zh: '请修改汇率。', pl: 'Popraw kurs.' },
  },
  rateNotFound: {
    code: 'rate_not_found',
    status: 404,
    reason: { en: 'There is no such rate.', zh: '没有这条汇率。', pl: 'Nie ma takiego kursu.' },
    nextStep: claimMessages.reload,
  },
  notWithdrawable: {
    code: 'not_withdrawable',
    status: 409,
    reason: {
      en: 'What this import replaced is not on record: that is kept for {days} days.',
      zh: '没有这次导入所替换内容的记录：此类记录只保留 {days} 天。',
      pl: 'Nie ma zapisu tego, co ten import zastąpił: taki zapis jest przechowywany przez {days} dni.',
    },
    nextStep: {
      en: 'Import the right rates over it, or remove the wrong ones.',
      zh: '请导入正确的汇率覆盖，或删除错误的汇率。',
      pl: 'Zaimportuj właściwe kursy albo usuń błędne.',
    },
  },
});
