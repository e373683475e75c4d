import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  nameTaken: {
    code: 'leave_type_exists',
    status: 409,
    reason: {
      en: '“{name}” already means {type}.',
      zh: '“{name}”已用于{type}。',
      pl: '„{name}” oznacza już: {type}.',
    },
    nextStep: {
      en: 'Edit that type, or pick another name.',
      zh: '请编辑该类型，或换一个名称。',
      pl: 'Edytuj tamten rodzaj albo wybierz inną nazwę.',
    },
  },
  yearClosed: {
    code: 'year_closed',
    reason: {
      en: 'The allowances of earlier years stay as they were.',
      zh: '往年的额度不能更改。',
      pl: 'Wymiarów z minionych lat nie można zmieniać.',
    },
    nextStep: {
      en: 'Set a new allowance from this year on, or adjust single balances.',
      zh: '请设置从今年起的新额度，或单独调整个人余额。',
      pl: 'Ustal nowy wymiar od bieżącego roku albo skoryguj poszczególne salda.',
    },
  },
  noAllowance: {
    code: 'allowance_not_found',
    status: 404,
    reason: { en: 'There is no such allowance.', zh: '没有这条额度。', pl: 'Nie ma takiego wymiaru.' },
    nextStep: { en: 'Open the list again.', zh: '请重新打开列表。', pl: 'Otwórz listę ponownie.' },
  },
});
