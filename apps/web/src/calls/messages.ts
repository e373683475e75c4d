import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  back: { en: 'Back', zh: '返回', pl: 'Wstecz' },
  notYet: {
    en: 'This is a preview. Nothing changes until you confirm it.',
    zh: '这是预览。未经你确认，不会做任何更改。',
    pl: 'To podgląd. Nic się nie zmieni bez Twojego potwierdzenia.',
  },
  safeToRepeat: {
    en: 'Trying again here is safe: if the change was made, you get its receipt and it is not made twice.',
    zh: '可以放心在此重试：如果更改已生效，你会收到回执，不会重复执行。',
    pl: 'Możesz tu bezpiecznie ponowić: jeśli zmiana już zaszła, zobaczysz potwierdzenie, a nic nie wykona się dwa razy.',
  },
  field: { en: 'Field', zh: '字段', pl: 'Pole' },
  whenOpened: { en: 'When you opened it', zh: '你打开时', pl: 'Przy otwarciu' },
  theirChange: { en: 'Their change', zh: '对方的修改', pl: 'Zmiana drugiej osoby' },
  yourChange: { en: 'Your change', zh: '你的修改', pl: 'Twoja zmiana' },
  cleared: { en: '(empty)', zh: '（空）', pl: '(puste)' },
  reapplyHint: {
    en: 'You can go on from their version, with your changes on top. You will see it before it is saved.',
    zh: '你可以在对方的版本上加入你的修改，保存前还可以再检查一遍。',
    pl: 'Możesz nanieść swoje zmiany na nową wersję. Zobaczysz wynik przed zapisaniem.',
  },
  reapply: { en: 'Go on from their version', zh: '在新版本上继续', pl: 'Kontynuuj od nowej wersji' },
});
