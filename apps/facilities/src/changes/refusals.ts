import { defineRefusals } from '@atrium/mcp-kit';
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
});
