import { type Caller, type DataSubject, downloadPath, hasRole, NO_EMPLOYEE } from '@atrium/contracts';
import {
  type BlockDraft,
  type CallContext,
  type CardDraft,
  defineTool,
  type InputOf,
  type OutputOf,
  pagingOutput,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { HOST } from '@atrium/service';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Db } from '../../platform/db.js';
import { erasePerson } from './erase.tool.js';
import { formerAccounts, formerField, LIST_FORMER, requireFormer } from './former-accounts.js';
import { inventoryBlocks } from './inventory-blocks.js';
import { DataInventory, inventorySchema } from './data-inventory.js';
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

const getMyData = defineTool({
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
  present: (held) => presentHeld(messages.myData(), held),
});

const getLeaversData = defineTool({
  name: 'system_get_former_data',
  title: messages.theirData(),
  description:
    'Counts what is held about someone who has left, and offers it as a download without their conversations.',
  permission: ['hr'],
  effect: 'read',
  consoleOnly: true,
  input: z.object({ id: formerField }),
  output: heldSchema,
  present: (held) =>
    presentHeld(messages.theirData(), held, { type: 'note', text: messages.withoutConversations() }),
});

function stateOf(waitingFor: string[] | null): Message {
  if (!waitingFor) return messages.held();
  return waitingFor.length > 0 ? messages.waiting({ servers: format.list(waitingFor) }) : messages.erased();
}

const listFormer = defineTool({
  name: LIST_FORMER,
  title: messages.formerAccounts(),
  description:
    'Those who have left, and blocked accounts of no employee, with how far an erasure of each has got.',
  permission: ['admin', 'hr'],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 15 },
  input: z.object(tableInput(['lastDay'], '-lastDay')),
  output: z.object({
    accounts: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        email: z.string(),
        lastDay: z.string().nullable(),
        waitingFor: z.array(z.string()).nullable(),
      }),
    ),
    mayExport: z.boolean(),
    mayErase: z.boolean(),
    ...pagingOutput,
  }),
  present: ({ accounts, mayExport, mayErase }) => ({
    text: messages.shown({ count: accounts.length }),
    card: {
      title: messages.formerAccounts(),
      blocks: [
        {
          type: 'table',
          columns: [
            { label: messages.name() },
            { label: messages.email() },
            { label: messages.lastDay(), sort: 'lastDay' },
            { label: messages.data() },
          ],
          rows: accounts.map(({ id, name, email, lastDay, waitingFor }) => ({
            cells: [name, waitingFor ? '' : email, lastDay ? format.date(lastDay) : '', stateOf(waitingFor)],
            followUps: [
              ...(mayExport ? [getLeaversData] : []),
              ...(mayErase && !waitingFor ? [erasePerson] : []),
            ].map(({ name: tool, title: label }) => ({ label, tool, arguments: { id } })),
          })),
        },
      ],
    },
  }),
});

@Injectable()
export class PersonalDataTools {
  constructor(private readonly inventory: DataInventory) {}

  @Tool(getMyData)
  async mine(
    _input: InputOf<typeof getMyData>,
    { db, caller }: CallContext<Db>,
  ): Promise<OutputOf<typeof getMyData>> {
    return { id: caller.subject, ...(await this.inventory.of(db, caller, selfOf(caller))) };
  }

  @Tool(getLeaversData)
  async theirs(
    { id }: InputOf<typeof getLeaversData>,
    { db, caller, now }: CallContext<Db>,
  ): Promise<OutputOf<typeof getLeaversData>> {
    return { id, ...(await this.inventory.of(db, caller, await requireFormer(db, toTimeColumn(now), id))) };
  }

  @Tool(listFormer)
  async list(
    input: InputOf<typeof listFormer>,
    { db, caller, now }: CallContext<Db>,
  ): Promise<OutputOf<typeof listFormer>> {
    const window = tableWindow(input);
    const found = await formerAccounts(db, toTimeColumn(now), {
      ...window,
      isDescending: window.direction === 'desc',
    });
    const { rows, nextCursor } = toTablePage(found, window);
    return {
      accounts: rows.map((row) => ({ ...row, id: row.subject })),
      mayExport: hasRole(caller, 'hr'),
      mayErase: hasRole(caller, 'admin'),
      nextCursor,
    };
  }
}
