import { PersonalData } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { Handlers } from './queues/handlers.js';
import { lockQueues } from './queues/lock.js';
import { deleteRequests } from './requests/attachments.js';
import { messages as requestMessages } from './requests/messages.js';

const messages = defineMessages({
  answers: {
    en: 'Answers and notes written for the help desk',
    zh: '为服务台撰写的答复和备注',
    pl: 'Odpowiedzi i notatki w helpdesku',
  },
  answersKept: {
    en: 'They belong to others’ requests, and stay with a code as their author.',
    zh: '它们属于他人的工单，会予以保留，作者显示为代号。',
    pl: 'Należą do cudzych zgłoszeń i zostają, z kodem zamiast autora.',
  },
  queues: { en: 'Help desk queues handled', zh: '负责的服务台队列', pl: 'Obsługiwane kolejki zgłoszeń' },
});

@Injectable()
export class HelpDeskPersonalData {
  constructor(personalData: PersonalData, handlers: Handlers) {
    personalData.declare<Db>(
      {
        name: 'requests',
        title: requestMessages.requests(),
        find: (db, { employeeId }) =>
          db.helpRequest.findMany({
            where: { askerId: employeeId },
            omit: { remindAt: true, documentId: true },
            include: {
              entries: {
                where: { kind: { not: 'note' } },
                select: { kind: true, queueId: true, text: true, at: true },
                orderBy: { id: 'asc' },
              },
              attachments: { select: { fileId: true, filename: true } },
            },
            orderBy: { number: 'asc' },
          }),
        async erase(db, { employeeId }) {
          await lockQueues(db);
          await deleteRequests(db, { askerId: employeeId });
        },
      },
      {
        name: 'answers',
        title: messages.answers(),
        // Their words are about the asker.
        find: (db, { employeeId }) =>
          db.helpEntry.findMany({
            where: { authorId: employeeId, request: { askerId: { not: employeeId } } },
            select: { requestId: true, kind: true, at: true },
            orderBy: { id: 'asc' },
          }),
        kept: messages.answersKept(),
      },
      {
        name: 'queues',
        title: messages.queues(),
        find: (db, { employeeId }) =>
          db.helpQueue.findMany({
            where: { handlerIds: { has: employeeId } },
            select: { id: true, name: true },
          }),
        erase: (db, { employeeId }) => handlers.forget(db, employeeId),
      },
    );
  }
}
