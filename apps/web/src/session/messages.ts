import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  welcome: { en: 'Welcome to Atrium', zh: '欢迎使用 Atrium', pl: 'Witamy w Atrium' },
  lead: {
    en: 'Your company’s assistant for everyday requests.',
    zh: '帮你处理日常事务的公司助手。',
    pl: 'Firmowy asystent do codziennych spraw.',
  },
  demoLead: {
    en: 'This is a demo company with made-up people. Choose whom to sign in as.',
    zh: '这是一家演示公司，人员均为虚构。请选择一个账号登录。',
    pl: 'To firma demonstracyjna z fikcyjnymi osobami. Wybierz konto, aby się zalogować.',
  },
  askForInvitation: {
    en: 'To sign in, ask an admin for an invitation link and open it in this browser.',
    zh: '如需登录，请向管理员索取邀请链接，并在此浏览器中打开。',
    pl: 'Aby się zalogować, poproś administratora o link z zaproszeniem i otwórz go w tej przeglądarce.',
  },
  expired: {
    en: 'Your session has ended. Please sign in again.',
    zh: '登录已失效，请重新登录。',
    pl: 'Sesja wygasła. Zaloguj się ponownie.',
  },
  cannotOpen: { en: 'Atrium did not open', zh: '无法打开 Atrium', pl: 'Nie udało się otworzyć Atrium' },
  invited: { en: 'You are invited to Atrium', zh: '邀请你加入 Atrium', pl: 'Zaproszenie do Atrium' },
  invitedLead: {
    en: 'This link signs you in on this device. It works once.',
    zh: '此链接可让你在本设备上登录，仅能使用一次。',
    pl: 'Ten link zaloguje Cię na tym urządzeniu. Działa tylko raz.',
  },
  accept: { en: 'Accept and sign in', zh: '接受并登录', pl: 'Przyjmij i zaloguj się' },
  incompleteLink: {
    en: 'This link is incomplete. Copy the whole of it, or ask an admin for a new one.',
    zh: '链接不完整。请复制完整链接，或向管理员索取新链接。',
    pl: 'Ten link jest niepełny. Skopiuj go w całości lub poproś administratora o nowy.',
  },
  signOut: { en: 'Sign out', zh: '退出登录', pl: 'Wyloguj się' },
});
