import { type Caller, type DataSubject, downloadPath, hasRole, NO_EMPLOYEE } from '@atrium/contracts';
import { type BlockDraft, button, type CardDraft, defineList, defineTool, note } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { HOST } from '@atrium/service';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { DataInventory, inventorySchema } from './data-inventory.js';
import { erasePerson } from './erase.tool.js';
import { formerAccounts, formerField, LIST_FORMER, requireFormer } from './former-accounts.js';
import { inventoryBlocks } from './inventory-blocks.js';
import { messages } from './messages.js';

export const EXPORT = 'personal-data';

export const selfOf = ({ subject, employeeId }: Caller): DataSubject => ({
  subject,
  employeeId: employeeId ?? NO_EMPLOYEE,
});

const heldSchema = inventorySchema.extend({ id: z.string() });

function presentHeld(
  title: Message,
  held: z.infer<typeof heldSchema>,
  ...notes: BlockDraft[]
): { text: Message; card: CardDraft } {
  const file = {
    type: 'file',
    label: messages.download(),
    path: downloadPath(HOST, EXPORT, held.id),
  } as const;
  return {
    text: messages.holds(),
    card: { title, blocks: [file, ...notes, ...inventoryBlocks(held, false)] },
  };
}

export const getMyData = defineTool({
  name: 'system_get_my_data',
  title: messages.myData(),
  description:
    'Counts what the host and each department hold about the caller, and offers it all as a download.',
  permission: 'signed-in',
  effect: 'read',
  consoleOnly: true,
  page: { group: 'own', order: 900 },
  input: z.object({}),
  output: heldSchema,
  inject: { inventory: DataInventory },
  async run(_input, { db, caller }, { inventory }) {
    return { id: caller.subject, ...(await inventory.of(db, caller, selfOf(caller))) };
  },
  present: (held) => presentHeld(messages.myData(), held),
});

export const getLeaversData = defineTool({
  name: 'system_get_former_data',
  title: messages.theirData(),
  description:
    'Counts what is held about someone who has left, and offers it as a download without their conversations.',
  permission: ['hr'],
  effect: 'read',
  consoleOnly: true,
  input: z.object({ id: formerField }),
  output: heldSchema,
  inject: { inventory: DataInventory },
  async run({ id }, { db, caller, now }, { inventory }) {
    return { id, ...(await inventory.of(db, caller, await requireFormer(db, toTimeColumn(now), id))) };
  },
  present: (held) => presentHeld(messages.theirData(), held, note(messages.withoutConversations())),
});

function stateOf(waitingFor: string[] | null): Message {
  if (!waitingFor) return messages.held();
  return waitingFor.length > 0 ? messages.waiting({ servers: format.list(waitingFor) }) : messages.erased();
}

const formerSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  lastDay: z.string().nullable(),
  waitingFor: z.array(z.string()).nullable(),
});

export const listFormer = defineList({
  name: LIST_FORMER,
  title: messages.formerAccounts(),
  description:
    'Those who have left, and blocked accounts of no employee, with how far an erasure of each has got.',
  permission: ['admin', 'hr'],
  consoleOnly: true,
  page: { group: 'admin', order: 15 },
  sort: { by: ['lastDay'], default: '-lastDay' },
  output: { accounts: z.array(formerSchema), mayExport: z.boolean(), mayErase: z.boolean() },
  rows: 'accounts',
  columns: [
    { label: messages.name(), cell: (row) => row.name, person: (row) => !row.waitingFor && row.id },
    { label: messages.email(), cell: (row) => !row.waitingFor && row.email },
    { label: messages.lastDay(), cell: ({ lastDay }) => lastDay && format.date(lastDay), sort: 'lastDay' },
    {
      label: messages.data(),
      cell: (row) => stateOf(row.waitingFor),
      status: (row) => (row.waitingFor?.length ? 'waiting' : 'neutral'),
    },
  ],
  rowButtons: ({ id, waitingFor }, { mayExport, mayErase }) => [
    mayExport && button(getLeaversData.title, getLeaversData.name, { id }),
    mayErase && !waitingFor && button(erasePerson.title, erasePerson.name, { id }),
  ],
  text: ({ accounts }) => messages.shown({ count: accounts.length }),
  async load(query, { db, caller, now }) {
    const rows = await formerAccounts(db, toTimeColumn(now), {
      ...query,
      isDescending: query.direction === 'desc',
    });
    return {
      accounts: rows.map((row) => ({ ...row, id: row.subject })),
      mayExport: hasRole(caller, 'hr'),
      mayErase: hasRole(caller, 'admin'),
    };
  },
});
