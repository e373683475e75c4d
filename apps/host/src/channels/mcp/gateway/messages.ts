import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  needsToken: {
    en: 'Connect with OAuth, or send a personal access token.',
    zh: '请通过 OAuth 连接，或发送个人访问令牌。',
    pl: 'Połącz się przez OAuth albo wyślij osobisty token dostępu.',
  },
  unknownEndpoint: {
    en: 'There is no such department. These exist: {names}.',
    zh: '没有这个部门。现有部门：{names}。',
    pl: 'Nie ma takiego działu. Dostępne są: {names}.',
  },
  notGranted: {
    en: 'This client was not allowed to do that. It needs: {scopes}.',
    zh: '此客户端未获准执行该操作，需要以下权限：{scopes}。',
    pl: 'Ten klient nie ma na to zgody. Potrzebuje uprawnień: {scopes}.',
  },
  useAtrium: {
    en: 'Do it in Atrium itself.',
    zh: '请直接在 Atrium 中操作。',
    pl: 'Zrób to bezpośrednio w Atrium.',
  },
  callPlainly: {
    en: 'Call it without them.',
    zh: '请去掉这些选项后再调用。',
    pl: 'Wywołaj je bez nich.',
  },
  outcomeUnknown: {
    en: 'It is not known whether the change was made. Check before you ask for it again.',
    zh: '无法确定更改是否已生效。再次提交前请先核实。',
    pl: 'Nie wiadomo, czy zmiana została zapisana. Sprawdź to, zanim poprosisz ponownie.',
  },
});
