import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  myRequests: {
    en: 'My __words__ requests',
    zh: '我的 __words__ 请求',
    pl: 'Moje zgłoszenia do __words__',
  },
  sendRequest: {
    en: 'Send a request to __words__',
    zh: '向 __words__ 提交请求',
    pl: 'Wyślij zgłoszenie do __words__',
  },
  requests: { en: 'Requests', zh: '请求', pl: 'Zgłoszenia' },
  request: { en: 'Request', zh: '请求', pl: 'Zgłoszenie' },
  date: { en: 'Date', zh: '日期', pl: 'Data' },
  listed: {
    en: '{count, plural, =0 {There are no requests.} one {Here is # request.} other {Here are # requests.}}',
    zh: '{count, plural, =0 {没有请求。} other {以下是 # 条请求。}}',
    pl: '{count, plural, =0 {Nie ma zgłoszeń.} one {Oto # zgłoszenie.} few {Oto # zgłoszenia.} other {Oto # zgłoszeń.}}',
  },
  propose: { en: 'Send this request?', zh: '要提交这条请求吗？', pl: 'Wysłać to zgłoszenie?' },
  sent: { en: 'Your request is sent.', zh: '你的请求已提交。', pl: 'Zgłoszenie zostało wysłane.' },
});
