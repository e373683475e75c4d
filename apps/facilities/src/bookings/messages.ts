import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  bookRoom: { en: 'Book a room', zh: '预订会议室', pl: 'Zarezerwuj salę' },
  listBookings: { en: 'My room bookings', zh: '我的会议室预订', pl: 'Moje rezerwacje sal' },
  cancelBooking: { en: 'Cancel a room booking', zh: '取消会议室预订', pl: 'Anuluj rezerwację sali' },
  booking: { en: 'Booking', zh: '预订', pl: 'Rezerwacja' },
  bookings: { en: 'Room bookings', zh: '会议室预订', pl: 'Rezerwacje sal' },
  title: { en: 'Title', zh: '主题', pl: 'Temat' },
  private: { en: 'Private', zh: '私密', pl: 'Prywatna' },
  when: { en: 'When', zh: '时间', pl: 'Termin' },
  localTime: { en: 'Time in {office}', zh: '{office} 当地时间', pl: 'Czas w biurze {office}' },
  organizer: { en: 'Organiser', zh: '预订人', pl: 'Organizator' },
  cancel: { en: 'Cancel booking', zh: '取消预订', pl: 'Anuluj rezerwację' },
  privateNote: {
    en: 'Private: others see only that the room is busy.',
    zh: '私密预订：其他人只能看到会议室被占用。',
    pl: 'Rezerwacja prywatna: inni widzą tylko, że sala jest zajęta.',
  },
  proposeBooking: {
    en: 'Book {room} for {when}?',
    zh: '要预订 {room}（{when}）吗？',
    pl: 'Zarezerwować salę {room} ({when})?',
  },
  bookedTitle: { en: 'Room booked', zh: '会议室已预订', pl: 'Sala zarezerwowana' },
  booked: {
    en: '{room} is booked for {when}.',
    zh: '已预订 {room}（{when}）。',
    pl: 'Sala {room} została zarezerwowana ({when}).',
  },
  proposeCancelling: {
    en: 'Cancel the booking of {room} for {when}?',
    zh: '要取消 {room}（{when}）的预订吗？',
    pl: 'Anulować rezerwację sali {room} ({when})?',
  },
  cancelledTitle: { en: 'Booking cancelled', zh: '预订已取消', pl: 'Rezerwacja anulowana' },
  cancelled: {
    en: 'The booking of {room} for {when} is cancelled.',
    zh: '已取消 {room}（{when}）的预订。',
    pl: 'Rezerwacja sali {room} ({when}) została anulowana.',
  },
  listed: {
    en: '{more, select, true {Here {count, plural, one {is # booking} other {are # bookings}}, and there are more} other {There {count, plural, one {is # booking} other {are # bookings}}}}. First: {room}, {when}.',
    zh: '{more, select, true {先列出 {count} 个预订，后面还有} other {有 {count} 个预订}}。第一个：{room}，{when}。',
    pl: 'Oto {count, plural, one {# rezerwacja} few {# rezerwacje} other {# rezerwacji}}{more, select, true { (jest ich więcej)} other {}}. Pierwsza: {room}, {when}.',
  },
  noneUpcoming: {
    en: 'You have no upcoming room bookings.',
    zh: '你接下来没有会议室预订。',
    pl: 'Nie masz nadchodzących rezerwacji sal.',
  },
  noneMatch: {
    en: 'No room bookings match that.',
    zh: '没有符合条件的会议室预订。',
    pl: 'Nie ma pasujących rezerwacji sal.',
  },
  notFound: { en: 'There is no such booking.', zh: '找不到这个预订。', pl: 'Nie ma takiej rezerwacji.' },
  alreadyCancelled: {
    en: 'That booking was cancelled earlier.',
    zh: '这个预订之前已经取消了。',
    pl: 'Ta rezerwacja została anulowana już wcześniej.',
  },
  pickFromList: {
    en: 'Choose one from your upcoming bookings.',
    zh: '请从你接下来的预订中选择。',
    pl: 'Wybierz jedną z nadchodzących rezerwacji.',
  },
  alreadyOver: {
    en: 'That booking is over, so it cannot be changed or cancelled.',
    zh: '这个预订已经结束，无法修改或取消。',
    pl: 'Ta rezerwacja już się zakończyła, więc nie można jej zmienić ani anulować.',
  },
  onlyOrganizer: {
    en: 'Only the organiser can do that.',
    zh: '只有预订人可以这样操作。',
    pl: 'Może to zrobić tylko organizator.',
  },
  attendees: { en: 'Attendees', zh: '参会人', pl: 'Uczestnicy' },
  details: { en: 'Details', zh: '详情', pl: 'Szczegóły' },
  before: { en: 'Before', zh: '原预订', pl: 'Poprzednio' },
  change: { en: 'Change', zh: '修改', pl: 'Zmień' },
  addToCalendar: { en: 'Add to calendar (.ics)', zh: '添加到日历（.ics）', pl: 'Dodaj do kalendarza (.ics)' },
  moreReleased: { en: 'And {count} more.', zh: '另有 {count} 个。', pl: 'I jeszcze {count}.' },
});
