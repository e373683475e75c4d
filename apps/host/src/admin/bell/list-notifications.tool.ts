import { notificationListSchema } from '@atrium/contracts';
import { defineList, readCursor } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { notificationIdSchema } from '../../notifications/notification-store.js';
import { Bell } from './bell.js';
import { listNotificationsExamples } from './list-notifications.examples.js';

const messages = defineMessages({
  title: { en: 'Notifications', zh: '通知', pl: 'Powiadomienia' },
  unread: {
    en: 'You have {unread, plural, =0 {no unread notifications} one {# unread notification} other {# unread notifications}}.',
    zh: '{unread, plural, =0 {你没有未读通知} other {你有 # 条未读通知}}。',
    pl: '{unread, plural, =0 {Nie masz nieprzeczytanych powiadomień} one {Masz # nieprzeczytane powiadomienie} few {Masz # nieprzeczytane powiadomienia} other {Masz # nieprzeczytanych powiadomień}}.',
  },
  latestFirst: { en: 'Latest first', zh: '最新在前', pl: 'Od najnowszych' },
});

export const listNotifications = defineList({
  name: 'notifications_list',
  title: messages.title(),
  description: "The caller's notifications from all departments, the latest first.",
  permission: 'signed-in',
  ...listNotificationsExamples,
  output: notificationListSchema.shape,
  rows: 'notifications',
  columns: [{ label: messages.latestFirst(), cell: (row) => row.text }],
  rowButtons: (row) => row.followUps,
  blocks: (rows, { notifications }) => [notifications.length > 0 && rows],
  text: ({ unread }) => messages.unread({ unread }),
  inject: { bell: Bell },
  run: ({ cursor, limit }, { caller }, { bell }) =>
    bell.list(caller, limit, readCursor(cursor, notificationIdSchema)),
});
