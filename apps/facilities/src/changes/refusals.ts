import { defineRefusals } from '@atrium/mcp-kit';
import { messages as roomMessages } from '../rooms/messages.js';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  notAnAttendee: {
    code: 'not_an_attendee',
    reason: {
      en: 'No attendee is called “{name}”.',
      zh: '参会人中没有“{name}”。',
      pl: 'Wśród uczestników nie ma osoby „{name}”.',
    },
    nextStep: messages.checkAttendees,
  },
  sharedBySeries: {
    code: 'shared_by_series',
    reason: {
      en: 'The title, the attendees and the privacy are the same for the whole series.',
      zh: '主题、参会人和私密设置对整组重复预订都相同。',
      pl: 'Temat, uczestnicy i prywatność są wspólne dla całej serii.',
    },
    nextStep: {
      en: 'Change them for the whole series.',
      zh: '请对整组预订进行修改。',
      pl: 'Zmień je dla całej serii.',
    },
  },
  tooManyAttendees: {
    code: 'too_many_attendees',
    reason: {
      en: 'A booking can have at most {most} attendees.',
      zh: '每个预订最多 {most} 位参会人。',
      pl: 'Rezerwacja może mieć najwyżej {most} uczestników.',
    },
    nextStep: messages.checkAttendees,
  },
  whatToChange: {
    code: 'missing_arguments',
    status: 400,
    reason: { en: 'What should change?', zh: '要修改什么？', pl: 'Co ma się zmienić?' },
    nextStep: messages.giveChange,
  },
  alreadySo: {
    code: 'nothing_to_change',
    reason: {
      en: 'The booking is already like that.',
      zh: '这个预订已经是这样了。',
      pl: 'Rezerwacja już tak wygląda.',
    },
    nextStep: messages.giveChange,
  },
  badExtension: {
    code: 'invalid_arguments',
    status: 400,
    reason: {
      en: 'An extension is from 1 to {most} whole minutes, and cannot be given together with an end.',
      zh: '延长时间须为 1 到 {most} 的整数分钟，且不能与结束时间同时填写。',
      pl: 'Przedłużenie to od 1 do {most} pełnych minut i nie można go podać razem z końcem.',
    },
    nextStep: messages.giveChange,
  },
  nothingToRelease: {
    code: 'nothing_to_release',
    status: 409,
    reason: {
      en: 'You have no upcoming room bookings then ({days}).',
      zh: '你在 {days} 没有尚未结束的会议室预订。',
      pl: 'Nie masz wtedy nadchodzących rezerwacji sal ({days}).',
    },
    nextStep: roomMessages.correctDates,
  },
});
