import { GRANTED_SCOPES } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { button, defineTool, field } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { authorOf, recordChange } from '../../../identity/account-changes.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const LIST = 'system_list_clients';

function formatScopes(scopes: string[]): Message {
  const granted = GRANTED_SCOPES.filter((scope) => scopes.includes(scope));
  return format.list([messages.read(), ...granted.map((scope) => messages[scope]())]);
}

export const disconnectClient = defineTool({
  name: 'system_disconnect_client',
  title: messages.disconnect(),
  description: "Withdraws the caller's consent to an outside client, and ends its tokens.",
  permission: 'signed-in',
  effect: 'change',
  consoleOnly: true,
  input: z.object({ id: field.record(messages.client(), 'Its id', { listedBy: LIST }) }),
  output: z.object({ id: z.string(), client: z.string() }),
  async run({ id }, context) {
    const { db, caller } = context;
    const where = { id, credential: { accountId: caller.subject } };
    const connection = isUuid(id) ? await db.clientConnection.findFirst({ where }) : null;
    if (!connection) {
      throw refuse.unknownClient();
    }
    await db.credential.deleteMany({ where: { id } });
    await recordChange(db, caller.subject, authorOf(context), {
      change: 'client_disconnected',
      detail: connection.clientId,
    });
    return { id, client: connection.clientName };
  },
  present: ({ client }, { preview }) => ({
    text: messages[preview ? 'disconnectProposed' : 'disconnected']({ client }),
    card: {
      title: messages.disconnect(),
      blocks: [{ type: 'facts', items: [{ label: messages.client(), value: client }] }],
    },
  }),
});

export const listClients = defineTool({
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
  async run(_input, { db, caller }) {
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
  },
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
            followUps: [button(messages.disconnect(), disconnectClient.name, { id })],
          })),
        },
      ],
    },
  }),
});
