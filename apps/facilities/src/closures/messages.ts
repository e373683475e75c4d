import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  closures: { en: 'Closures', zh: '暂停使用', pl: 'Zamknięcia sal' },
  closure: { en: 'Closure', zh: '暂停记录', pl: 'Zamknięcie' },
  closeRoom: { en: 'Close a room', zh: '暂停使用会议室', pl: 'Zamknij salę' },
  reopenRoom: { en: 'Reopen', zh: '恢复使用', pl: 'Otwórz ponownie' },
  reason: { en: 'Reason', zh: '原因', pl: 'Powód' },
  includePast: { en: 'Include past closures', zh: '包含已结束的记录', pl: 'Także zakończone' },
  allRooms: {
    en: 'All rooms in {office}',
    zh: '{office} 全部会议室',
    pl: 'Wszystkie sale w biurze {office}',
  },
  proposeClosing: {
    en: 'Close this: {what}, {when}? {effect}',
    zh: '要暂停使用 {what}（{when}）吗？{effect}',
    pl: 'Zamknąć: {what}, {when}? {effect}',
  },
  closed: {
    en: 'Closed: {what}, {when}. {effect}',
    zh: '已暂停使用 {what}（{when}）。{effect}',
    pl: 'Zamknięto: {what}, {when}. {effect}',
  },
  closedTitle: { en: 'Room closed', zh: '会议室已暂停使用', pl: 'Sala zamknięta' },
  willRelease: {
    en: '{count, plural, =0 {No booking is affected} one {# booking will be cancelled, and its people told} other {# bookings will be cancelled, and their people told}}.',
    zh: '{count, plural, =0 {没有预订受影响} other {将取消 # 个预订并通知相关人员}}。',
    pl: '{count, plural, =0 {Nie dotyczy to żadnej rezerwacji} other {Rezerwacje do anulowania: #. Ich uczestnicy dostaną powiadomienie}}.',
  },
  didRelease: {
    en: '{count, plural, =0 {No booking was affected} one {# booking is cancelled, and its people are notified} other {# bookings are cancelled, and their people are notified}}.',
    zh: '{count, plural, =0 {没有预订受影响} other {已取消 # 个预订并通知相关人员}}。',
    pl: '{count, plural, =0 {Nie dotyczyło to żadnej rezerwacji} other {Anulowane rezerwacje: #. Ich uczestnicy dostają powiadomienie}}.',
  },
  proposeReopening: {
    en: 'End this closure: {what}, {when}?',
    zh: '要恢复使用 {what}（{when}）吗？',
    pl: 'Odwołać zamknięcie: {what}, {when}?',
  },
  reopened: {
    en: 'The closure is lifted: {what}, {when}.',
    zh: '已恢复使用 {what}（{when}）。',
    pl: 'Odwołano zamknięcie: {what}, {when}.',
  },
  restoredToo: {
    en: 'With it, {count, plural, one {# booking comes back, and its people are told} other {# bookings come back, and their people are told}}.',
    zh: '{count} 个预订随之恢复，并通知相关人员。',
    pl: 'Rezerwacje, które wraz z tym wracają: {count}. Ich uczestnicy dostają powiadomienie.',
  },
  veryLong: {
    en: 'Check the dates: this closure lasts {days, number} days, which is unusually long.',
    zh: '请核对日期：这次暂停长达 {days, number} 天，时间异常长。',
    pl: 'Sprawdź daty: to zamknięcie trwa nietypowo długo (dni: {days, number}).',
  },
  beganEarlier: {
    en: 'Check the dates: this closure begins on {date}, which is in the past.',
    zh: '请核对日期：这次暂停从 {date} 开始，该日期已经过去。',
    pl: 'Sprawdź daty: to zamknięcie zaczyna się w przeszłości ({date}).',
  },
  listed: {
    en: '{count, plural, =0 {No closures to show} one {# closure shown} other {# closures shown}}.',
    zh: '{count, plural, =0 {没有暂停记录} other {显示 # 条暂停记录}}。',
    pl: '{count, plural, =0 {Brak zamknięć} other {Wyświetlone zamknięcia: #}}.',
  },
  lostRooms: {
    en: 'Meetings that lost their room',
    zh: '失去会议室的会议',
    pl: 'Spotkania, które straciły salę',
  },
  bookAnother: { en: 'Book another room', zh: '改订其他会议室', pl: 'Zarezerwuj inną salę' },
  allDates: {
    en: 'Show all {count} dates',
    zh: '查看全部 {count} 个日期',
    pl: 'Pokaż wszystkie terminy ({count})',
  },
  roomless: {
    en: '{count, plural, =0 {None of your meetings is waiting for a room.} one {# of your meetings needs another room.} other {# of your meetings need another room.}}',
    zh: '{count, plural, =0 {你没有需要改订会议室的会议。} other {你有 # 场会议需要改订会议室。}}',
    pl: '{count, plural, =0 {Żadne z Twoich spotkań nie czeka na salę.} other {Twoje spotkania, które potrzebują innej sali: #.}}',
  },
});
