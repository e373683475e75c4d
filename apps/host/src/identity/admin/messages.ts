import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  accounts: { en: 'Accounts and roles', zh: '账号与角色', pl: 'Konta i role' },
  account: { en: 'Account', zh: '账号', pl: 'Konto' },
  name: { en: 'Name', zh: '姓名', pl: 'Imię i nazwisko' },
  email: { en: 'Email', zh: '邮箱', pl: 'E-mail' },
  role: { en: 'Role', zh: '角色', pl: 'Rola' },
  roles: { en: 'Roles', zh: '角色', pl: 'Role' },
  noRoles: { en: 'None', zh: '无', pl: 'Brak' },
  fromGroup: { en: '{role} (from a group)', zh: '{role}（来自用户组）', pl: '{role} (z grupy)' },
  access: { en: 'Access', zh: '访问状态', pl: 'Dostęp' },
  active: { en: 'Active', zh: '正常', pl: 'Aktywne' },
  blocked: { en: 'Blocked', zh: '已停用', pl: 'Zablokowane' },
  left: { en: 'Has left', zh: '已离职', pl: 'Już nie pracuje' },
  shown: {
    en: '{count, plural, =0 {No account matches} one {# account is shown} other {# accounts are shown}}.',
    zh: '{count, plural, =0 {没有符合条件的账号} other {显示 # 个账号}}。',
    pl: '{count, plural, =0 {Żadne konto nie pasuje} one {Widać # konto} few {Widać # konta} other {Widać # kont}}.',
  },
  setRoles: { en: 'Change roles', zh: '修改角色', pl: 'Zmień role' },
  rolesProposed: {
    en: 'Roles of {email} will be: {roles}.',
    zh: '{email} 的角色将变为：{roles}。',
    pl: 'Role konta {email} będą takie: {roles}.',
  },
  rolesSet: {
    en: 'Roles of {email} are now: {roles}.',
    zh: '{email} 的角色现为：{roles}。',
    pl: 'Role konta {email} są teraz takie: {roles}.',
  },
  changeAccess: { en: 'Change access', zh: '修改访问权限', pl: 'Zmień dostęp' },
  step: { en: 'What to do', zh: '操作', pl: 'Co zrobić' },
  block: { en: 'Block the account', zh: '停用账号', pl: 'Zablokuj konto' },
  unblock: { en: 'Unblock the account', zh: '恢复账号', pl: 'Odblokuj konto' },
  sign_out: {
    en: 'End all sessions and tokens',
    zh: '终止所有会话和令牌',
    pl: 'Zakończ wszystkie sesje i tokeny',
  },
  unlink: { en: 'Link company sign-in anew', zh: '重新关联公司登录', pl: 'Powiąż logowanie firmowe od nowa' },
  accessProposed: {
    en: 'For {email}: {step}.',
    zh: '将对 {email} 执行：{step}。',
    pl: 'Dla konta {email}: {step}.',
  },
  accessChanged: {
    en: 'An administrator changed the access of {email}: {step}.',
    zh: '管理员修改了 {email} 的访问权限：{step}。',
    pl: 'Administrator zmienił dostęp konta {email}: {step}.',
  },
  unknownAccount: { en: 'There is no such account.', zh: '没有这个账号。', pl: 'Nie ma takiego konta.' },
  pickOne: {
    en: 'Pick one from the list of accounts.',
    zh: '请从账号列表中选择。',
    pl: 'Wybierz konto z listy.',
  },
  askAnotherAdmin: {
    en: 'Ask another administrator.',
    zh: '请让其他管理员操作。',
    pl: 'Poproś innego administratora.',
  },
});
