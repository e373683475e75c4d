import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  badRequest: {
    en: 'The client sent a request that Atrium cannot accept. Remove Atrium from the client, and add it again.',
    zh: '客户端发来的请求无法受理。请在客户端中移除 Atrium 后重新添加。',
    pl: 'Klient wysłał żądanie, którego Atrium nie może przyjąć. Usuń Atrium z klienta i dodaj je ponownie.',
  },
  expired: {
    en: 'This request has expired, or began in another browser. Connect again from the client.',
    zh: '此请求已过期，或是在其他浏览器中发起的。请回到客户端重新连接。',
    pl: 'Ta prośba wygasła albo zaczęła się w innej przeglądarce. Połącz się ponownie z poziomu klienta.',
  },
  unnamed: { en: 'Unnamed client', zh: '未命名的客户端', pl: 'Klient bez nazwy' },
  clients: { en: 'Connected apps', zh: '已连接的应用', pl: 'Połączone aplikacje' },
  client: { en: 'App', zh: '应用', pl: 'Aplikacja' },
  reaches: { en: 'Department', zh: '部门', pl: 'Dział' },
  everything: { en: 'All', zh: '全部', pl: 'Wszystkie' },
  may: { en: 'Allowed', zh: '已授权', pl: 'Uprawnienia' },
  period: { en: 'Valid', zh: '有效期', pl: 'Ważność' },
  read: { en: 'reading', zh: '读取', pl: 'odczyt' },
  write: { en: 'changes', zh: '更改', pl: 'zmiany' },
  pay: { en: 'pay', zh: '薪资', pl: 'wynagrodzenie' },
  approve: { en: 'decisions', zh: '审批', pl: 'decyzje' },
  connected: {
    en: '{count, plural, =0 {No app is connected.} one {# app is connected.} other {# apps are connected.}}',
    zh: '{count, plural, =0 {没有已连接的应用。} other {已连接 # 个应用。}}',
    pl: '{count, plural, =0 {Nie połączono żadnej aplikacji.} one {Połączono # aplikację.} few {Połączono # aplikacje.} many {Połączono # aplikacji.} other {Połączono # aplikacji.}}',
  },
  disconnect: { en: 'Disconnect', zh: '断开连接', pl: 'Odłącz' },
  disconnectProposed: {
    en: '{client} will lose its access.',
    zh: '{client} 将失去访问权限。',
    pl: 'Aplikacja {client} straci dostęp.',
  },
  disconnected: {
    en: '{client} no longer has access.',
    zh: '{client} 已无法访问。',
    pl: 'Aplikacja {client} nie ma już dostępu.',
  },
});
