import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  bookRoom: { en: 'Book a room', zh: '预订会议室', pl: 'Zarezerwuj salę' },
  listBookings: { en: 'My room bookings', zh: '我的会议室预订', pl: 'Moje rezerwacje sal' },
  cancelBooking: { en: 'Cancel a room booking', zh: '取消会议室预订', pl: 'Anuluj rezerwację sali' },
  booking: { en: 'Booking', zh: '预订', pl: 'Rezerwacja' },
  bookings: { en: 'Room bookings', zh: '会议室预订', pl: 'Rezerwacje sal' },
  title: { en: 'Title', zh: '主题', pl: 'Temat' },
  private: { en: 'Private', zh: '私密', pl: 'Prywatna' },
  everyone: { en: 'Whole company', zh: '全公司', pl: 'Cała firma' },
  when: { en: 'When', zh: '时间', pl: 'Termin' },
  localTime: { en: 'Time in {office}', zh: '{office} 当地时间', pl: 'Czas w biurze {office}' },
  organizer: { en: 'Organiser', zh: '预订人', pl: 'Organizator' },
  from: { en: 'From', zh: '开始日期', pl: 'Od' },
  to: { en: 'To', zh: '结束日期', pl: 'Do' },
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
  taken: {
    en: '{room} is taken: {times}.',
    zh: '{room} 已被占用：{times}。',
    pl: 'Sala {room} jest zajęta: {times}.',
  },
  takenBy: { en: '{when} ({details})', zh: '{when}（{details}）', pl: '{when} ({details})' },
  quoted: { en: '“{title}”', zh: '“{title}”', pl: '„{title}”' },
  tooSmall: {
    en: '{room} has {seats, plural, one {# seat} other {# seats}}, too few for {people} people.',
    zh: '{room} 只有 {seats} 个座位，坐不下 {people} 人。',
    pl: 'Sala {room} ma {seats, plural, one {# miejsce} few {# miejsca} other {# miejsc}}, za mało dla {people} osób.',
  },
  notEquipped: {
    en: '{room} lacks this equipment: {equipment}.',
    zh: '{room} 没有以下设备：{equipment}。',
    pl: 'W sali {room} brakuje wyposażenia: {equipment}.',
  },
  pickAnother: {
    en: 'Choose another room or time.',
    zh: '请另选会议室或时间。',
    pl: 'Wybierz inną salę lub inny termin.',
  },
  notFound: { en: 'There is no such booking.', zh: '找不到这个预订。', pl: 'Nie ma takiej rezerwacji.' },
  alreadyCancelled: {
    en: 'That booking was cancelled earlier.',
    zh: '这个预订之前已经取消了。',
    pl: 'Ta rezerwacja została anulowana już wcześniej.',
  },
  alreadyOver: {
    en: 'That booking is over, so it cannot be cancelled.',
    zh: '这个预订已经结束，无法取消。',
    pl: 'Ta rezerwacja już się zakończyła, więc nie można jej anulować.',
  },
  pickFromList: {
    en: 'Choose one from your upcoming bookings.',
    zh: '请从你接下来的预订中选择。',
    pl: 'Wybierz jedną z nadchodzących rezerwacji.',
  },
  onlyFacilities: {
    en: 'Only the facilities team can list everyone’s bookings.',
    zh: '只有行政部门可以查看所有人的预订。',
    pl: 'Tylko dział administracji może przeglądać rezerwacje wszystkich osób.',
  },
  listYourOwn: {
    en: 'List your own, or search for a free room.',
    zh: '你可以查看自己的预订，或查找空闲会议室。',
    pl: 'Wyświetl własne rezerwacje lub poszukaj wolnej sali.',
  },
  backwardRange: {
    en: 'The last day is before the first.',
    zh: '结束日期早于开始日期。',
    pl: 'Ostatni dzień jest wcześniejszy niż pierwszy.',
  },
  correctDates: { en: 'Correct the dates.', zh: '请修改日期。', pl: 'Popraw daty.' },
});
