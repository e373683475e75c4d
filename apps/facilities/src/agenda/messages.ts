import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  meeting: { en: 'Meeting', zh: '会议', pl: 'Spotkanie' },
  roomLost: { en: 'Room lost', zh: '会议室已停用', pl: 'Spotkanie bez sali' },
  roomIn: { en: '{room}, {office}', zh: '{room}（{office}）', pl: '{room}, {office}' },
});
