import { type Caller, hasRole } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import { button, defineList, defineRecords, field, Notifier, pageOf, type Text } from '@atrium/mcp-kit';
import { foldText, roleNames } from '@atrium/messages';
import { z } from 'zod';
import type { Context, Db } from '../../db.js';
import type { HelpQueue } from '../../generated/prisma/client.js';
import { officeCode, officeNamer } from '../../handbook/readers.js';
import { officeChoices } from '../../offices.js';
import { presentRemoval, presentSaving } from '../../saving.js';
import { Handlers } from './handlers.js';
import { lockQueues } from './lock.js';
import { builtInDescriptions, messages } from './messages.js';
import { allQueues, builtInOf, isNamed, nameOf, QUEUE_ROLES, readersSchema, readersText } from './queues.js';
import { refuse } from './refusals.js';
import { minutesADay } from './working-hours.js';

const TOOLS = { list: 'intranet_list_queues', save: 'intranet_save_queue', remove: 'intranet_remove_queue' };
const MOST_HOURS = 400;

/** An admin who could name the handlers of HR's queues could read them. */
const manages = (caller: Caller, { role }: { role: string | null }): boolean =>
  hasRole(caller, role === 'hr' ? 'hr' : 'admin');

function requireManaging(caller: Caller, queue: { role: string | null }): void {
  if (!manages(caller, queue)) throw queue.role === 'hr' ? refuse.onlyHr() : refuse.onlyAdmin();
}

const details = z.object({
  name: field.text(messages.name(), 'As staff see it').optional(),
  description: field
    .longText(messages.description(), 'What belongs in it, in the words that staff use')
    .optional(),
  role: field
    .custom('choice', z.enum(QUEUE_ROLES))(messages.role(), 'All who have it handle the queue', {
      choices: QUEUE_ROLES.map((value) => ({ value, label: roleNames[value]() })),
    })
    .optional(),
  handlers: field.people(messages.named(), 'Who handles it, beside the role').default([]),
  answerHours: field
    .custom('headCount', z.number().int().min(1).max(MOST_HOURS))(
      messages.answerHours(),
      'The working hours within which an answer is due',
    )
    .default(8),
  office: field
    .choice(messages.office(), "Whose clock and holidays count; by default the asker's", {
      choices: officeChoices,
    })
    .optional(),
  opens: field.time(messages.opens(), 'Monday to Friday').default('09:00'),
  closes: field.time(messages.closes(), 'Monday to Friday').default('17:00'),
  retired: field.flag(messages.retired(), 'It takes no new requests').default(false),
});

const queueSchema = readersSchema.extend({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  answerHours: z.number(),
  opens: z.string(),
  closes: z.string(),
  officeName: z.string().nullable(),
  retired: z.boolean(),
});
type Shown = z.infer<typeof queueSchema>;

async function show({ db, caller, now }: Context, handlers: Handlers, queue: HelpQueue): Promise<Shown> {
  const builtIn = builtInOf(queue.id);
  const usual = builtIn && builtInDescriptions[builtIn]()(caller.locale);
  return {
    ...(await officeNamer(db))(queue),
    ...(await handlers.readersOf(db, queue, now.toInstant())),
    name: nameOf(queue)(caller.locale),
    description: [usual, queue.description].filter(Boolean).join(' · '),
  };
}

const dueText = ({ answerHours: hours, opens, closes, officeName, retired }: Shown): Text =>
  retired ? messages.retired() : messages.within({ hours, opens, closes, office: officeName ?? 'none' });

/** A new queue's code is made of its name, and outlasts it. */
async function codeFor(db: Db, name: string, before: HelpQueue | undefined): Promise<string> {
  const others = (await allQueues(db)).filter(({ id }) => id !== before?.id);
  if (others.some((other) => isNamed(other, name))) throw refuse.nameTaken({ name });
  const code =
    before?.id ??
    foldText(name)
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-');
  if (code) return code;
  throw refuse.undescribed();
}

const queues = defineRecords({
  tools: TOOLS,
  permission: ['admin', 'hr'],
  key: { id: field.record(messages.queue(), 'Its code', { listedBy: TOOLS.list }) },
  fields: details.shape,
  async find({ id }, { db, caller }) {
    await lockQueues(db);
    const queue = id === undefined ? null : await db.helpQueue.findUnique({ where: { id } });
    if (queue) requireManaging(caller, queue);
    return queue;
  },
  toArguments: ({ handlerIds }) => ({ handlers: handlerIds }),
});

