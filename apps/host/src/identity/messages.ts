import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  signIn: {
    en: 'Sign in, or send a valid token as "Authorization: Bearer <token>".',
    zh: '请先登录，或通过 "Authorization: Bearer <token>" 发送有效的令牌。',
    pl: 'Zaloguj się albo wyślij ważny token w nagłówku "Authorization: Bearer <token>".',
  },
  unknownAccount: {
    en: 'No demo account has that email.',
    zh: '没有使用该邮箱的演示账号。',
    pl: 'Nie ma konta demonstracyjnego z takim adresem.',
  },
  badInvitation: {
    en: 'This link was already used, or has expired. Ask an administrator for a new one.',
    zh: '此链接已被使用或已过期，请向管理员索取新链接。',
    pl: 'Ten link został już użyty albo wygasł. Poproś administratora o nowy.',
  },
});
