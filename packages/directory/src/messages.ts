import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  candidate: { en: '{name} ({staffNumber})', zh: '{name}（{staffNumber}）', pl: '{name} ({staffNumber})' },
  more: { en: '{more} more', zh: '另外 {more} 人', pl: 'jeszcze {more}' },
});
