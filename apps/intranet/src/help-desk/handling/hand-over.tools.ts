import { Directory } from '@atrium/directory';
import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { Handlers } from '../queues/handlers.js';
import {
  activeQueues,
  HANDLERS,
  handles,
  nameOf,
  queueCalled,
  queueField,
  readersSchema,
  readersText,
} from '../queues/queues.js';
import { Teams } from '../queues/teams.js';
import { lockRequest, type Request } from '../requests/access.js';
import { inboxRequestId, TOOLS } from '../requests/buttons.js';
import { changeCard } from '../requests/change-card.js';
import { Desk, quoted } from '../requests/desk.js';
import { messages as requestMessages } from '../requests/messages.js';
import { Notices } from '../requests/notices.js';
import { refuse } from '../requests/refusals.js';
import { summarySchema, termsOf } from '../requests/summary.js';
import { assignExamples, moveExamples } from './hand-over.examples.js';
import { messages } from './messages.js';

const shared = { permission: HANDLERS, effect: 'change', atriumOnly: true, terms: termsOf } as const;

async function lockUnclosed(context: Context, id: string): Promise<Request> {
  const request = await lockRequest(context, id, 'handler');
  if (request.status === 'closed') throw refuse.closed();
  return request;
}

async function handlerOf(
  context: Context,
  { directory, teams }: { directory: Directory; teams: Teams },
  { askerId, queue }: Request,
  given?: string,
): Promise<string> {
  if (given === undefined) return context.employeeId;
  const { db, caller, now } = context;
  const { id, name } = await directory.find(context, given);
  if (id === askerId) throw refuse.ownRequest();
  if (id === caller.employeeId || (await teams.of(db, queue, now.toInstant())).has(id)) return id;
  throw refuse.notAHandler({ name, queue: nameOf(queue) });
}

export const assignRequest = defineTool({
  ...shared,
  name: TOOLS.assign,
  title: messages.assignRequest(),
  description: "Gives a help desk request to the caller, to another of its queue's handlers, or to nobody.",
  ...assignExamples,
  input: z.object({
    id: inboxRequestId,
    assignee: field.employee(messages.toWhom(), 'By default the caller').optional(),
    nobody: field.flag(messages.toNobody(), 'It has no assignee from now on').optional(),
  }),
  output: summarySchema,
  inject: { desk: Desk, directory: Directory, notices: Notices, teams: Teams },
  async run({ id, assignee, nobody }, context, { desk, notices, ...people }) {
    const before = await lockUnclosed(context, id);
    const assigneeId = nobody ? null : await handlerOf(context, people, before, assignee);
    await context.db.helpRequest.update({ where: { id }, data: { assigneeId } });
    const request = { ...before, assigneeId };
    const summary = await desk.summarize(context, request);
    const { number, asker: name, about } = summary;
    if (assigneeId && assigneeId !== before.assigneeId)
      await notices.toHandlers(context, request, messages.isYours({ number, name, about }));
    return summary;
  },
  present(request, { preview }) {
    const name = request.assignee ?? messages.nobody();
    return {
      text: (preview ? messages.proposeAssigning : messages.assigned)({ number: request.number, name }),
      card: changeCard(messages.assignRequest(), request, { more: [[requestMessages.assignee(), name]] }),
    };
  },
});

export const moveRequest = defineTool({
  ...shared,
  name: TOOLS.move,
  title: messages.moveRequest(),
  description: "Hands a help desk request to another queue, without this queue's notes. Its due time stays.",
  ...moveExamples,
  input: z.object({
    id: inboxRequestId,
    queue: queueField('Where it belongs'),
    note: field.longText(messages.noteForNext(), 'The asker does not see it').optional(),
  }),
  output: summarySchema.extend({ readers: readersSchema, stillHandled: z.boolean() }),
  inject: { desk: Desk, handlers: Handlers, notices: Notices, teams: Teams },
  async run({ id, queue: named, note }, context, { desk, handlers, notices, teams }) {
    const { db, caller, now } = context;
    const before = await lockUnclosed(context, id);
    const queue = queueCalled(await activeQueues(db), named);
    if (queue.id === before.queueId) throw refuse.sameQueue({ queue: nameOf(queue) });
    if ((await teams.of(db, queue, now.toInstant())).hasNobody(before.askerId))
      context.warn(requestMessages.nobodyElse({ queue: nameOf(queue) }));
    // The entry names the queue that it leaves, but a clock that starts now is the new queue's.
    const data = { queueId: queue.id, assigneeId: null };
    const request = await desk.record(context, { ...before, queue }, { kind: 'moved', status: 'open', data });
    if (note) await desk.record(context, request, { kind: 'note', text: note });

    const summary = await desk.summarize(context, request);
    const values = {
      number: summary.number,
      about: summary.about,
      name: summary.asker,
      queue: nameOf(queue),
    };
    await notices.toHandlers(
      context,
      request,
      requestMessages.asks({ ...values, text: quoted(request.text) }),
    );
    await notices.toAsker(context, request, messages.moved(values));
    const readers = await handlers.readersOf(db, queue, now.toInstant());
    return { ...summary, readers, stillHandled: handles(caller, queue) };
  },
  present({ readers, stillHandled, ...request }, { preview, input }) {
    const { number, about, queueName: queue } = request;
    const hint = messages.movesWith({ readers: readersText(readers) });
    const card = changeCard(messages.moveRequest(), request, { text: input.note, hint });
    return {
      text: (preview ? messages.proposeMove : messages.moved)({ number, about, queue }),
      card: stillHandled ? card : { ...card, followUps: [] },
    };
  },
});
