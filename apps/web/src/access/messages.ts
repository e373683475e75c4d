import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  copy: { en: 'Copy', zh: '复制', pl: 'Kopiuj' },
  copied: { en: 'Copied', zh: '已复制', pl: 'Skopiowano' },
  copyByHand: {
    en: 'This browser did not allow copying. The text is selected: press Ctrl+C or ⌘C.',
    zh: '浏览器不允许自动复制。文本已选中，请按 Ctrl+C 或 ⌘C。',
    pl: 'Przeglądarka nie pozwoliła skopiować. Tekst jest zaznaczony: naciśnij Ctrl+C lub ⌘C.',
  },
});

export const inviteText = defineMessages({
  invite: { en: 'Invite someone', zh: '邀请成员', pl: 'Zaproś osobę' },
  about: {
    en: 'You get a link to pass on, which signs this person in once. Atrium sends no email.',
    zh: '系统会生成一个一次性登录链接，请你转交给对方。Atrium 不会发送邮件。',
    pl: 'Otrzymasz jednorazowy link do logowania, który trzeba przekazać tej osobie. Atrium nie wysyła e-maili.',
  },
  email: { en: 'Email', zh: '邮箱', pl: 'E-mail' },
  notEmail: {
    en: 'Enter an address such as name@example.com.',
    zh: '请输入形如 name@example.com 的地址。',
    pl: 'Wpisz adres w postaci imie@example.com.',
  },
  roles: { en: 'Roles to add', zh: '添加角色', pl: 'Dodaj role' },
  rolesHint: {
    en: 'An ordinary employee needs none.',
    zh: '普通员工无需任何角色。',
    pl: 'Zwykły pracownik nie potrzebuje żadnej.',
  },
  makeLink: { en: 'Make the link', zh: '生成链接', pl: 'Utwórz link' },
  needsVouching: {
    en: 'Since you have seen the link, it opens no pay until HR vouches for the person, and no earlier conversation until they confirm it on another device.',
    zh: '由于你见过此链接，在人事部核实本人之前无法查看薪资；在本人用其他设备确认之前，也看不到以前的对话。',
    pl: 'Ponieważ widzisz ten link, nie otworzy on płac, dopóki dział kadr nie poręczy za tę osobę, ani wcześniejszych rozmów, dopóki ona nie potwierdzi go na innym urządzeniu.',
  },
  roleWaits: {
    en: 'The role {role} counts only once someone who holds it approves.',
    zh: '“{role}”角色须经现有持有人批准后才会生效。',
    pl: 'Rola {role} zacznie działać dopiero wtedy, gdy zatwierdzi to osoba, która ją ma.',
  },
  link: { en: 'Invitation link', zh: '邀请链接', pl: 'Link z zaproszeniem' },
  advice: {
    en: 'Copy the link now, since it is not shown again. Whoever opens it is signed in as {email}. It works once, until {until}.',
    zh: '请立即复制，此链接不会再次显示。打开链接的人将以 {email} 的身份登录。链接只能使用一次，有效期至 {until}。',
    pl: 'Skopiuj link teraz, bo nie pokażemy go ponownie. Kto go otworzy, zaloguje się jako {email}. Działa raz, a wygasa: {until}.',
  },
});

export const tokenText = defineMessages({
  title: { en: 'Access tokens', zh: '访问令牌', pl: 'Tokeny dostępu' },
  about: {
    en: 'A token lets a script or another assistant use Atrium as you, and never do more than you can.',
    zh: '令牌可让脚本或其他助手以你的身份使用 Atrium，权限不会超出你本人。',
    pl: 'Token pozwala skryptowi lub innemu asystentowi korzystać z Atrium w Twoim imieniu, najwyżej z Twoimi uprawnieniami.',
  },
  none: { en: 'You have no tokens.', zh: '你还没有令牌。', pl: 'Nie masz żadnych tokenów.' },
  newToken: { en: 'New token', zh: '新建令牌', pl: 'Nowy token' },
  create: { en: 'Make the token', zh: '生成令牌', pl: 'Utwórz token' },
  token: { en: 'Your token', zh: '你的令牌', pl: 'Twój token' },
  advice: {
    en: 'Copy the token now, since it is not shown again. Keep it as safe as a password.',
    zh: '请立即复制，此令牌不会再次显示。请像保管密码一样保管它。',
    pl: 'Skopiuj token teraz, bo nie pokażemy go ponownie. Chroń go jak hasło.',
  },
  name: { en: 'Name', zh: '名称', pl: 'Nazwa' },
  nameHint: { en: 'What will use it', zh: '用于何处', pl: 'Do czego będzie służyć' },
  lifetime: { en: 'Valid for', zh: '有效期', pl: 'Ważny przez' },
  days: { en: '{count} days', zh: '{count} 天', pl: '{count} dni' },
  mayAlso: { en: 'Besides reading, it may', zh: '除查询外，还允许', pl: 'Oprócz odczytu pozwala na' },
  may: { en: 'May', zh: '权限', pl: 'Uprawnienia' },
  read: { en: 'Read', zh: '查询', pl: 'Odczyt' },
  everything: { en: 'Do all that you can', zh: '你的全部权限', pl: 'Wszystkie Twoje' },
  made: { en: 'Made', zh: '创建时间', pl: 'Utworzony' },
  expires: { en: 'Expires', zh: '到期时间', pl: 'Wygasa' },
  revoke: { en: 'Revoke', zh: '吊销', pl: 'Unieważnij' },
  revokeIt: { en: 'Revoke the token', zh: '确认吊销', pl: 'Unieważnij token' },
  askRevoke: {
    en: 'Whatever uses “{name}” will lose its access at once.',
    zh: '使用“{name}”的程序将立即失去访问权限。',
    pl: 'Wszystko, co używa tokenu „{name}”, od razu straci dostęp.',
  },
  revoked: { en: '“{name}” is revoked.', zh: '“{name}”已吊销。', pl: 'Token „{name}” został unieważniony.' },
});

export const scopeText = defineMessages({
  write: { en: 'Make changes', zh: '进行更改', pl: 'Wprowadzanie zmian' },
  pay: {
    en: 'See pay and download files',
    zh: '查看薪资和下载文件',
    pl: 'Wgląd w płace i pobieranie plików',
  },
  approve: { en: 'Decide requests', zh: '审批申请', pl: 'Rozpatrywanie wniosków' },
});
