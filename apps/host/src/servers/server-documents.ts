import type { Caller } from '@atrium/contracts';
import { matchUri } from '@atrium/mcp-kit';
import {
  type CompleteRequest,
  type CompleteResult,
  CompleteResultSchema,
  ErrorCode,
  type GetPromptRequest,
  type GetPromptResult,
  GetPromptResultSchema,
  McpError,
  type Prompt,
  PromptSchema,
  type ReadResourceResult,
  ReadResourceResultSchema,
  type Request,
  type Resource,
  ResourceSchema,
  type ResourceTemplate,
  ResourceTemplateSchema,
  type Result,
} from '@modelcontextprotocol/sdk/types.js';
import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { messages } from './messages.js';
import { OutsideCalls } from './outside/outside-calls.js';
import { OutsideServers } from './outside/outside-servers.js';
import { ServerRegistry } from './server-registry.js';

interface Kind<Item> {
  method: string;
  key: string;
  schema: z.ZodType<Item>;
  idOf(item: Item): string;
}

const RESOURCES: Kind<Resource> = {
  method: 'resources/list',
  key: 'resources',
  schema: ResourceSchema,
  idOf: ({ uri }) => uri,
};
const TEMPLATES: Kind<ResourceTemplate> = {
  method: 'resources/templates/list',
  key: 'resourceTemplates',
  schema: ResourceTemplateSchema,
  idOf: ({ uriTemplate }) => uriTemplate,
};
const PROMPTS: Kind<Prompt> = {
  method: 'prompts/list',
  key: 'prompts',
  schema: PromptSchema,
  idOf: ({ name }) => name,
};

const MOST_PAGES = 20;

/** The resources and prompts of all servers, or of one `department`. Where two have the same name, the first server's counts. */
@Injectable()
export class ServerDocuments {
  constructor(
    private readonly servers: ServerRegistry,
    private readonly outsideServers: OutsideServers,
    private readonly outside: OutsideCalls,
  ) {}

  listResources(caller: Caller, department?: string): Promise<Resource[]> {
    return this.merged(caller, RESOURCES, department);
  }

  listTemplates(caller: Caller, department?: string): Promise<ResourceTemplate[]> {
    return this.merged(caller, TEMPLATES, department);
  }

  listPrompts(caller: Caller, department?: string): Promise<Prompt[]> {
    return this.merged(caller, PROMPTS, department);
  }

  async readResource(caller: Caller, uri: string, department?: string): Promise<ReadResourceResult> {
    const server = await this.resourceOwner(caller, uri, department);
    return this.forward(
      server,
      caller,
      { method: 'resources/read', params: { uri } },
      ReadResourceResultSchema,
    );
  }

  async getPrompt(
    caller: Caller,
    { name, arguments: given }: GetPromptRequest['params'],
    department?: string,
  ): Promise<GetPromptResult> {
    const server = await this.promptOwner(caller, name, department);
    return this.forward(
      server,
      caller,
      { method: 'prompts/get', params: { name, arguments: given } },
      GetPromptResultSchema,
    );
  }

  async complete(
    caller: Caller,
    { ref, argument, context }: CompleteRequest['params'],
    department?: string,
  ): Promise<CompleteResult> {
    const server = await (ref.type === 'ref/prompt'
      ? this.promptOwner(caller, ref.name, department)
      : this.resourceOwner(caller, ref.uri, department));
    const request = { method: 'completion/complete', params: { ref, argument, context } };
    return this.forward(server, caller, request, CompleteResultSchema).catch((error: unknown) => {
      // The gateway declares completions, though a server behind it may have none.
      if (error instanceof McpError && error.code === (ErrorCode.MethodNotFound as number))
        return { completion: { values: [] } };
      throw error;
    });
  }

  private names(department?: string): string[] {
    return department ? [department] : [...this.servers.names(), ...this.outsideServers.names()];
  }

  private promptOwner(caller: Caller, name: string, department?: string): Promise<string> {
    const unknown = new McpError(ErrorCode.InvalidParams, 'Unknown prompt');
    return this.owner(caller, this.names(department), unknown, async (server) =>
      (await this.listOf(server, caller, PROMPTS)).some((prompt) => prompt.name === name),
    );
  }

  private resourceOwner(caller: Caller, uri: string, department?: string): Promise<string> {
    const unknown = new McpError(ErrorCode.InvalidParams, 'Unknown resource', { uri });
    return this.owner(caller, this.names(department), unknown, async (server) => {
      // Or an outside server could answer for a department while that is down.
      if (this.servers.names().some((name) => name !== server && uri.startsWith(`${name}://`))) return false;
      const [resources, templates] = await Promise.all([
        this.listOf(server, caller, RESOURCES),
        this.listOf(server, caller, TEMPLATES),
      ]);
      return (
        resources.some((resource) => resource.uri === uri) ||
        templates.some(({ uriTemplate }) => uriTemplate === uri || matchUri(uriTemplate, uri))
      );
    });
  }

  /** Found from the lists, so that no other server learns what was asked for. */
  private async owner(
    caller: Caller,
    names: string[],
    unknown: McpError,
    has: (server: string) => Promise<boolean>,
  ): Promise<string> {
    const asked = names.map((server) => ({ server, isOwner: has(server) }));
    for (const { server, isOwner } of asked) if (await isOwner) return server;
    const down = names.find((server) => this.servers.isDown(server));
    throw down ? outage(down, caller) : unknown;
  }

  private async merged<Item>(caller: Caller, kind: Kind<Item>, department?: string): Promise<Item[]> {
    const lists = await Promise.all(
      this.names(department).map((server) => this.listOf(server, caller, kind)),
    );
    return [...Map.groupBy(lists.flat(), (item) => kind.idOf(item)).values()].flatMap((same) =>
      same.slice(0, 1),
    );
  }

  private async listOf<Item>(
    server: string,
    caller: Caller,
    { method, key, schema }: Kind<Item>,
  ): Promise<Item[]> {
    const items: Item[] = [];
    let cursor: unknown;
    for (let pages = 0; pages === 0 || (typeof cursor === 'string' && pages < MOST_PAGES); pages++) {
      const page = await this.ask(server, caller, { method, params: { cursor } });
      if (!page || page instanceof McpError) break;
      items.push(...[page[key]].flat().flatMap((item) => schema.safeParse(item).data ?? []));
      cursor = page.nextCursor;
    }
    return items;
  }

  private async forward<Value>(
    server: string,
    caller: Caller,
    request: Request,
    schema: z.ZodType<Value>,
  ): Promise<Value> {
    const answer = await this.ask(server, caller, request);
    if (!answer) throw outage(server, caller);
    if (answer instanceof McpError) throw answer;
    return schema.parse(answer);
  }

  /** Undefined if the server has no resources or prompts, or does not answer. */
  private async ask(
    server: string,
    caller: Caller,
    request: Request,
  ): Promise<Result | McpError | undefined> {
    const client = this.servers.clientOf(server);
    if (!client) return this.outside.ask(server, caller, request);
    return client.ask && this.servers.callTracked(server, async () => client.ask?.(caller, request));
  }
}

function outage(server: string, { locale }: Caller): McpError {
  return new McpError(ErrorCode.InternalError, messages.down({ server })(locale));
}
