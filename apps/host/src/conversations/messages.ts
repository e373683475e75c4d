import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  unknownConversation: {
    en: 'You have no such conversation. It may have been deleted.',
    zh: '找不到该对话，它可能已被删除。',
    pl: 'Nie masz takiej rozmowy. Mogła zostać usunięta.',
  },
});
