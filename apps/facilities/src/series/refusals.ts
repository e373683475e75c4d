import { defineRefusals } from '@atrium/mcp-kit';
import { messages as bookingMessages } from '../bookings/messages.js';
import { messages as recurrenceMessages } from '../recurrence/messages.js';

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
    nextStep: recurrenceMessages.giveEnd,
  },
  noLaterDates: {
    code: 'no_later_dates',
    status: 409,
    reason: {
      en: 'That booking has no later dates.',
      zh: '这个预订之后没有其他日期。',
      pl: 'Ta rezerwacja nie ma późniejszych terminów.',
    },
    nextStep: bookingMessages.pickFromList,
  },
});
