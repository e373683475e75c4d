import { type AgendaDraft, defineAgenda } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import type { Context } from '../db.js';
import { nameOf } from './queues/queues.js';
import { toHandle } from './requests/access.js';
import { buttons } from './requests/buttons.js';
import { aboutOf } from './requests/summary.js';

/** The inbox has the rest. */
const MOST_TO_HANDLE = 20;

const messages = defineMessages({
  answer: { en: 'Answer from {queue}', zh: '来自{queue}的答复', pl: 'Odpowiedź ({queue})' },
  overdue: { en: 'Overdue request', zh: '逾期的工单', pl: 'Zgłoszenie po terminie' },
  assigned: { en: 'Request assigned to you', zh: '由你负责的工单', pl: 'Zgłoszenie przypisane do Ciebie' },
});

async function unseenAnswers({ db, employeeId }: Context): Promise<AgendaDraft[]> {
  const requests = await db.helpRequest.findMany({
    where: { askerId: employeeId, unseen: true },
    include: { queue: true },
  });
  return requests.map(({ id, queue, text, updatedAt }) => ({
    id,
    needs: 'reading',
    title: messages.answer({ queue: nameOf(queue) }),
    summary: aboutOf(text),
    at: updatedAt,
    buttons: [buttons.view({ id })],
  }));
}

async function urgentRequests(context: Context): Promise<AgendaDraft[]> {
  const now = toTimeColumn(context.now);
  const requests = await context.db.helpRequest.findMany({
    where: {
      ...(await toHandle(context)),
      status: 'open',
      OR: [{ assigneeId: context.employeeId }, { dueAt: { lte: now } }],
    },
    orderBy: [{ dueAt: 'asc' }, { id: 'asc' }],
    take: MOST_TO_HANDLE,
  });
  return requests.map((request) => ({
    id: request.id,
    needs: 'action',
    title: request.dueAt && request.dueAt <= now ? messages.overdue() : messages.assigned(),
    summary: `#${request.number} ${aboutOf(request.text)}`,
    at: request.dueAt ?? request.updatedAt,
    buttons: [buttons.view(request), buttons.answer(request)],
  }));
}

export const helpDeskAgenda = defineAgenda({
  name: 'intranet_list_desk_agenda',
  load: async (context) => [...(await unseenAnswers(context)), ...(await urgentRequests(context))],
});
