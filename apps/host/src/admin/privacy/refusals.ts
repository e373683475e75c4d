import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  notALeaver: {
    code: 'not_a_leaver',
    status: 404,
    reason: {
      en: 'No such account belongs to someone who has left.',
      zh: '没有找到对应的离职人员账号。',
      pl: 'Nie ma takiego konta osoby, która odeszła.',
    },
    nextStep: {
      en: 'An employee’s last day must have passed, and any other account must be blocked.',
      zh: '员工须已过离职日期；其他账号须先停用。',
      pl: 'Ostatni dzień pracownika musi już minąć, a każde inne konto trzeba najpierw zablokować.',
    },
  },
  alreadyErased: {
    code: 'already_erased',
    status: 409,
    reason: {
      en: 'This account is already erased.',
      zh: '此账号的数据已被删除。',
      pl: 'Dane tego konta już usunięto.',
    },
    nextStep: {
      en: 'The list of leavers’ data shows how far that has got.',
      zh: '可在“离职人员数据”中查看进度。',
      pl: 'Postęp widać na liście danych byłych pracowników.',
    },
  },
});
