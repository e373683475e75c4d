import { defineRefusals } from '@atrium/mcp-kit';
import { messages as claimMessages } from '../claims/messages.js';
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
    nextStep: claimMessages.reload,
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
  impossibleDistance: {
    code: 'impossible_distance',
    reason: {
      en: 'A distance is from {least} to {most}, with at most two decimals.',
      zh: '里程须在 {least} 到 {most} 之间，最多两位小数。',
      pl: 'Dystans musi wynosić od {least} do {most} i mieć najwyżej dwa miejsca po przecinku.',
    },
    nextStep: messages.checkOrSplit,
  },
  daysAlreadyClaimed: {
    code: 'days_already_claimed',
    status: 409,
    reason: {
      en: 'You already have a per diem for {dates}.',
      zh: '你已经申请过 {dates} 的出差补贴。',
      pl: 'Masz już dietę za okres {dates}.',
    },
    nextStep: {
      en: 'Claim only the other days.',
      zh: '请只申请其余日期。',
      pl: 'Rozlicz tylko pozostałe dni.',
    },
  },
});
