import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  invalidName: {
    code: 'invalid_name',
    reason: {
      en: '“{name}” has no letter or digit.',
      zh: '“{name}”不含任何文字或数字。',
      pl: '„{name}” nie zawiera litery ani cyfry.',
    },
    nextStep: messages.pickAnotherName,
  },
  endBeforeStart: {
    code: 'end_before_start',
    reason: {
      en: 'A room must close later than it opens.',
      zh: '关闭时间必须晚于开放时间。',
      pl: 'Sala musi być zamykana później, niż jest otwierana.',
    },
    nextStep: {
      en: 'Correct the hours, or leave them empty for the whole day.',
      zh: '请修改时间，留空表示全天开放。',
      pl: 'Popraw godziny albo zostaw je puste, aby sala była otwarta całą dobę.',
    },
  },
  unknownRoom: {
    code: 'unknown_room',
    status: 404,
    reason: { en: 'There is no such room.', zh: '找不到这间会议室。', pl: 'Nie ma takiej sali.' },
    nextStep: {
      en: 'Choose one from the list of rooms.',
      zh: '请从会议室列表中选择。',
      pl: 'Wybierz salę z listy.',
    },
  },
  roomExists: {
    code: 'room_exists',
    status: 409,
    reason: {
      en: '{office} already has a room called “{name}”.',
      zh: '{office} 已有名为“{name}”的会议室。',
      pl: 'W biurze {office} jest już sala o nazwie „{name}”.',
    },
    nextStep: messages.pickAnotherName,
  },
  nameOfRemoved: {
    code: 'room_exists',
    status: 409,
    reason: {
      en: '“{name}” is the name of a room that was removed.',
      zh: '“{name}”是一间已删除会议室的名称。',
      pl: '„{name}” to nazwa usuniętej sali.',
    },
    nextStep: {
      en: 'Choose another name, or add that room again.',
      zh: '请换一个名称，或重新添加那间会议室。',
      pl: 'Wybierz inną nazwę albo dodaj tamtą salę ponownie.',
    },
  },
  unknownTimeZone: {
    code: 'unknown_time_zone',
    reason: {
      en: '“{name}” is not a time zone.',
      zh: '“{name}”不是有效的时区。',
      pl: '„{name}” nie jest strefą czasową.',
    },
    nextStep: messages.giveZone,
  },
  otherTimeZone: {
    code: 'other_time_zone',
    reason: {
      en: '{office} is in the time zone {zone}.',
      zh: '{office} 的时区是 {zone}。',
      pl: 'Biuro {office} leży w strefie {zone}.',
    },
    nextStep: {
      en: 'Leave the time zone empty.',
      zh: '请将时区留空。',
      pl: 'Zostaw pole strefy czasowej puste.',
    },
  },
});
