import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  repeatBooking: { en: 'Repeat a room booking', zh: '重复会议室预订', pl: 'Powtarzaj rezerwację sali' },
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
});
