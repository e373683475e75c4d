import { type CardDraft, defineTool, field, requireVersion } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import { z } from 'zod';
import { OutsideServerStore } from '../../servers/outside/outside-server-store.js';
import { OutsideServers } from '../../servers/outside/outside-servers.js';
import { addressOf, SERVER_NAME } from '../../servers/outside/server-spec.js';
import { messages } from './messages.js';
import {
  accessFacts,
  accessInput,
  accessOutput,
  ADMIN_ONLY,
  lockForChange,
  readRemote,
  remoteFacts,
  remoteInput,
  remoteOutput,
  serverField,
} from './server-fields.js';
import { refuse } from './refusals.js';

const server = { id: z.string(), name: z.string() };

function cardOf(title: Message, name: string, items: ReturnType<typeof accessFacts>): CardDraft {
  return { title, blocks: [{ type: 'facts', items: [{ label: messages.server(), value: name }, ...items] }] };
}

export const addServer = defineTool({
  ...ADMIN_ONLY,
  name: 'system_add_server',
  title: messages.add(),
  description:
    'Mounts an outside MCP server by its URL. Its tools start switched off, unless toolsOn is set.',
  effect: 'add',
  input: z.object({
    name: field.text(messages.name(), "It begins its tools' names"),
    ...remoteInput,
    ...accessInput,
  }),
  output: z.object({ ...server, ...remoteOutput, ...accessOutput }),
  inject: { outsideServers: OutsideServers, store: OutsideServerStore },
  async run(input, { db }, { outsideServers, store }) {
    const { roles, trustReadOnly, toolsOn } = input;
    const name = input.name.toLowerCase();
    if (!SERVER_NAME.test(name)) throw refuse.invalidName();
    const remote = readRemote(input);
    const data = { name, address: addressOf(remote), roles, trustReadOnly, toolsOn };
    const [row] = outsideServers.isTaken(name)
      ? []
      : await db.mountedServer.createManyAndReturn({ data, skipDuplicates: true });
    if (!row) throw refuse.nameInUse({ name });
    await store.putRemote(db, row.id, remote);
    return { ...row, headerNames: Object.keys(remote.headers) };
  },
  present: (added, { preview }) => ({
    text: messages[preview ? 'addProposed' : 'added']({ name: added.name }),
    card: cardOf(messages.add(), added.name, [...remoteFacts(added), ...accessFacts(added)]),
  }),
});

export const setServerAccess = defineTool({
  ...ADMIN_ONLY,
  name: 'system_set_server_access',
  title: messages.setAccess(),
  description: 'Sets who may use an outside server, and how far it is trusted.',
  effect: 'change',
  input: z.object({ id: serverField, ...accessInput, version: field.version() }),
  output: z.object({ ...server, ...accessOutput }),
  async run({ id, version, ...data }, { db }) {
    requireVersion(version, (await lockForChange(db, id)).version);
    return db.mountedServer.update({ where: { id }, data });
  },
  present: (changed, { preview }) => ({
    text: messages[preview ? 'changeProposed' : 'changed']({ name: changed.name }),
    card: cardOf(messages.setAccess(), changed.name, accessFacts(changed)),
  }),
});

export const setServerAddress = defineTool({
  ...ADMIN_ONLY,
  name: 'system_set_server_address',
  title: messages.setAddress(),
  description:
    "Replaces an outside server's URL, token and headers together, so that a stored token never goes to a new address.",
  effect: 'change',
  input: z.object({ id: serverField, ...remoteInput, version: field.version() }),
  output: z.object({ ...server, ...remoteOutput }),
  inject: { store: OutsideServerStore },
  async run({ id, version, ...input }, { db }, { store }) {
    requireVersion(version, (await lockForChange(db, id)).version);
    const remote = readRemote(input);
    await store.putRemote(db, id, remote);
    const row = await db.mountedServer.update({ where: { id }, data: { address: addressOf(remote) } });
    return { ...row, headerNames: Object.keys(remote.headers) };
  },
  present: (changed, { preview }) => ({
    text: messages[preview ? 'changeProposed' : 'changed']({ name: changed.name }),
    card: cardOf(messages.setAddress(), changed.name, remoteFacts(changed)),
  }),
});

export const removeServer = defineTool({
  ...ADMIN_ONLY,
  name: 'system_remove_server',
  title: messages.removeServer(),
  description: 'Removes an outside server that was added in the console, with its stored token.',
  effect: 'change',
  input: z.object({ id: serverField }),
  output: z.object({ ...server, address: z.string() }),
  inject: { store: OutsideServerStore },
  async run({ id }, { db }, { store }) {
    const row = await lockForChange(db, id);
    await store.remove(db, id);
    return row;
  },
  present: ({ name, address }, { preview }) => ({
    text: messages[preview ? 'removeProposed' : 'removed']({ name }),
    card: cardOf(messages.removeServer(), name, [{ label: messages.address(), value: address }]),
  }),
});
