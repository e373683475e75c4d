import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  notVouchedFor: {
    code: 'not_vouched_for',
    status: 403,
    reason: {
      en: 'Pay, downloads and confidential reports are locked on this sign-in, because it came from a link that an admin has seen.',
      zh: '此次登录来自管理员见过的链接，因此薪资、下载和保密报告已锁定。',
      pl: 'Płace, pobieranie plików i poufne zgłoszenia są zablokowane, bo to logowanie pochodzi z linku, który widział administrator.',
    },
    nextStep: {
      en: 'Open “Sign-ins” in the console, and tell HR the code there.',
      zh: '请在控制台打开“登录记录”，并把其中的验证码告诉人事部。',
      pl: 'Otwórz „Logowania” w konsoli i podaj działowi kadr widoczny tam kod.',
    },
  },
  insufficientScope: {
    code: 'insufficient_scope',
    status: 403,
    reason: { en: 'A token cannot do this.', zh: '令牌不能执行此操作。', pl: 'Token nie może tego zrobić.' },
    nextStep: { en: 'Do it in the console.', zh: '请在控制台中操作。', pl: 'Zrób to w konsoli.' },
  },
  unknownSignIn: {
    code: 'unknown_sign_in',
    status: 404,
    reason: {
      en: 'No such sign-in waits for you.',
      zh: '该登录不存在，或无需你处理。',
      pl: 'Takie logowanie nie czeka na Ciebie.',
    },
    nextStep: { en: 'Look at the list again.', zh: '请重新查看列表。', pl: 'Sprawdź listę jeszcze raz.' },
  },
  wrongCode: {
    code: 'wrong_code',
    status: 422,
    reason: {
      en: 'That is not this sign-in’s code.',
      zh: '这不是该登录的验证码。',
      pl: 'To nie jest kod tego logowania.',
    },
    nextStep: {
      en: 'Check the code. If it is right, someone else opened this link.',
      zh: '请核对验证码。如果无误，说明此链接是别人打开的。',
      pl: 'Sprawdź kod. Jeśli jest poprawny, ten link otworzył ktoś inny.',
    },
  },
});
