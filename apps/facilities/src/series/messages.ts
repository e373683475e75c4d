import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  repeat: { en: 'Repeat', zh: '重复', pl: 'Powtarzanie' },
  except: { en: 'Dates to skip', zh: '跳过的日期', pl: 'Pomijane daty' },
  badPart: {
    en: 'The repeat rule cannot be used because of “{part}”.',
    zh: '重复规则中的“{part}”无法使用。',
    pl: 'Reguły powtarzania nie można użyć z powodu „{part}”.',
  },
  ruleExample: {
    en: 'Repeat daily, weekly, monthly or yearly, such as FREQ=WEEKLY;COUNT=8.',
    zh: '可按天、周、月或年重复，例如 FREQ=WEEKLY;COUNT=8。',
    pl: 'Powtarzaj co dzień, tydzień, miesiąc lub rok, np. FREQ=WEEKLY;COUNT=8.',
  },
  endless: {
    en: 'A series must have an end.',
    zh: '重复预订必须有结束时间。',
    pl: 'Seria musi mieć koniec.',
  },
  giveEnd: {
    en: 'Say how many times it repeats, or until which day.',
    zh: '请说明重复几次，或重复到哪一天。',
    pl: 'Podaj liczbę powtórzeń albo ostatni dzień.',
  },
  noDates: {
    en: 'That leaves no date to book.',
    zh: '这样就没有可预订的日期了。',
    pl: 'Nie zostaje żaden termin do zarezerwowania.',
  },
  notInSeries: {
    en: '{date} is not one of the dates to be booked.',
    zh: '{date} 不在要预订的日期之中。',
    pl: 'Wśród rezerwowanych terminów nie ma dnia {date}.',
  },
  checkSkipped: { en: 'Check the dates to skip.', zh: '请检查要跳过的日期。', pl: 'Sprawdź pomijane daty.' },
  datesOverlap: {
    en: 'The dates of this series would overlap each other.',
    zh: '这组重复预订的时间会相互重叠。',
    pl: 'Terminy tej serii nakładałyby się na siebie.',
  },
  shorten: { en: 'Make the booking shorter.', zh: '请缩短预订时长。', pl: 'Skróć rezerwację.' },
  blocked: {
    en: '{room} is not available on {count} of the {total} dates: {dates}.',
    zh: '{total} 个日期中有 {count} 个无法使用 {room}：{dates}。',
    pl: 'Sala {room} jest niedostępna w {count} z {total} terminów: {dates}.',
  },
  blockedDate: {
    en: '{date} ({obstacle, select, room_taken {taken} room_closed {closed} outside_hours {outside its hours} too_long {too long} other {too far ahead}})',
    zh: '{date}（{obstacle, select, room_taken {已被占用} room_closed {暂停使用} outside_hours {不在开放时间} too_long {时间过长} other {超出可预订范围}}）',
    pl: '{date} ({obstacle, select, room_taken {zajęta} room_closed {zamknięta} outside_hours {poza godzinami otwarcia} too_long {za długo} other {zbyt odległy termin}})',
  },
  more: { en: '{count} more', zh: '另外 {count} 个', pl: 'jeszcze {count}' },
  bookTheRest: {
    en: 'Book {room} on the other {count, plural, one {date} other {# dates}}',
    zh: '预订 {room} 其余 {count} 个日期',
    pl: 'Zarezerwuj salę {room} w {count, plural, one {pozostałym terminie} other {pozostałych # terminach}}',
  },
  onAllDates: { en: '{room} on every date', zh: '全部日期改用 {room}', pl: '{room} we wszystkich terminach' },
  andLater: {
    en: '{when} and {count, plural, one {# later date} other {# later dates}}',
    zh: '{when} 及之后 {count} 次',
    pl: '{when} i {count, plural, one {# kolejny termin} few {# kolejne terminy} other {# kolejnych terminów}}',
  },
  dates: {
    en: '{count, plural, one {# date} other {# dates}}',
    zh: '共 {count} 次',
    pl: '{count, plural, one {# termin} few {# terminy} other {# terminów}}',
  },
  oneDateOnly: {
    en: 'This concerns one date of the series only.',
    zh: '仅涉及重复预订中的这一次。',
    pl: 'Dotyczy to tylko jednego terminu z serii.',
  },
  detachedStay: {
    en: '{count, plural, one {# date that was moved separately stays where it is} other {# dates that were moved separately stay where they are}}.',
    zh: '单独调整过的 {count} 次保持不变。',
    pl: 'Terminy przeniesione osobno ({count}) pozostają bez zmian.',
  },
  repeatBooking: { en: 'Repeat a room booking', zh: '重复会议室预订', pl: 'Powtarzaj rezerwację sali' },
  makeSeries: { en: 'Repeat', zh: '设为重复', pl: 'Powtarzaj' },
  howOften: { en: 'How often and until when', zh: '重复频率和结束时间', pl: 'Jak często i do kiedy' },
  proposeRepeat: {
    en: 'Make it a series in {room}: {when}?',
    zh: '要把 {room} 的预订设为重复（{when}）吗？',
    pl: 'Utworzyć serię w sali {room} ({when})?',
  },
  repeatedTitle: { en: 'Series booked', zh: '已设为重复预订', pl: 'Seria zarezerwowana' },
  repeated: {
    en: '{room} is now booked for {when}.',
    zh: '已预订 {room}（{when}）。',
    pl: 'Sala {room} jest teraz zarezerwowana: {when}.',
  },
  stopRepeating: { en: 'Stop repeating a booking', zh: '停止重复预订', pl: 'Zakończ powtarzanie rezerwacji' },
  endHere: { en: 'End series here', zh: '到这一次为止', pl: 'Zakończ serię na tym terminie' },
  proposeStop: {
    en: 'Keep {room} for {when}, and cancel {later}?',
    zh: '要保留 {room}（{when}），并取消 {later}吗？',
    pl: 'Zachować salę {room} ({when}) i anulować {later}?',
  },
  stopped: {
    en: '{room} stays booked for {when}. Cancelled: {later}.',
    zh: '{room}（{when}）的预订保留。已取消：{later}。',
    pl: 'Rezerwacja sali {room} ({when}) zostaje. Anulowano: {later}.',
  },
  laterGo: {
    en: '{preview, select, true {To be cancelled} other {Cancelled}}: {later}.',
    zh: '{preview, select, true {将取消} other {已取消}}：{later}。',
    pl: '{preview, select, true {Do anulowania} other {Anulowano}}: {later}.',
  },
  changeSeries: { en: 'Change series', zh: '修改整组', pl: 'Zmień serię' },
  cancelSeries: { en: 'Cancel series', zh: '取消整组', pl: 'Anuluj serię' },
  cancelDate: { en: 'Cancel this date', zh: '取消这一次', pl: 'Anuluj ten termin' },
});
