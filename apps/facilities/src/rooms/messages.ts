import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  findRooms: { en: 'Find a free room', zh: '查找空闲会议室', pl: 'Znajdź wolną salę' },
  freeRooms: { en: 'Free rooms', zh: '空闲会议室', pl: 'Wolne sale' },
  room: { en: 'Room', zh: '会议室', pl: 'Sala' },
  office: { en: 'Office', zh: '办公室', pl: 'Biuro' },
  start: { en: 'Start', zh: '开始时间', pl: 'Początek' },
  end: { en: 'End', zh: '结束时间', pl: 'Koniec' },
  people: { en: 'People', zh: '人数', pl: 'Liczba osób' },
  seats: { en: 'Seats', zh: '座位数', pl: 'Miejsca' },
  equipment: { en: 'Equipment', zh: '设备', pl: 'Wyposażenie' },
  video: { en: 'Video conferencing', zh: '视频会议', pl: 'Wideokonferencja' },
  screen: { en: 'Screen', zh: '显示屏', pl: 'Ekran' },
  projector: { en: 'Projector', zh: '投影仪', pl: 'Projektor' },
  whiteboard: { en: 'Whiteboard', zh: '白板', pl: 'Tablica' },
  speakerphone: { en: 'Speakerphone', zh: '会议电话', pl: 'Zestaw głośnomówiący' },
  book: { en: 'Book', zh: '预订', pl: 'Zarezerwuj' },
  roomAt: { en: '{room}: {when}', zh: '{room}：{when}', pl: '{room}: {when}' },
  found: {
    en: '{count, plural, one {# room is} other {# rooms are}} free in {office} on {when}: {rooms}.',
    zh: '{when}，{office} 有 {count} 间会议室空闲：{rooms}。',
    pl: 'Wolne sale w biurze {office} ({when}): {rooms}.',
  },
  noneFree: {
    en: 'No suitable room is free in {office} on {when}.',
    zh: '{when}，{office} 没有合适的空闲会议室。',
    pl: 'W biurze {office} nie ma odpowiedniej wolnej sali w tym terminie ({when}).',
  },
  noRooms: {
    en: 'No meeting rooms have been set up yet.',
    zh: '目前还没有设置任何会议室。',
    pl: 'Nie dodano jeszcze żadnych sal.',
  },
  noRoomsInOffice: {
    en: 'No meeting rooms have been set up in {office} yet.',
    zh: '{office} 还没有设置会议室。',
    pl: 'W biurze {office} nie dodano jeszcze żadnych sal.',
  },
  askFacilities: {
    en: 'Ask the facilities team to add them.',
    zh: '请联系行政部门添加。',
    pl: 'Poproś dział administracji o ich dodanie.',
  },
  unknownOffice: {
    en: 'No office called “{name}” has meeting rooms.',
    zh: '没有名为“{name}”且设有会议室的办公室。',
    pl: 'Żadne biuro o nazwie „{name}” nie ma sal.',
  },
  unknownRoom: {
    en: 'There is no room called “{name}”.',
    zh: '没有名为“{name}”的会议室。',
    pl: 'Nie ma sali o nazwie „{name}”.',
  },
  roomNotInOffice: {
    en: 'There is no room called “{name}” in {office}.',
    zh: '{office} 没有名为“{name}”的会议室。',
    pl: 'W biurze {office} nie ma sali o nazwie „{name}”.',
  },
  ambiguousRoom: {
    en: 'More than one office has a room called “{name}”.',
    zh: '多个办公室都有名为“{name}”的会议室。',
    pl: 'Sala o nazwie „{name}” jest w kilku biurach.',
  },
  unknownEquipment: {
    en: 'No room has “{name}”.',
    zh: '没有会议室配备“{name}”。',
    pl: 'Żadna sala nie ma wyposażenia „{name}”.',
  },
  chooseFrom: { en: 'Choose from {names}.', zh: '可选：{names}。', pl: 'Do wyboru: {names}.' },
  noneBigEnough: {
    en: 'No room in {office} seats {people}; the largest has {seats, plural, one {# seat} other {# seats}}.',
    zh: '{office} 没有能容纳 {people} 人的会议室，最大的有 {seats} 个座位。',
    pl: 'Żadna sala w biurze {office} nie pomieści {people} osób; największa ma {seats, plural, one {# miejsce} few {# miejsca} other {# miejsc}}.',
  },
  noneEquipped: {
    en: 'No room of that size in {office} has all of this: {equipment}.',
    zh: '{office} 没有大小合适且配备以下设备的会议室：{equipment}。',
    pl: 'Żadna sala tej wielkości w biurze {office} nie ma takiego wyposażenia: {equipment}.',
  },
  askForLess: {
    en: 'Ask for fewer seats or less equipment, or try another office.',
    zh: '请减少人数或设备要求，或换一个办公室。',
    pl: 'Zmniejsz liczbę osób lub wymagania albo wybierz inne biuro.',
  },
  endNotAfterStart: {
    en: 'The end must be later than the start.',
    zh: '结束时间必须晚于开始时间。',
    pl: 'Koniec musi być późniejszy niż początek.',
  },
  inThePast: {
    en: 'That time has passed: it is now {time} on {date}.',
    zh: '这个时间已经过去了，现在是 {date} {time}。',
    pl: 'Ten termin już minął: teraz jest {date}, {time}.',
  },
  tooLong: {
    en: 'A booking can last at most {hours} hours.',
    zh: '每次预订最长 {hours} 小时。',
    pl: 'Rezerwacja może trwać najwyżej {hours} godz.',
  },
  tooFarAhead: {
    en: 'Rooms can be booked up to {days} days ahead.',
    zh: '会议室最多可提前 {days} 天预订。',
    pl: 'Sale można rezerwować najwyżej {days} dni naprzód.',
  },
  pickAnotherTime: { en: 'Choose another time.', zh: '请另选时间。', pl: 'Wybierz inny termin.' },
});
