import { type Caller, hasRole, type Role } from '@atrium/contracts';
import { type ChoiceDraft, field, type Text } from '@atrium/mcp-kit';
import { format, type Message, roleNames } from '@atrium/messages';
import { z } from 'zod';
import type { Db } from '../../db.js';
import type { HelpQueue } from '../../generated/prisma/client.js';
import { isCalled } from '../../offices.js';
import { builtInNames, messages } from './messages.js';
import { refuse } from './refusals.js';

export const BUILT_IN = ['hr', 'it', 'facilities'] as const;
export type BuiltIn = (typeof BUILT_IN)[number];
export const QUEUE_ROLES = ['hr', 'admin', 'facilities'] as const;
/** Who is shown the handlers' tools. */
export const HANDLERS: [Role, ...Role[]] = ['request_handler', ...QUEUE_ROLES];

export const builtInOf = (id: string): BuiltIn | undefined => BUILT_IN.find((each) => each === id);
export const roleOf = ({ role }: { role: string | null }): Role | undefined =>
  QUEUE_ROLES.find((each) => each === role);

export function nameOf({ id, name }: Pick<HelpQueue, 'id' | 'name'>): Message {
  const builtIn = builtInOf(id);
  return name === null && builtIn ? builtInNames[builtIn]() : () => name ?? id;
}

/** The three that every company has come first. */
export async function allQueues(db: Db): Promise<HelpQueue[]> {
  const placeOf = ({ id }: HelpQueue): number => BUILT_IN.findIndex((each) => each === id) + 1 || Infinity;
  const queues = await db.helpQueue.findMany({ orderBy: { id: 'asc' } });
  return queues.toSorted((a, b) => placeOf(a) - placeOf(b) || 0);
}

/** A name counts only with the duty, which the host withholds from a sign-in that an admin could have made. */
export function handles(caller: Caller, queue: HelpQueue): boolean {
  const role = roleOf(queue);
  const isNamed = queue.handlerIds.some((id) => id === caller.employeeId);
  return (role !== undefined && hasRole(caller, role)) || (isNamed && hasRole(caller, 'request_handler'));
}

export async function handledBy(db: Db, caller: Caller): Promise<HelpQueue[]> {
  return (await allQueues(db)).filter((queue) => handles(caller, queue));
}

/** What else people call the three. */
const ALSO_CALLED: Record<BuiltIn, string[]> = {
  hr: ['human resources', 'people team', '人事', '人力资源', 'kadry', 'kadr'],
  it: ['tech support', '技术支持', '网管', 'informatyk'],
  facilities: ['maintenance', 'office manager', '行政', '后勤', '物业', 'administracja'],
};

function choiceOf(queue: HelpQueue): ChoiceDraft {
  const builtIn = builtInOf(queue.id);
  return { value: queue.id, label: nameOf(queue), words: builtIn && ALSO_CALLED[builtIn] };
}

export const isNamed = (queue: HelpQueue, name: string): boolean =>
  isCalled({ value: queue.id, label: nameOf(queue) }, name);

/** By its code, or its name in any language. */
export function queueCalled(queues: HelpQueue[], name: string): HelpQueue {
  const found = queues.find(({ id }) => id === name) ?? queues.find((queue) => isNamed(queue, name));
  if (found) return found;
  throw refuse.unknownQueue({ queue: name, known: format.list(queues.map(nameOf)) });
}

export async function activeQueues(db: Db): Promise<HelpQueue[]> {
  return (await allQueues(db)).filter(({ retired }) => !retired);
}

/** They are no `choices`, or the "it" of every sentence would name a queue. */
export function queueField(description: string, among = activeQueues): z.ZodString {
  return field.choice(messages.queue(), description, {
    suggestions: async (db: Db) => (await among(db)).map(choiceOf),
  });
}

export const readersSchema = z.object({ role: z.string().nullable(), handlers: z.array(z.string()) });

/** Who reads a queue's requests, in words. */
export function readersText(readers: z.infer<typeof readersSchema>): Text {
  const role = roleOf(readers);
  return format.list([...(role ? [messages.holders({ role: roleNames[role]() })] : []), ...readers.handlers]);
}
