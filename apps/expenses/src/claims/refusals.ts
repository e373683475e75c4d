import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  claimNotFound: {
    code: 'claim_not_found',
    status: 404,
    reason: { en: 'There is no such claim.', zh: '没有这张报销单。', pl: 'Nie ma takiego wniosku.' },
    nextStep: {
      en: 'Pick it from the list of claims.',
      zh: '请从报销单列表中选择。',
      pl: 'Wybierz go z listy wniosków.',
    },
  },
  wrongStatus: {
    code: 'wrong_status',
    status: 409,
    reason: {
      en: 'That cannot be done to a claim whose status is “{status}”.',
      zh: '报销单的状态是“{status}”，无法执行此操作。',
      pl: 'Nie można tego zrobić z wnioskiem o statusie „{status}”.',
    },
    nextStep: {
      en: 'Open the claim to see its history.',
      zh: '请打开报销单查看处理记录。',
      pl: 'Otwórz wniosek, aby zobaczyć jego historię.',
    },
  },
  calculatedClaim: {
    code: 'calculated_claim',
    reason: {
      en: 'The amount, date and category of mileage or a per diem cannot be changed.',
      zh: '里程补贴和出差补贴的金额、日期和类别不能修改。',
      pl: 'W kilometrówce ani diecie nie można zmienić kwoty, daty ani kategorii.',
    },
    nextStep: {
      en: 'Withdraw the claim and make a new one.',
      zh: '请撤回后重新申请。',
      pl: 'Wycofaj wniosek i złóż nowy.',
    },
  },
  endBeforeStart: {
    code: 'end_before_start',
    reason: {
      en: 'The last day is before the first.',
      zh: '结束日期早于开始日期。',
      pl: 'Ostatni dzień jest wcześniejszy niż pierwszy.',
    },
    nextStep: messages.correctDates,
  },
});
