import type { Caller } from '@atrium/contracts';
import { matchUri, type Offer } from '@atrium/mcp-kit';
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
} from '@modelcontextprotocol/sdk/types.js';
import type { z } from 'zod';
import { messages } from './messages.js';
import type { Servers } from './servers.js';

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

/** The resources and prompts of all servers, or of one. Where two have the same name, the first server's counts. */
export class ServerDocuments implements Omit<Offer, 'name' | 'listTools' | 'callTool'> {
  constructor(
    private readonly servers: Servers,
    private readonly department: string | undefined,
  ) {}

  listResources = (caller: Caller): Promise<Resource[]> => this.merged(caller, RESOURCES);
  listTemplates = (caller: Caller): Promise<ResourceTemplate[]> => this.merged(caller, TEMPLATES);
  listPrompts = (caller: Caller): Promise<Prompt[]> => this.merged(caller, PROMPTS);

  readResource = async (caller: Caller, uri: string): Promise<ReadResourceResult> => {
    const server = await this.resourceOwner(caller, uri);
    return this.forward(
      server,
      caller,
      { method: 'resources/read', params: { uri } },
      ReadResourceResultSchema,
    );
  };

  getPrompt = async (
    caller: Caller,
    { name, arguments: given }: GetPromptRequest['params'],
  ): Promise<GetPromptResult> => {
    const request = { method: 'prompts/get', params: { name, arguments: given } };
    return this.forward(await this.promptOwner(caller, name), caller, request, GetPromptResultSchema);
  };

  complete = async (
    caller: Caller,
    { ref, argument, context }: CompleteRequest['params'],
  ): Promise<CompleteResult> => {
    const server = await (ref.type === 'ref/prompt'
      ? this.promptOwner(caller, ref.name)
      : this.resourceOwner(caller, ref.uri));
    const request = { method: 'completion/complete', params: { ref, argument, context } };
    return this.forward(server, caller, request, CompleteResultSchema).catch((error: unknown) => {
      // The gateway declares completions, though a server behind it may have none.
      if (error instanceof McpError && error.code === (ErrorCode.MethodNotFound as number))
        return { completion: { values: [] } };
      throw error;
    });
  };

  private names(): string[] {
    return this.department ? [this.department] : [...this.servers.names(), ...this.servers.outsideNames()];
  }

  private promptOwner(caller: Caller, name: string): Promise<string> {
    return this.owner(caller, new McpError(ErrorCode.InvalidParams, 'Unknown prompt'), async (server) =>
      (await this.listOf(server, caller, PROMPTS)).some((prompt) => prompt.name === name),
    );
  }

  private resourceOwner(caller: Caller, uri: string): Promise<string> {
    return this.owner(
      caller,
      new McpError(ErrorCode.InvalidParams, 'Unknown resource', { uri }),
      async (server) => {
        // Or an outside server could answer for a department while that is down.
        if (this.servers.names().some((name) => name !== server && uri.startsWith(`${name}://`)))
          return false;
        const [resources, templates] = await Promise.all([
          this.listOf(server, caller, RESOURCES),
          this.listOf(server, caller, TEMPLATES),
        ]);
        return (
          resources.some((resource) => resource.uri === uri) ||
          templates.some(({ uriTemplate }) => uriTemplate === uri || matchUri(uriTemplate, uri))
        );
      },
    );
  }

  /** Found from the lists, so that no other server learns what was asked for. */
  private async owner(
    caller: Caller,
    unknown: McpError,
    has: (server: string) => Promise<boolean>,
  ): Promise<string> {
    const asked = this.names().map((server) => ({ server, isOwner: has(server) }));
    for (const { server, isOwner } of asked) if (await isOwner) return server;
    const down = this.names().find((server) => this.servers.isDown(server));
    throw down ? outage(down, caller) : unknown;
  }

  private async merged<Item>(caller: Caller, kind: Kind<Item>): Promise<Item[]> {
    const lists = await Promise.all(this.names().map((server) => this.listOf(server, caller, kind)));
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
      const page = await this.servers.ask(server, caller, { method, params: { cursor } });
      if (!page || page instanceof McpError) break;
      items.push(...[page[key]].flat().flatMap((item) => schema.safeParse(item).data ?? []));
      cursor = page.nextCursor;
    }
    return items;
  }

  private async forward<Answer>(
    server: string,
    caller: Caller,
    request: Request,
    schema: z.ZodType<Answer>,
  ): Promise<Answer> {
    const answer = await this.servers.ask(server, caller, request);
    if (!answer) throw outage(server, caller);
    if (answer instanceof McpError) throw answer;
    return schema.parse(answer);
  }
}

function outage(server: string, { locale }: Caller): McpError {
  return new McpError(ErrorCode.InternalError, messages.down({ server })(locale));
}
