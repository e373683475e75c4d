import { defineRefusals } from '@atrium/mcp-kit';
import { messages as common } from '../common/messages.js';
import { messages as peopleMessages } from '../people/messages.js';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  over: {
    code: 'in_the_past',
    reason: { en: 'Those days have passed.', zh: '该期间已经过去。', pl: 'Ten okres już minął.' },
    nextStep: common.checkDates,
  },
  oneself: {
    code: 'unfit_delegate',
    reason: {
      en: 'You cannot stand in for yourself.',
      zh: '不能委托给自己。',
      pl: 'Nie możesz zastępować siebie.',
    },
    nextStep: messages.nameAnother,
  },
  notThere: {
    code: 'unfit_delegate',
    reason: {
      en: '{name} is not employed on all of those days.',
      zh: '{name}在该期间并非全程在职。',
      pl: '{name} nie pracuje w firmie przez cały ten okres.',
    },
    nextStep: messages.nameAnother,
  },
  already: {
    code: 'already_delegated',
    status: 409,
    reason: {
      en: '{name} already stands in for you on {dates}.',
      zh: '{name}已在{dates}代你审批。',
      pl: '{name} już Cię zastępuje w okresie {dates}.',
    },
    nextStep: {
      en: 'Choose other dates, or end that delegation first.',
      zh: '请选择其他日期，或先取消该委托。',
      pl: 'Wybierz inne daty albo najpierw zakończ to zastępstwo.',
    },
  },
  none: {
    code: 'not_found',
    status: 404,
    reason: {
      en: 'You have no such delegation.',
      zh: '没有这样的审批委托。',
      pl: 'Nie masz takiego zastępstwa.',
    },
    nextStep: peopleMessages.nothingToDo,
  },
});
