import { defineRefusals } from '@atrium/mcp-kit';
import { messages as peopleMessages } from '../../people/messages.js';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  staleFound: {
    code: 'nothing_to_correct',
    reason: messages.staleFound,
    nextStep: peopleMessages.nothingToDo,
  },
});
