import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';
import { messages as bookingsMessages } from '../bookings/messages.js';

export const refuse = defineRefusals({
  alreadySeries: {
    code: 'already_series',
    status: 409,
    reason: {
      en: 'That booking repeats already.',
      zh: '这个预订已经是重复预订。',
      pl: 'Ta rezerwacja już się powtarza.',
    },
    nextStep: {
      en: 'Change the series, or cancel it and book a new one.',
      zh: '可以修改整组预订，或取消后重新预订。',
      pl: 'Zmień serię albo anuluj ją i zarezerwuj nową.',
    },
  },
  emptySeries: {
    code: 'empty_series',
    reason: {
      en: 'That adds no date after the one that is booked.',
      zh: '这样不会在已预订的日期之后增加任何日期。',
      pl: 'To nie dodaje żadnego terminu po już zarezerwowanym.',
    },
    nextStep: messages.giveEnd,
  },
  noLaterDates: {
    code: 'no_later_dates',
    status: 409,
    reason: {
      en: 'That booking has no later dates.',
      zh: '这个预订之后没有其他日期。',
      pl: 'Ta rezerwacja nie ma późniejszych terminów.',
    },
    nextStep: bookingsMessages.pickFromList,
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
});
