import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  rooms: { en: 'Meeting rooms', zh: '会议室一览', pl: 'Sale konferencyjne' },
  officeRooms: {
    en: 'Meeting rooms of one office',
    zh: '某个办公室的会议室',
    pl: 'Sale konferencyjne jednego biura',
  },
  rulesTitle: { en: 'Booking rules', zh: '预订规则', pl: 'Zasady rezerwacji' },
  rules: {
    en: `# Booking rules

- A booking lasts at most {hours} hours, and starts no more than {minutes} minutes ago and {days} days ahead.
- Some rooms have opening hours and tighter limits. The list of rooms gives them.
- One booking may start at the minute when another ends.
- If you name no room, you get the smallest free one in your office that meets your needs.
- A series needs an end. You can move or cancel one of its dates, or all of them.
- Attendees are notified when they are invited, and when the booking is moved or cancelled.
- Only the organiser and the attendees see the title and the people of a private booking.
- The facilities team may move or cancel any booking, and may close a room. Those affected are notified.`,
    zh: `# 预订规则

- 每次预订最长 {hours} 小时；开始时间不得早于 {minutes} 分钟前，最多可提前 {days} 天。
- 部分会议室有开放时间和更严格的限制，详见会议室一览。
- 一个预订可以在另一个结束的同时开始。
- 不指定会议室时，会分配你所在办公室里满足需求的最小空闲会议室。
- 重复预订必须有结束时间；可以修改或取消其中一次，也可以整组处理。
- 参会人会在受邀、预订改期或取消时收到通知。
- 私密预订的主题和人员只有预订人和参会人可见。
- 行政部门可以调整或取消任何预订，也可以暂停使用会议室，相关人员会收到通知。`,
    pl: `# Zasady rezerwacji

- Rezerwacja trwa najwyżej {hours} godz. Może się zacząć najwyżej {minutes} minut temu i {days} dni naprzód.
- Niektóre sale mają godziny otwarcia i ostrzejsze limity. Podaje je lista sal.
- Rezerwacja może się zacząć w chwili, w której kończy się poprzednia.
- Jeśli nie wskażesz sali, dostaniesz najmniejszą wolną w swoim biurze, która spełnia wymagania.
- Seria musi mieć koniec. Można przenieść lub anulować jeden jej termin albo wszystkie.
- Uczestnicy dostają powiadomienie o zaproszeniu oraz o przeniesieniu lub anulowaniu rezerwacji.
- Temat i osoby rezerwacji prywatnej widzą tylko organizator i uczestnicy.
- Dział administracji może przenieść lub anulować każdą rezerwację i zamknąć salę. Zainteresowani dostają powiadomienie.`,
  },
  myWeekTitle: { en: 'My week in meeting rooms', zh: '我本周的会议室安排', pl: 'Mój tydzień w salach' },
  myWeek: {
    en: 'List my room bookings from {from} to {to}, day by day. Point out any that overlap each other. Change nothing.',
    zh: '按天列出我从 {from} 到 {to} 的会议室预订，并指出时间相互冲突的预订。不要做任何修改。',
    pl: 'Wypisz dzień po dniu moje rezerwacje sal od {from} do {to}. Wskaż te, które na siebie nachodzą. Niczego nie zmieniaj.',
  },
});
