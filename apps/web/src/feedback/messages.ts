import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  give: { en: 'Give feedback', zh: '反馈', pl: 'Przekaż opinię' },
  title: { en: 'Share this as feedback', zh: '将这条对话作为反馈分享', pl: 'Udostępnij jako opinię' },
  about: {
    en: 'The system’s administrators will see your name and the words below, and nothing else of this conversation.',
    zh: '系统管理员将看到你的姓名和以下文字，看不到此对话的其他内容。',
    pl: 'Administratorzy systemu zobaczą Twoje imię i nazwisko oraz poniższy tekst, ale nic więcej z tej rozmowy.',
  },
  message: { en: 'Your message', zh: '你的消息', pl: 'Twoja wiadomość' },
  reply: { en: 'The reply', zh: '回复', pl: 'Odpowiedź' },
  withheld: {
    en: 'Left out, since it may concern pay. Digits in your message and comment are hidden too.',
    zh: '可能涉及薪资，因此不会分享。消息和说明中的数字也会被隐藏。',
    pl: 'Pominięta, bo może dotyczyć wynagrodzenia. Cyfry w wiadomości i komentarzu też są ukrywane.',
  },
  comment: { en: 'Comment', zh: '说明', pl: 'Komentarz' },
  commentHint: { en: 'What did you expect?', zh: '你期望得到什么结果？', pl: 'Jaka odpowiedź byłaby dobra?' },
  share: { en: 'Share', zh: '分享', pl: 'Udostępnij' },
  shared: {
    en: 'This is shared with the administrators. Deleting the conversation takes it back too.',
    zh: '已分享给管理员。删除此对话也会撤回这条反馈。',
    pl: 'Udostępniono administratorom. Usunięcie rozmowy także wycofa tę opinię.',
  },
  takeBack: { en: 'Take it back', zh: '撤回反馈', pl: 'Wycofaj opinię' },
});
