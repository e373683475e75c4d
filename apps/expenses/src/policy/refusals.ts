import { defineRefusals } from '@atrium/mcp-kit';
import { messages as claimMessages } from '../claims/messages.js';

export const refuse = defineRefusals({
  emptyRule: {
    code: 'empty_rule',
    reason: {
      en: 'The rule sets no limit.',
      zh: '这条规则没有设置任何限额。',
      pl: 'Reguła nie ustala żadnego limitu.',
    },
    nextStep: { en: 'Fill in at least one.', zh: '请至少填写一项。', pl: 'Wypełnij co najmniej jeden.' },
  },
  negativeLimit: {
    code: 'negative_limit',
    reason: { en: 'A limit cannot be negative.', zh: '限额不能为负数。', pl: 'Limit nie może być ujemny.' },
    nextStep: {
      en: 'Use 0 for “always”.',
      zh: '如需“始终适用”，请填 0。',
      pl: 'Wpisz 0, aby obowiązywał zawsze.',
    },
  },
  ruleNotFound: {
    code: 'rule_not_found',
    status: 404,
    reason: { en: 'There is no such rule.', zh: '没有这条规则。', pl: 'Nie ma takiej reguły.' },
    nextStep: claimMessages.reload,
  },
});
