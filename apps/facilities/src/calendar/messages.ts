import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  feed: { en: 'My calendar feed', zh: '我的日历订阅', pl: 'Moja subskrypcja kalendarza' },
  calendarName: { en: 'Room bookings', zh: '会议室预订', pl: 'Rezerwacje sal' },
  meetingIn: { en: 'Meeting in {room}', zh: '{room} 的会议', pl: 'Spotkanie w sali {room}' },
  labelled: { en: '{label}: {value}', zh: '{label}：{value}', pl: '{label}: {value}' },
  address: { en: 'Address', zh: '订阅地址', pl: 'Adres' },
  subscribe: {
    en: 'Subscribe to this address in your calendar app to see your room bookings there.',
    zh: '在日历应用中订阅这个地址，即可看到你的会议室预订。',
    pl: 'Zasubskrybuj ten adres w swoim kalendarzu, aby widzieć w nim rezerwacje sal.',
  },
  worksIn: {
    en: 'It works in programs that fetch it themselves, on a device that can open Atrium: classic Outlook for Windows (Account Settings → Internet Calendars), Apple Calendar (stored on the device, not in iCloud) and Thunderbird.',
    zh: '订阅适用于自行获取日历的程序，且所在设备须能打开 Atrium：Windows 经典版 Outlook（帐户设置 → Internet 日历）、Apple 日历（存放在本机，而非 iCloud）和 Thunderbird。',
    pl: 'Subskrypcja działa w programach, które same ją pobierają, na urządzeniu z dostępem do Atrium: w klasycznym Outlooku dla Windows (Ustawienia kont → Kalendarze internetowe), Kalendarzu Apple (zapisana na urządzeniu, nie w iCloud) i Thunderbirdzie.',
  },
  notInClouds: {
    en: 'Google Calendar, Outlook on the web and the new Outlook fetch from their own clouds, so they cannot load it unless Atrium is open to the internet. For those, import the .ics file that each booking offers.',
    zh: 'Google 日历、Outlook 网页版和新版 Outlook 从各自的云端获取日历，除非 Atrium 对互联网开放，否则无法加载此订阅。使用这些日历时，请导入每个预订附带的 .ics 文件。',
    pl: 'Kalendarz Google, Outlook w przeglądarce i nowy Outlook pobierają kalendarze ze swoich chmur, więc jej nie wczytają, chyba że Atrium jest dostępne z internetu. Do nich zaimportuj plik .ics dołączony do każdej rezerwacji.',
  },
  keepSecret: {
    en: 'Anyone who has this address can read your bookings, including private ones.',
    zh: '任何拿到这个地址的人都能看到你的预订，包括私密预订。',
    pl: 'Każdy, kto zna ten adres, może odczytać Twoje rezerwacje, także prywatne.',
  },
  noFeed: {
    en: 'You have no calendar feed.',
    zh: '你还没有日历订阅。',
    pl: 'Nie masz subskrypcji kalendarza.',
  },
  createFirst: {
    en: 'Create one to see your room bookings in your calendar app.',
    zh: '创建后即可在日历应用中看到你的会议室预订。',
    pl: 'Utwórz ją, aby widzieć rezerwacje sal w swoim kalendarzu.',
  },
  create: { en: 'Create a calendar feed', zh: '创建日历订阅', pl: 'Utwórz subskrypcję kalendarza' },
  replace: { en: 'Replace the address', zh: '更换地址', pl: 'Zmień adres' },
  revoke: { en: 'Revoke the calendar feed', zh: '停用日历订阅', pl: 'Wyłącz subskrypcję kalendarza' },
  showAddress: { en: 'Show the address', zh: '查看地址', pl: 'Pokaż adres' },
  proposeCreating: {
    en: 'Create a calendar feed of your room bookings?',
    zh: '要为你的会议室预订创建日历订阅吗？',
    pl: 'Utworzyć subskrypcję kalendarza z Twoimi rezerwacjami sal?',
  },
  proposeReplacing: {
    en: 'Give your calendar feed a new address? The old one will stop working.',
    zh: '要更换日历订阅的地址吗？旧地址将失效。',
    pl: 'Nadać subskrypcji nowy adres? Dotychczasowy przestanie działać.',
  },
  created: {
    en: 'Your calendar feed has a new address.',
    zh: '你的日历订阅地址已生成。',
    pl: 'Twoja subskrypcja kalendarza ma nowy adres.',
  },
  proposeRevoking: {
    en: 'Revoke your calendar feed? Its address will stop working.',
    zh: '要停用日历订阅吗？订阅地址将失效。',
    pl: 'Wyłączyć subskrypcję kalendarza? Jej adres przestanie działać.',
  },
  revoked: {
    en: 'Your calendar feed is revoked.',
    zh: '你的日历订阅已停用。',
    pl: 'Subskrypcja kalendarza została wyłączona.',
  },
  moved: {
    en: 'Room bookings were restored from a backup, and your calendar feed has a new address. Subscribe to it again.',
    zh: '会议室预订已从备份恢复，你的日历订阅地址已更换，请重新订阅。',
    pl: 'Rezerwacje sal przywrócono z kopii zapasowej, a Twoja subskrypcja kalendarza ma nowy adres. Zasubskrybuj ją ponownie.',
  },
});
