import { defineOwnRequestsTool, defineTool, listOwnRequests } from '@atrium/mcp-kit';
import { excerpt } from '@atrium/tabular';
import { nameOf } from '../queues/queues.js';
import { LAST_ANSWER } from '../requests/answers.js';
import { buttons } from '../requests/buttons.js';
import { askerStatuses } from '../requests/messages.js';
import { messages } from './messages.js';

export const listOwnRequestsTool = defineTool({
  ...defineOwnRequestsTool('intranet_list_own_requests'),
  run(_input, context) {
    const { db, employeeId } = context;
    return listOwnRequests(context, async (lately) => {
      const requests = await db.helpRequest.findMany({
        where: { askerId: employeeId, OR: [{ status: 'open' }, { updatedAt: { gte: lately } }] },
        include: { queue: true, ...LAST_ANSWER },
      });
      return requests.map(({ id, queue, text, status, updatedAt, entries: [answer] }) => ({
        id,
        title: queue.id === 'hr' ? messages.questionToHr() : messages.requestTo({ queue: nameOf(queue) }),
        summary: excerpt(text),
        status:
          status !== 'open' && answer?.text
            ? messages.answeredWith({ answer: excerpt(answer.text) })
            : askerStatuses[status](),
        waiting: status === 'open',
        since: updatedAt,
        followUps: [buttons.view({ id })],
      }));
    });
  },
});