export const listQueues = defineList({
  name: TOOLS.list,
  title: messages.queues(),
  description: "Lists the help desk's queues and who handles each.",
  permission: ['admin', 'hr'],
  page: { group: 'admin', order: 7 },
  output: { queues: z.array(queueSchema.extend({ form: z.record(z.string(), z.unknown()).nullable() })) },
  rows: 'queues',
  columns: [
    { label: messages.queue(), cell: (row) => row.name },
    { label: messages.description(), cell: (row) => row.description },
    { label: messages.handlers(), cell: readersText },
    { label: messages.due(), cell: dueText },
  ],
  buttons: () => [button(messages.addQueue(), TOOLS.save)],
  rowButtons: ({ id, form }) => [
    form && button(messages.edit(), TOOLS.save, form),
    form && !builtInOf(id) && button(messages.remove(), TOOLS.remove, { id }),
  ],
  inject: { handlers: Handlers, directory: Directory },
  async load(query, context, { handlers, directory }) {
    const rows = [];
    for (const queue of pageOf(await allQueues(context.db), query)) {
      const emails = (await directory.getMany(context.db, queue.handlerIds)).map(({ email }) => email);
      const form = manages(context.caller, queue) ? { ...queues.argumentsOf(queue), handlers: emails } : null;
      rows.push({ ...(await show(context, handlers, queue)), form });
    }
    return { queues: rows };
  },
});

export const saveQueue = queues.save({
  title: messages.saveQueue(),
  description:
    'Adds a help desk queue, or with an id changes one. `handlers` is the whole list. Only `hr` manages a queue whose role is `hr`, and only `admin` any other.',
  output: queueSchema,
  inject: { directory: Directory, handlers: Handlers, notifier: Notifier },
  async run(input, context, { directory, handlers, notifier, before }) {
    const { db, caller } = context;
    const { name = null, description = null, role = null, answerHours, opens, closes, retired } = input;
    const builtIn = before && builtInOf(before.id);
    if (builtIn && (retired || (builtIn === 'hr' && role !== 'hr'))) throw refuse.builtIn();
    requireManaging(caller, { role });
    if (!builtIn && !(name && description)) throw refuse.undescribed();
    if (minutesADay({ opens, closes }) < 60) throw refuse.shortDay();

    // Someone who has left may stay on a queue, but cannot be added to one.
    const former = await directory.getMany(db, before?.handlerIds ?? []);
    const named = new Set<string>();
    for (const given of input.handlers) {
      const known = former.find(({ id, email }) => id === given || email === given);
      named.add((known ?? (await directory.find(context, given))).id);
    }
    if (!role && named.size === 0) throw refuse.nobodyHandles();

    const id = before && !name ? before.id : await codeFor(db, name ?? '', before);
    const [handlerIds, office] = [[...named], await officeCode(db, input.office)];
    const data = { name, description, role, handlerIds, answerHours, opens, closes, office, retired };
    const queue = before
      ? await db.helpQueue.update({ where: { id }, data: { ...data, version: { increment: 1 } } })
      : await db.helpQueue.create({ data: { id, ...data } });
    const assigneeId =
      before?.role === role
        ? { in: before.handlerIds.filter((each) => !named.has(each)) }
        : { notIn: handlerIds };
    await db.helpRequest.updateMany({ where: { queueId: id, assigneeId }, data: { assigneeId: null } });
    await handlers.announce(db);

    const added = handlerIds.filter((each) => !before?.handlerIds.includes(each));
    if (before && (added.length > 0 || (role && role !== before.role))) context.warn(messages.readsAll());
    if (added.length > 0)
      await notifier.send(db, {
        employeeIds: added,
        exceptEmployeeId: caller.employeeId,
        kind: 'request',
        text: messages.nowHandles({ queue: nameOf(queue) }),
        followUps: [button(messages.inbox(), 'intranet_list_inbox')],
      });
    return show(context, handlers, queue);
  },
  present: (queue, { preview }) =>
    presentSaving(messages.saveQueue(), queue.name, preview, [
      [messages.description(), queue.description],
      [messages.handlers(), readersText(queue)],
      [messages.due(), dueText(queue)],
    ]),
});

export const removeQueue = queues.remove({
  title: messages.removeQueue(),
  description: 'Removes a help desk queue that has had no request.',
  output: z.object({ name: z.string() }),
  inject: { handlers: Handlers },
  async run(queue, { db, caller }, { handlers }) {
    if (builtInOf(queue.id)) throw refuse.builtIn();
    const { count } = await db.helpQueue.deleteMany({
      where: { id: queue.id, requests: { none: {} }, entries: { none: {} } },
    });
    if (count === 0) throw refuse.inUse();
    await handlers.announce(db);
    return { name: nameOf(queue)(caller.locale) };
  },
  present: ({ name }, { preview }) => presentRemoval(messages.removeQueue(), name, preview),
});
