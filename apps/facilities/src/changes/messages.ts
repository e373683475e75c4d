import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  moveBooking: { en: 'Move or change a booking', zh: '修改会议室预订', pl: 'Przenieś lub zmień rezerwację' },
  extendBy: { en: 'Extend by (minutes)', zh: '延长（分钟）', pl: 'Przedłuż o (minuty)' },
  invite: { en: 'Invite', zh: '邀请', pl: 'Zaproś' },
  uninvite: { en: 'Remove attendees', zh: '移除参会人', pl: 'Usuń uczestników' },
  visibility: { en: 'Visibility', zh: '可见性', pl: 'Widoczność' },
  public: { en: 'Public', zh: '公开', pl: 'Publiczna' },
  proposeMove: {
    en: 'Change the booking to {room}, {when}?',
    zh: '要把预订改为 {room}（{when}）吗？',
    pl: 'Zmienić rezerwację na: {room}, {when}?',
  },
  moved: {
    en: 'The booking is now {room}, {when}.',
    zh: '预订已改为 {room}（{when}）。',
    pl: 'Rezerwacja została zmieniona na: {room}, {when}.',
  },
  proposeEdit: {
    en: 'Change the details of the booking of {room} for {when}?',
    zh: '要修改 {room}（{when}）的预订信息吗？',
    pl: 'Zmienić szczegóły rezerwacji sali {room} ({when})?',
  },
  edited: {
    en: 'The booking of {room} for {when} is updated.',
    zh: '{room}（{when}）的预订信息已更新。',
    pl: 'Rezerwacja sali {room} ({when}) została zaktualizowana.',
  },
  movedTitle: { en: 'Booking changed', zh: '预订已修改', pl: 'Rezerwacja zmieniona' },
  giveChange: {
    en: 'Give a new time, room, title or attendees.',
    zh: '请提供新的时间、会议室、主题或参会人。',
    pl: 'Podaj nowy termin, salę, temat lub uczestników.',
  },
  evictedStay: {
    en: '{count, plural, one {# date that lost its room does} other {# dates that lost their room do}} not move with the series, and will not come back when the room reopens.',
    zh: '有 {count} 个日期此前已失去会议室，不会随系列改期，会议室重新开放后也不会恢复。',
    pl: 'Terminy, które straciły salę ({count}), nie zostaną przeniesione razem z serią i nie wrócą po otwarciu sali.',
  },
  checkAttendees: {
    en: 'Check the list of attendees.',
    zh: '请检查参会人名单。',
    pl: 'Sprawdź listę uczestników.',
  },
  releaseBookings: {
    en: 'Release all my bookings on some days',
    zh: '释放我某几天的全部预订',
    pl: 'Zwolnij wszystkie moje rezerwacje w wybrane dni',
  },
  release: { en: 'Release', zh: '释放', pl: 'Zwolnij' },
  half: { en: 'Part of the day', zh: '时段', pl: 'Część dnia' },
  morning: { en: 'Morning', zh: '上午', pl: 'Przed południem' },
  afternoon: { en: 'Afternoon', zh: '下午', pl: 'Po południu' },
  proposeRelease: {
    en: 'Release {count, plural, one {your room booking} other {your # room bookings}} ({days})?',
    zh: '要释放你在 {days} 的 {count} 个会议室预订吗？',
    pl: 'Zwolnić {count, plural, one {Twoją rezerwację sali} few {Twoje # rezerwacje sal} other {# Twoich rezerwacji sal}} ({days})?',
  },
  released: {
    en: '{count, plural, one {# room booking is} other {# room bookings are}} released ({days}).',
    zh: '已释放 {days} 的 {count} 个会议室预订。',
    pl: 'Zwolniono {count, plural, one {# rezerwację sali} few {# rezerwacje sal} other {# rezerwacji sal}} ({days}).',
  },
  releasedTitle: { en: 'Bookings released', zh: '预订已释放', pl: 'Rezerwacje zwolnione' },
  detachedStay: {
    en: '{count, plural, one {# date that was moved separately stays where it is} other {# dates that were moved separately stay where they are}}.',
    zh: '单独调整过的 {count} 次保持不变。',
    pl: 'Terminy przeniesione osobno ({count}) pozostają bez zmian.',
  },
});
