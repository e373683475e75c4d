import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  to: { en: 'To', zh: '受理队列', pl: 'Do' },
  propose: {
    en: 'Send this request to {queue}?',
    zh: '要把这个工单发给{queue}吗？',
    pl: 'Wysłać to zgłoszenie do kolejki {queue}?',
  },
  opened: {
    en: 'Your request #{number} is with {queue}. You will be notified when they answer.',
    zh: '你的工单 #{number} 已发给{queue}，答复后你会收到通知。',
    pl: 'Zgłoszenie nr {number} trafiło do kolejki {queue}. Dostaniesz powiadomienie o odpowiedzi.',
  },
  whoSees: {
    en: 'Your name and this request go to {readers}. Nothing else of the conversation does.',
    zh: '你的姓名和这个工单会发给{readers}，对话的其他内容不会。',
    pl: 'Twoje imię i nazwisko oraz to zgłoszenie (ale nie resztę rozmowy) zobaczą: {readers}.',
  },
  routed: {
    en: 'Atrium chose the queue. Edit the request to choose another.',
    zh: '队列由 Atrium 选择。如需更改，请编辑工单。',
    pl: 'Kolejkę wybrało Atrium. Edytuj zgłoszenie, aby wybrać inną.',
  },
  unrouted: {
    en: 'Atrium could not tell whose matter this is. HR will pass it on, or you can edit the request to choose a queue.',
    zh: 'Atrium 无法判断该由谁处理。人事部会转交给相关人员，你也可以编辑工单自行选择队列。',
    pl: 'Atrium nie wie, czyja to sprawa. Kadry przekażą ją dalej, ale możesz też edytować zgłoszenie i wybrać kolejkę.',
  },
  standsIn: {
    en: 'Nobody handles the queue that this belongs in at present, so it goes to {queue}.',
    zh: '对应的队列目前无人处理，因此改发给{queue}。',
    pl: 'Właściwej kolejki nikt teraz nie obsługuje, więc zgłoszenie trafi do kolejki {queue}.',
  },

  myRequests: { en: 'Help desk', zh: '服务台', pl: 'Helpdesk' },
  updated: { en: 'Last change', zh: '最近更新', pl: 'Ostatnia zmiana' },
  questionToHr: { en: 'Question to HR', zh: '向人事的提问', pl: 'Pytanie do HR' },
  requestTo: { en: 'Request to {queue}', zh: '发给{queue}的工单', pl: 'Zgłoszenie ({queue})' },
  answeredWith: { en: 'Answered: “{answer}”', zh: '已答复：“{answer}”', pl: 'Odpowiedź: „{answer}”' },

  replyToRequest: { en: 'Reply on a request', zh: '回复工单', pl: 'Odpisz w zgłoszeniu' },
  proposeReply: {
    en: 'Add this to request #{number}?',
    zh: '要把这条留言加到工单 #{number} 吗？',
    pl: 'Dopisać to do zgłoszenia nr {number}?',
  },
  replied: {
    en: 'Your message is on request #{number}, which is with {queue}.',
    zh: '你的留言已加到工单 #{number}，由{queue}处理。',
    pl: 'Wiadomość jest w zgłoszeniu nr {number} (kolejka: {queue}).',
  },
  reopens: {
    en: 'This opens the closed request again.',
    zh: '这会重新打开已关闭的工单。',
    pl: 'To ponownie otwiera zamknięte zgłoszenie.',
  },

  rateRequest: { en: 'Rate the help', zh: '评价服务', pl: 'Oceń pomoc' },
  comment: { en: 'Comment', zh: '评语', pl: 'Komentarz' },
  stars: {
    en: '{rating, select, 5 {5 – very good} 4 {4 – good} 3 {3 – fair} 2 {2 – poor} other {1 – very poor}}',
    zh: '{rating, select, 5 {5 – 非常好} 4 {4 – 好} 3 {3 – 一般} 2 {2 – 差} other {1 – 非常差}}',
    pl: '{rating, select, 5 {5 – bardzo dobrze} 4 {4 – dobrze} 3 {3 – średnio} 2 {2 – słabo} other {1 – bardzo słabo}}',
  },
  proposeRating: { en: 'Send this rating?', zh: '要提交这个评价吗？', pl: 'Wysłać tę ocenę?' },
  rated: {
    en: 'Thank you. Your rating is saved.',
    zh: '谢谢，你的评价已保存。',
    pl: 'Dziękujemy. Ocena jest zapisana.',
  },
  ratingIsSeen: {
    en: 'The queue’s handlers see it with your name.',
    zh: '该队列的处理人会看到评价和你的姓名。',
    pl: 'Osoby obsługujące kolejkę zobaczą ją z Twoim nazwiskiem.',
  },
});
