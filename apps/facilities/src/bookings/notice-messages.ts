import { defineMessages } from '@atrium/messages';

export const noticeMessages = defineMessages({
  titled: { en: 'the meeting “{title}”', zh: '会议“{title}”', pl: 'spotkanie „{title}”' },
  untitled: { en: 'the meeting', zh: '会议', pl: 'spotkanie' },
  invited: {
    en: '{organizer} invited you to {meeting} in {room}: {when}.',
    zh: '{organizer} 邀请你参加 {room} 的{meeting}：{when}。',
    pl: '{organizer} zaprasza Cię na {meeting} w sali {room}: {when}.',
  },
  uninvited: {
    en: '{organizer} no longer expects you at {meeting} in {room}: {when}.',
    zh: '{organizer} 已将你从 {room} 的{meeting}中移除：{when}。',
    pl: '{organizer} wycofuje Twoje zaproszenie na {meeting} w sali {room}: {when}.',
  },
  moved: {
    en: 'Changed: {meeting} is now in {room} on {when}.',
    zh: '{meeting}已改到 {room}：{when}。',
    pl: 'Zmiana: {meeting} odbędzie się w sali {room}: {when}.',
  },
  repeats: {
    en: '{organizer} made {meeting} in {room} a series: {when}.',
    zh: '{organizer} 已将 {room} 的{meeting}设为重复：{when}。',
    pl: '{organizer} zmienia {meeting} w sali {room} w serię: {when}.',
  },
  restored: {
    en: 'On again: {meeting} in {room} on {when}.',
    zh: '{room} 的{meeting}已恢复：{when}。',
    pl: 'Przywrócono {meeting} w sali {room}: {when}.',
  },
  cancelled: {
    en: 'Cancelled: {meeting} in {room} on {when}.',
    zh: '{room} 的{meeting}已取消：{when}。',
    pl: 'Odwołano {meeting} w sali {room}: {when}.',
  },
  cancelledByTeam: {
    en: 'The facilities team cancelled the booking of {room} for {meeting} on {when}.',
    zh: '行政部门取消了{meeting}对 {room} 的预订：{when}。',
    pl: 'Dział administracji anulował rezerwację sali {room} na {meeting}: {when}.',
  },
  roomClosed: {
    en: '{room} is unavailable ({reason}), so {meeting} on {when} no longer has a room.',
    zh: '{room} 暂停使用（{reason}），{meeting}的预订已取消：{when}。',
    pl: 'Sala {room} jest niedostępna ({reason}), więc {meeting} nie ma już sali: {when}.',
  },
  organizerLeft: {
    en: '{organizer} has left the company, so {meeting} on {when} no longer has {room}.',
    zh: '{organizer} 已离职，{meeting}对 {room} 的预订已释放：{when}。',
    pl: '{organizer} już tu nie pracuje, więc {meeting} nie ma już sali {room}: {when}.',
  },
  notRestored: {
    en: '{room} is no longer free on {when}, so {meeting} could not be restored. Book another room for it.',
    zh: '{room} 在该时段（{when}）已不再空闲，{meeting}无法恢复，请改订其他会议室。',
    pl: 'Sala {room} nie jest już wolna ({when}), więc {meeting} nie wraca. Zarezerwuj inną salę.',
  },
  bookAnotherOn: {
    en: 'Book another room for {date}',
    zh: '为 {date} 改订其他会议室',
    pl: 'Zarezerwuj inną salę: {date}',
  },
  leaveApproved: {
    en: 'You have {count, plural, one {a room booking} other {# room bookings}} during your leave ({days}). Release {count, plural, one {it} other {them}}?',
    zh: '你在休假期间（{days}）有 {count} 个会议室预订，要释放吗？',
    pl: 'W czasie urlopu ({days}) masz {count, plural, one {rezerwację sali. Zwolnić ją?} few {# rezerwacje sal. Zwolnić je?} other {# rezerwacji sal. Zwolnić je?}}',
  },
});
