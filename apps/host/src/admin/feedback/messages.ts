import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  feedback: { en: 'Feedback', zh: '反馈', pl: 'Opinie' },
  about: {
    en: 'Only what people chose to share. The rest of their conversations stays private.',
    zh: '这里只有员工主动分享的内容，其余对话不会公开。',
    pl: 'Tylko to, co autorzy postanowili udostępnić. Reszta ich rozmów pozostaje prywatna.',
  },
  none: {
    en: 'No feedback was found. People share it with the button under a reply.',
    zh: '没有找到反馈。员工可以通过回复下方的按钮分享反馈。',
    pl: 'Nie znaleziono opinii. Udostępnia się je przyciskiem pod odpowiedzią.',
  },
  message: { en: 'Message', zh: '消息', pl: 'Wiadomość' },
  reply: { en: 'Reply', zh: '回复', pl: 'Odpowiedź' },
  comment: { en: 'Comment', zh: '说明', pl: 'Komentarz' },
  withheld: {
    en: '(left out: it may concern pay)',
    zh: '（可能涉及薪资，已隐藏）',
    pl: '(pominięta: może dotyczyć płac)',
  },
  confidential: {
    en: 'This part of the conversation is confidential, so it cannot be shared with the admins.',
    zh: '这部分对话属于保密内容，不能分享给管理员。',
    pl: 'Ta część rozmowy jest poufna, więc nie można jej udostępnić administratorom.',
  },
  unknownTurn: {
    en: 'There is no such reply in your conversations.',
    zh: '你的对话中没有这条回复。',
    pl: 'W Twoich rozmowach nie ma takiej odpowiedzi.',
  },
});
