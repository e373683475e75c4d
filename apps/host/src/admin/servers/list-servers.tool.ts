import { type BlockDraft, defineTool, type FollowUpDraft, type OutputOf, Tool } from '@atrium/mcp-kit';
import { AppSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Servers } from '../../servers/servers.js';
import { addressOf, isSwitchedOn } from '../../servers/outside/mount-spec.js';
import { policyOf, type StoredMount } from '../../servers/outside/mount-store.js';
import type { Mount } from '../../servers/outside/mount.js';
import { Mounts } from '../../servers/outside/mounts.js';
import { addServer, removeServer, setServerAccess, setServerAddress } from './change-servers.tool.js';
import { healthSchema, probeDepartment, probeMount, wordHealth } from './health.js';
import { messages } from './messages.js';
import { accessOutput, ADMIN_ONLY, LIST_SERVERS, wordAudience } from './server-fields.js';
import { listServerTools } from './server-tools.tool.js';

const serverSchema = healthSchema.extend({
  name: z.string(),
  source: z.enum(['department', 'file', 'console']),
  address: z.string(),
  /** Null means everyone. */
  roles: z.array(z.string()).nullable().optional(),
  tools: z.object({ on: z.number(), count: z.number() }).optional(),
  settings: z.object({ id: z.string(), version: z.string(), ...accessOutput }).optional(),
});
type Server = z.infer<typeof serverSchema>;

function buttonsFor({ name, address, tools, settings }: Server): FollowUpDraft[] {
  const list = tools
    ? [{ label: messages.tools(), tool: listServerTools.name, arguments: { server: name } }]
    : [];
  if (!settings) return list;
  const { id, version } = settings;
  return [
    ...list,
    { label: messages.access(), tool: setServerAccess.name, arguments: settings },
    { label: messages.address(), tool: setServerAddress.name, arguments: { id, version, url: address } },
    { label: messages.remove(), tool: removeServer.name, arguments: { id } },
  ];
}

function tableOf(servers: Server[]): BlockDraft {
  const labels = [
    messages.server(),
    messages.source(),
    messages.state(),
    messages.address(),
    messages.whoMayUse(),
    messages.tools(),
  ];
  return {
    type: 'table',
    columns: labels.map((label) => ({ label })),
    rows: servers.map((server) => ({
      cells: [
        server.name,
        messages[server.source](),
        wordHealth(server),
        server.address,
        server.roles === undefined ? '' : wordAudience(server.roles),
        server.tools ? messages.toolCount(server.tools) : '',
      ],
      followUps: buttonsFor(server),
    })),
  };
}

const listServers = defineTool({
  ...ADMIN_ONLY,
  name: LIST_SERVERS,
  title: messages.servers(),
  description: 'Every department and outside server, and whether it answers right now.',
  effect: 'read',
  page: { group: 'admin', order: 20 },
  input: z.object({}),
  output: z.object({ servers: z.array(serverSchema), isFileBroken: z.boolean() }),
  present: ({ servers, isFileBroken }) => {
    const warning: BlockDraft[] = isFileBroken
      ? [{ type: 'note', tone: 'warning', text: messages.fileBroken() }]
      : [];
    return {
      text: messages.summary({
        up: servers.filter(({ state }) => state === 'up').length,
        count: servers.length,
      }),
      card: {
        title: messages.servers(),
        blocks: [...warning, tableOf(servers)],
        followUps: [{ label: messages.add(), tool: addServer.name, arguments: {} }],
      },
    };
  },
});

@Injectable()
export class ListServers {
  constructor(
    private readonly servers: Servers,
    private readonly mounts: Mounts,
    private readonly settings: AppSettings,
  ) {}

  @Tool(listServers)
  async list(): Promise<OutputOf<typeof listServers>> {
    const { mounts } = this;
    await mounts.sync();
    const { file, stored, isFileBroken } = mounts;
    const servers = await Promise.all([
      ...this.settings.peers.flatMap(({ name, url }) => (url ? this.department(name, url) : [])),
      ...file.specs.flatMap(({ name }) => mounts.get(name) ?? []).map((mount) => mounted(mount, 'file')),
      ...stored.map((each) => this.added(each)),
    ]);
    const wrong = file.rejected.map(({ name, problem }): Server => ({
      name,
      source: 'file',
      address: '',
      state: 'wrongEntry',
      detail: problem,
    }));
    return { servers: [...servers, ...wrong], isFileBroken };
  }

  private async department(name: string, address: string): Promise<Server> {
    return { name, source: 'department', address, ...(await probeDepartment(this.servers, name)) };
  }

  private async added({ row, spec }: StoredMount): Promise<Server> {
    const { id, name, address, roles, trustReadOnly, toolsOn } = row;
    const settings = { id, version: String(row.version), roles, trustReadOnly, toolsOn };
    const mount = this.mounts.isTaken(name) ? undefined : this.mounts.get(name);
    if (mount) return { ...(await mounted(mount, 'console')), settings };
    return {
      name,
      source: 'console',
      address,
      roles: policyOf(row).roles ?? null,
      settings,
      state: spec ? 'nameTaken' : 'secretLost',
    };
  }
}

async function mounted(mount: Mount, source: Server['source']): Promise<Server> {
  const health = await probeMount(mount);
  const { name, reach, policy } = mount.spec;
  const on = mount.offers.filter((offer) => isSwitchedOn(policy, offer.name)).length;
  return {
    name,
    source,
    address: addressOf(reach),
    roles: policy.roles ?? null,
    tools: { on, count: mount.offers.length },
    ...health,
  };
}
