import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  bell: {
    en: '{unread, plural, =0 {Notifications} other {Notifications, # unread}}',
    zh: '{unread, plural, =0 {通知} other {通知，# 条未读}}',
    pl: '{unread, plural, =0 {Powiadomienia} one {Powiadomienia, # nieprzeczytane} few {Powiadomienia, # nieprzeczytane} other {Powiadomienia, # nieprzeczytanych}}',
  },
  unread: { en: 'New:', zh: '新通知：', pl: 'Nowe:' },
  none: {
    en: 'Requests, decisions and other news for you will appear here.',
    zh: '与你有关的申请、审批结果和其他消息会显示在这里。',
    pl: 'Tu pojawią się wnioski, decyzje i inne wiadomości dla Ciebie.',
  },
  older: { en: 'Show older', zh: '显示更早的通知', pl: 'Pokaż starsze' },
});
