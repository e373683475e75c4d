import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  ownRequest: {
    code: 'own_request',
    status: 403,
    reason: {
      en: 'You cannot record a claim of your own as paid before it is approved.',
      zh: '你自己的报销单获批之前，不能由你记为已付款。',
      pl: 'Nie możesz zapisać własnego wniosku jako wypłaconego, dopóki nie zostanie zatwierdzony.',
    },
    nextStep: {
      en: 'Have it approved again, or ask a colleague in finance.',
      zh: '请先让审批人重新批准，或请其他财务同事处理。',
      pl: 'Poproś o ponowne zatwierdzenie albo zwróć się do innej osoby z działu finansów.',
    },
  },
  notHeld: {
    code: 'not_held',
    status: 409,
    reason: {
      en: 'No such claim is held.',
      zh: '没有符合条件的暂扣报销单。',
      pl: 'Nie ma takiego wstrzymanego wniosku.',
    },
    nextStep: {
      en: 'See the list of held claims.',
      zh: '请查看暂扣的报销单列表。',
      pl: 'Sprawdź listę wstrzymanych wniosków.',
    },
  },
});
