import { defineMessages } from '@atrium/messages';

/** A notification has one text for readers in every zone. */
export const inUtc = (instant: string): string => `${instant.slice(0, 16).replace('T', ' ')} UTC`;

export const messages = defineMessages({
  lost: {
    en: '{server} was restored from a backup, so what you did there after {time} is probably lost: {titles}. {server, select, expenses {Please check before you repeat anything. A claim that is gone may have been paid all the same: ask finance before you file it again.} other {Please check, and do it again.}}',
    zh: '{server} 已从备份恢复，你在 {time} 之后于该系统进行的操作很可能已丢失：{titles}。{server, select, expenses {重做之前请先核实。丢失的报销单仍可能已经付款，重新提交前请先询问财务。} other {请核实后重新操作。}}',
    pl: 'Serwer {server} przywrócono z kopii zapasowej, więc Twoje operacje po {time} prawdopodobnie przepadły: {titles}. {server, select, expenses {Sprawdź to, zanim cokolwiek powtórzysz. Wniosek, który zniknął, mógł już zostać wypłacony: zapytaj dział finansów, zanim złożysz go ponownie.} other {Sprawdź to i wykonaj je ponownie.}}',
  },
  restored: {
    en: '{server} was restored from a backup of {time}. Changes known to be lost: {count}.{complete, select, true {} other { The host has no record of some of that time, so there may be more.}}',
    zh: '{server} 已恢复到 {time} 的备份。已知丢失的变更：{count} 项。{complete, select, true {} other {主机缺少其间部分时段的记录，实际可能更多。}}',
    pl: 'Serwer {server} przywrócono z kopii zapasowej z {time}. Znane utracone zmiany: {count}.{complete, select, true {} other { Host nie ma zapisów z części tego okresu, więc może ich być więcej.}}',
  },
  lostChanges: { en: 'Lost in a restore', zh: '恢复备份时丢失的变更', pl: 'Utracone po przywróceniu kopii' },
  noRestores: {
    en: 'None of your departments has been restored from a backup.',
    zh: '你负责的部门都没有从备份恢复过。',
    pl: 'Żadnego z Twoich działów nie przywracano z kopii zapasowej.',
  },
  span: {
    en: '{server} lost what was done between {from} and {to}.{complete, select, true {} other { The host has no record of some of that time, so this list may be incomplete.}}',
    zh: '{server} 丢失了 {from} 至 {to} 之间的变更。{complete, select, true {} other {主机缺少其间部分时段的记录，此列表可能不完整。}}',
    pl: 'Serwer {server} utracił zmiany z okresu od {from} do {to}.{complete, select, true {} other { Host nie ma zapisów z części tego okresu, więc lista może być niepełna.}}',
  },
  server: { en: 'Department', zh: '部门', pl: 'Dział' },
  change: { en: 'Change', zh: '变更', pl: 'Zmiana' },
  record: { en: 'Record', zh: '记录', pl: 'Wpis' },
  unanswered: { en: '{title} (outcome unknown)', zh: '{title}（结果未知）', pl: '{title} (wynik nieznany)' },
  beside: {
    en: '{kind, select, import {Import} withdraw {Import withdrawn} other {Download}}: {name}',
    zh: '{kind, select, import {导入} withdraw {撤销导入} other {下载}}：{name}',
    pl: '{kind, select, import {Import} withdraw {Wycofanie importu} other {Pobranie}}: {name}',
  },

  hostRestored: {
    en: 'The host was restored from a backup of {time}. Every sign-in, link, token and connected app has ended. {advice}',
    zh: '主机已恢复到 {time} 的备份。所有登录、链接、令牌和已连接的应用均已失效。{advice}',
    pl: 'Hosta przywrócono z kopii zapasowej z {time}. Wygasły wszystkie sesje, linki, tokeny i połączenia z aplikacjami. {advice}',
  },
  repeat: {
    en: 'These changes of role and access were undone, and may need repeating: {steps}.',
    zh: '以下角色和访问权限的变更已被还原，可能需要重做：{steps}。',
    pl: 'Te zmiany ról i dostępu zostały cofnięte i być może trzeba je powtórzyć: {steps}.',
  },
  nothingToRepeat: {
    en: 'It undid no change of role and no block. Any erasure that needs repeating is named separately.',
    zh: '没有角色变更或封禁被还原。如有需要重做的数据删除，会另行通知。',
    pl: 'Nie cofnęło to żadnej zmiany ról ani blokady. O usunięciach danych do powtórzenia poinformujemy osobno.',
  },
  unknownChanges: {
    en: 'Any later change of role, block or erasure was undone, and needs repeating. So was any unlinking of a company sign-in, and any change to an outside server. Check who has each role now: {holders}.',
    zh: '此后的角色变更、封禁和数据删除都已被还原，需要重做。解除公司登录关联的操作和对外部服务器的更改也是如此。请核对各角色目前的持有人：{holders}。',
    pl: 'Późniejsze zmiany ról, blokady i usunięcia danych zostały cofnięte i trzeba je powtórzyć. To samo dotyczy odłączeń logowania firmowego i zmian serwerów zewnętrznych. Sprawdź, kto ma teraz każdą z ról: {holders}.',
  },
  holders: { en: '{role} ({emails})', zh: '{role}（{emails}）', pl: '{role} ({emails})' },
  block: { en: 'block {email}', zh: '封禁 {email}', pl: 'zablokuj {email}' },
  unblock: { en: 'unblock {email}', zh: '解封 {email}', pl: 'odblokuj {email}' },
  grant: {
    en: 'grant the role {role} to {email}',
    zh: '授予 {email}“{role}”角色',
    pl: 'nadaj rolę {role} kontu {email}',
  },
  withdraw: {
    en: 'withdraw the role {role} from {email}',
    zh: '收回 {email} 的“{role}”角色',
    pl: 'odbierz rolę {role} kontu {email}',
  },
  eraseAgain: {
    en: 'The restore of the host undid the erasure of {emails}. Please erase them again.',
    zh: '主机恢复备份后，对 {emails} 的数据删除已被还原。请重新删除。',
    pl: 'Przywrócenie hosta cofnęło usunięcie danych: {emails}. Usuń je ponownie.',
  },
  remounted: {
    en: 'The restore brought back outside servers that had been removed, with their old tokens: {names}. Remove any that should not be there.',
    zh: '恢复备份后，以下已移除的外部服务器连同旧令牌一起恢复了：{names}。请移除不应保留的服务器。',
    pl: 'Wraz z kopią wróciły usunięte serwery zewnętrzne i ich dawne tokeny: {names}. Usuń te, których nie powinno tu być.',
  },
  enterAgain: {
    en: 'The backup could not bring back the credentials of these outside servers, so an admin must enter their address and token again: {names}.',
    zh: '备份无法恢复以下外部服务器的凭据，请管理员重新填写其地址和令牌：{names}。',
    pl: 'Z kopii nie dało się odtworzyć danych logowania do tych serwerów zewnętrznych, więc administrator musi ponownie podać ich adres i token: {names}.',
  },
});
