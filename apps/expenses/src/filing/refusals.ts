import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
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
  tooManyDecimals: {
    code: 'too_many_decimals',
    reason: {
      en: 'Amounts in {currency} have {digits, plural, =0 {no decimals} other {at most # decimals}}, so {amount} is not possible.',
      zh: '{currency} 金额{digits, plural, =0 {没有小数} other {最多有 # 位小数}}，不能是 {amount}。',
      pl: 'Kwoty w {currency} {digits, plural, =0 {nie mają części ułamkowej} other {mają najwyżej # miejsca po przecinku}}, więc {amount} nie jest poprawną kwotą.',
    },
    nextStep: {
      en: 'Check the amount on the receipt.',
      zh: '请核对票据上的金额。',
      pl: 'Sprawdź kwotę na rachunku.',
    },
  },
  too_old: { code: 'too_old', reason: messages.broken, nextStep: messages.mend },
  over_cap: { code: 'over_cap', reason: messages.broken, nextStep: messages.mend },
  receipt_required: { code: 'receipt_required', reason: messages.broken, nextStep: messages.mend },
  unknownProject: {
    code: 'unknown_project',
    reason: messages.unknownProject,
    nextStep: {
      en: 'Leave the project out, or choose from {names}.',
      zh: '请不填项目，或从以下项目中选择：{names}。',
      pl: 'Pomiń projekt albo wybierz jeden z tych: {names}.',
    },
  },
  noProjects: {
    code: 'unknown_project',
    reason: messages.unknownProject,
    nextStep: { en: 'Leave the project out.', zh: '请不要填写项目。', pl: 'Pomiń projekt.' },
  },
});
