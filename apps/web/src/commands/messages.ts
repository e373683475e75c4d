import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  commands: { en: 'Commands', zh: '命令', pl: 'Polecenia' },
  insert: { en: 'Write the message', zh: '生成消息', pl: 'Utwórz wiadomość' },
});
