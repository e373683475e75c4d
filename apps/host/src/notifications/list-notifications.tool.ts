import { notificationListSchema } from '@atrium/contracts';
import {
  type CallContext,
  defineTool,
  type InputOf,
  type OutputOf,
  pagingInput,
  readCursor,
  showMore,
  Tool,
} from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { notificationIdSchema, NotificationStore } from './notification-store.js';
import { listPhrases } from './list-notifications.phrases.js';

const messages = defineMessages({
  title: { en: 'Notifications', zh: '通知', pl: 'Powiadomienia' },
  unread: {
    en: 'You have {unread, plural, =0 {no unread notifications} one {# unread notification} other {# unread notifications}}.',
    zh: '{unread, plural, =0 {你没有未读通知} other {你有 # 条未读通知}}。',
    pl: '{unread, plural, =0 {Nie masz nieprzeczytanych powiadomień} one {Masz # nieprzeczytane powiadomienie} few {Masz # nieprzeczytane powiadomienia} other {Masz # nieprzeczytanych powiadomień}}.',
  },
  latestFirst: { en: 'Latest first', zh: '最新在前', pl: 'Od najnowszych' },
});

const NAME = 'notifications_list';

const listNotifications = defineTool({
  name: NAME,
  title: messages.title(),
  description: "The caller's notifications from all departments, the latest first.",
  permission: 'signed-in',
  effect: 'read',
  examples: {
    en: [
      'Show my notifications',
      'Any notifications for me?',
      'Do I have unread notifications?',
      'What are my latest alerts?',
    ],
    zh: ['查看我的通知', '有新通知吗', '我有未读通知吗', '最近有什么提醒消息'],
    pl: [
      'Pokaż moje powiadomienia',
      'Czy mam nowe powiadomienia?',
      'Jakie mam nieprzeczytane powiadomienia?',
    ],
  },
  phrases: listPhrases,
  input: z.object(pagingInput),
  output: notificationListSchema,
  present: ({ notifications, unread, nextCursor }, { input }) => {
    const rows = notifications.map(({ text, followUps }) => ({ cells: [text], followUps }));
    return {
      text: messages.unread({ unread }),
      card: {
        title: messages.title(),
        blocks:
          rows.length > 0 ? [{ type: 'table', columns: [{ label: messages.latestFirst() }], rows }] : [],
        followUps: showMore(NAME, input, nextCursor),
      },
    };
  },
});

@Injectable()
export class ListNotifications {
  constructor(private readonly notifications: NotificationStore) {}

  @Tool(listNotifications)
  list(
    { cursor, limit }: InputOf<typeof listNotifications>,
    { caller }: CallContext,
  ): Promise<OutputOf<typeof listNotifications>> {
    return this.notifications.list(caller, limit, readCursor(cursor, notificationIdSchema));
  }
}
