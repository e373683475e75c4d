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
  endBeforeStart: {
    code: 'end_before_start',
    reason: {
      en: 'The last day is before the first.',
      zh: '结束日期早于开始日期。',
      pl: 'Ostatni dzień jest wcześniejszy niż pierwszy.',
    },
    nextStep: messages.correctDates,
  },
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
  heldClaims: {
    code: 'held_claims',
    status: 409,
    reason: messages.held,
    nextStep: messages.clearFirst,
  },
  unknownCurrency: {
    code: 'unknown_currency',
    reason: {
      en: '{currency} is not a currency.',
      zh: '{currency} 不是有效的币种。',
      pl: '{currency} nie jest kodem waluty.',
    },
    nextStep: {
      en: 'Use its ISO 4217 code, such as EUR, PLN or CNY.',
      zh: '请使用 ISO 4217 代码，如 CNY、USD 或 EUR。',
      pl: 'Podaj kod ISO 4217, np. PLN, EUR lub USD.',
    },
  },
  inTheFuture: {
    code: 'in_the_future',
    reason: {
      en: '{date} is in the future.',
      zh: '{date} 还没有到。',
      pl: 'Ten dzień ({date}) jeszcze nie nadszedł.',
    },
    nextStep: {
      en: 'Give the day on which you paid, or claim it afterwards.',
      zh: '请填写实际付款的日期，或在付款后再报销。',
      pl: 'Podaj dzień zapłaty albo rozlicz wydatek po jego poniesieniu.',
    },
  },
  unknownCategory: {
    code: 'unknown_category',
    reason: {
      en: 'There is no category called “{name}”.',
      zh: '没有名为“{name}”的类别。',
      pl: 'Nie ma kategorii „{name}”.',
    },
    nextStep: messages.chooseFrom,
  },
  unknownStatus: {
    code: 'unknown_status',
    reason: {
      en: 'There is no status called “{name}”.',
      zh: '没有名为“{name}”的状态。',
      pl: 'Nie ma statusu „{name}”.',
    },
    nextStep: messages.chooseFrom,
  },
});
