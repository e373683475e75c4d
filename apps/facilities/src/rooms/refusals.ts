import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  lastDayBeforeFirst: {
    code: 'end_before_start',
    reason: {
      en: 'The last day is before the first.',
      zh: '结束日期早于开始日期。',
      pl: 'Ostatni dzień jest wcześniejszy niż pierwszy.',
    },
    nextStep: messages.correctDates,
  },
  unknownRoomFilter: {
    code: 'unknown_room',
    status: 404,
    reason: messages.unknownRoom,
    nextStep: {
      en: 'List your own, or search for a free room.',
      zh: '你可以查看自己的预订，或查找空闲会议室。',
      pl: 'Wyświetl własne rezerwacje lub poszukaj wolnej sali.',
    },
  },
  endNotAfterStart: {
    code: 'end_before_start',
    reason: {
      en: 'The end must be later than the start.',
      zh: '结束时间必须晚于开始时间。',
      pl: 'Koniec musi być późniejszy niż początek.',
    },
    nextStep: messages.pickAnotherTime,
  },
  inThePast: {
    code: 'in_the_past',
    reason: {
      en: 'That time has passed: it is now {time} on {date}.',
      zh: '这个时间已经过去了，现在是 {date} {time}。',
      pl: 'Ten termin już minął: teraz jest {date}, {time}.',
    },
    nextStep: messages.pickAnotherTime,
  },
  tooLong: {
    code: 'too_long',
    reason: {
      en: 'A booking can last at most {hours} hours.',
      zh: '每次预订最长 {hours} 小时。',
      pl: 'Rezerwacja może trwać najwyżej {hours} godz.',
    },
    nextStep: messages.pickAnotherTime,
  },
  tooFarAhead: {
    code: 'too_far_ahead',
    reason: {
      en: 'Rooms can be booked up to {days} days ahead.',
      zh: '会议室最多可提前 {days} 天预订。',
      pl: 'Sale można rezerwować najwyżej {days} dni naprzód.',
    },
    nextStep: messages.pickAnotherTime,
  },
  noRooms: { code: 'no_rooms', reason: messages.noRooms, nextStep: messages.askFacilities },
  noRoomsInOffice: {
    code: 'no_rooms',
    reason: {
      en: 'No meeting rooms have been set up in {office} yet.',
      zh: '{office} 还没有设置会议室。',
      pl: 'W biurze {office} nie dodano jeszcze żadnych sal.',
    },
    nextStep: messages.askFacilities,
  },
  unknownOffice: {
    code: 'unknown_office',
    status: 404,
    reason: {
      en: 'No office called “{name}” has meeting rooms.',
      zh: '没有名为“{name}”且设有会议室的办公室。',
      pl: 'Żadne biuro o nazwie „{name}” nie ma sal.',
    },
    nextStep: messages.chooseFrom,
  },
  unknownRoom: {
    code: 'unknown_room',
    status: 404,
    reason: messages.unknownRoom,
    nextStep: messages.chooseFrom,
  },
  roomNotInOffice: {
    code: 'unknown_room',
    status: 404,
    reason: {
      en: 'There is no room called “{name}” in {office}.',
      zh: '{office} 没有名为“{name}”的会议室。',
      pl: 'W biurze {office} nie ma sali o nazwie „{name}”.',
    },
    nextStep: messages.chooseFrom,
  },
  ambiguousRoom: {
    code: 'ambiguous_room',
    reason: {
      en: 'More than one office has a room called “{name}”.',
      zh: '多个办公室都有名为“{name}”的会议室。',
      pl: 'Sala o nazwie „{name}” jest w kilku biurach.',
    },
    nextStep: messages.chooseFrom,
  },
  unknownEquipment: {
    code: 'unknown_equipment',
    reason: messages.unknownEquipment,
    nextStep: messages.chooseFrom,
  },
  noEquipment: {
    code: 'unknown_equipment',
    reason: messages.unknownEquipment,
    nextStep: messages.askForLess,
  },
  noneBigEnough: {
    code: 'no_suitable_room',
    reason: {
      en: 'No room in {office} seats {people}; the largest has {seats, plural, one {# seat} other {# seats}}.',
      zh: '{office} 没有能容纳 {people} 人的会议室，最大的有 {seats} 个座位。',
      pl: 'Żadna sala w biurze {office} nie pomieści {people} osób; największa ma {seats, plural, one {# miejsce} few {# miejsca} other {# miejsc}}.',
    },
    nextStep: messages.askForLess,
  },
  noneEquipped: {
    code: 'no_suitable_room',
    reason: {
      en: 'No room of that size in {office} has all of this: {equipment}.',
      zh: '{office} 没有大小合适且配备以下设备的会议室：{equipment}。',
      pl: 'Żadna sala tej wielkości w biurze {office} nie ma takiego wyposażenia: {equipment}.',
    },
    nextStep: messages.askForLess,
  },
});
