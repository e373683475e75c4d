import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  unknownClient: {
    en: 'Name one of these clients: {clients}.',
    zh: '请指定以下客户端之一：{clients}。',
    pl: 'Podaj jednego z tych klientów: {clients}.',
  },
  badDepartment: {
    en: 'A department has a name such as hr or facilities.',
    zh: '部门名称应类似 hr 或 facilities。',
    pl: 'Nazwa działu wygląda na przykład tak: hr albo facilities.',
  },
  addTo: { en: 'Add this to {file}.', zh: '请将以上内容添加到 {file}。', pl: 'Dodaj to do pliku {file}.' },
  browserOpens: {
    en: 'The client will open a browser, where you sign in and choose what it may do.',
    zh: '客户端会打开浏览器，你可在其中登录并选择授予它的权限。',
    pl: 'Klient otworzy przeglądarkę, w której się zalogujesz i wybierzesz, co może robić.',
  },
  fillInToken: {
    en: 'Set ATRIUM_TOKEN there to a personal access token from the console.',
    zh: '请把其中的 ATRIUM_TOKEN 设为在控制台创建的个人访问令牌。',
    pl: 'Wpisz tam jako ATRIUM_TOKEN osobisty token dostępu z konsoli.',
  },
  noAnswer: {
    en: 'Atrium did not answer at {url}. If this was a change, check whether it was made before you repeat it.',
    zh: '{url} 上的 Atrium 没有响应。如果这是一项更改，重试前请先确认它是否已生效。',
    pl: 'Atrium nie odpowiedziało pod adresem {url}. Jeśli to była zmiana, przed powtórzeniem sprawdź, czy została zapisana.',
  },
});
