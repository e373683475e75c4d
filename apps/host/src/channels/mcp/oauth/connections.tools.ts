import { GRANTED_SCOPES } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import {
  type CallContext,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  Refusal,
  Tool,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { authorOf, recordChange } from '../../../identity/account-changes.js';
import type { Db } from '../../../platform/db.js';
import { messages } from './messages.js';

const LIST = 'system_list_clients';

function formatScopes(scopes: string[]): Message {
  const granted = GRANTED_SCOPES.filter((scope) => scopes.includes(scope));
  return format.list([messages.read(), ...granted.map((scope) => messages[scope]())]);
}

const disconnectClient = defineTool({
  name: 'system_disconnect_client',
  title: messages.disconnect(),
  description: "Withdraws the caller's consent to an outside client, and ends its tokens.",
  permission: 'signed-in',
  effect: 'change',
  consoleOnly: true,
  input: z.object({ id: field.record(messages.client(), 'Its id', { listedBy: LIST }) }),
  output: z.object({ id: z.string(), client: z.string() }),
  present: ({ client }, { preview }) => ({
    text: messages[preview ? 'disconnectProposed' : 'disconnected']({ client }),
    card: {
      title: messages.disconnect(),
      blocks: [{ type: 'facts', items: [{ label: messages.client(), value: client }] }],
    },
  }),
});

const listClients = defineTool({
  name: LIST,
  title: messages.clients(),
  description: 'The outside MCP clients that the caller has allowed to act as them.',
  permission: 'signed-in',
  effect: 'read',
  consoleOnly: true,
  page: { group: 'own', order: 95 },
  input: z.object({}),
  output: z.object({
    clients: z.array(
      z.object({
        id: z.string(),
        client: z.string(),
        department: z.string().nullable(),
        scopes: z.array(z.string()),
        connectedOn: z.string(),
        lastDay: z.string(),
      }),
    ),
  }),
  present: ({ clients }) => ({
    text: messages.connected({ count: clients.length }),
    card: {
      title: messages.clients(),
      blocks: [
        {
          type: 'table',
          columns: [messages.client(), messages.reaches(), messages.may(), messages.period()].map(
            (label) => ({ label }),
          ),
          rows: clients.map(({ id, client, department, scopes, connectedOn, lastDay }) => ({
            cells: [
              client,
              department ?? messages.everything(),
              formatScopes(scopes),
              format.dates(connectedOn, lastDay),
            ],
            followUps: [{ label: messages.disconnect(), tool: disconnectClient.name, arguments: { id } }],
          })),
        },
      ],
    },
  }),
});

@Injectable()
export class Connections {
  @Tool(listClients)
  async list(_input: object, { db, caller }: CallContext<Db>): Promise<OutputOf<typeof listClients>> {
    const found = await db.clientConnection.findMany({
      where: { credential: { accountId: caller.subject, expiresAt: { gt: new Date() } } },
      include: { credential: true },
      orderBy: { credential: { createdAt: 'desc' } },
    });
    const dayOf = (at: Date): string =>
      Temporal.Instant.fromEpochMilliseconds(at.getTime())
        .toZonedDateTimeISO(caller.timeZone)
        .toPlainDate()
        .toString();
    const clients = found.map(
      ({ id, clientName: client, department, credential: { scopes, createdAt, expiresAt } }) => ({
        id,
        client,
        department,
        scopes,
        connectedOn: dayOf(createdAt),
        lastDay: dayOf(expiresAt),
      }),
    );
    return { clients };
  }

  @Tool(disconnectClient)
  async disconnect(
    { id }: InputOf<typeof disconnectClient>,
    context: CallContext<Db>,
  ): Promise<OutputOf<typeof disconnectClient>> {
    const { db, caller } = context;
    const where = { id, credential: { accountId: caller.subject } };
    const connection = isUuid(id) ? await db.clientConnection.findFirst({ where }) : null;
    if (!connection) {
      throw new Refusal({
        code: 'unknown_client',
        status: 404,
        reason: messages.notConnected(),
        nextStep: messages.lookAgain(),
      });
    }
    await db.credential.deleteMany({ where: { id } });
    await recordChange(db, caller.subject, authorOf(context), {
      change: 'client_disconnected',
      detail: connection.clientId,
    });
    return { id, client: connection.clientName };
  }
}
