import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  helpTitle: { en: 'What I can do', zh: '我能做什么', pl: 'Co potrafię' },
  task: { en: 'Task', zh: '事项', pl: 'Sprawa' },
  example: { en: 'For example', zh: '例如', pl: 'Na przykład' },
});
