import type { Caller } from '@atrium/contracts';
import { Database, storable } from '@atrium/database';
import { Clock } from '@atrium/time';
import { UriTemplate } from '@modelcontextprotocol/sdk/shared/uriTemplate.js';
import {
  ErrorCode,
  type GetPromptResult,
  type ListPromptsResult,
  type ListResourcesResult,
  type ListResourceTemplatesResult,
  McpError,
  type ReadResourceResult,
} from '@modelcontextprotocol/sdk/types.js';
import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { CallContext } from '../authoring/context.js';
import type { ResourceDefinition } from '../authoring/resource.js';
import { word } from '../authoring/wording.js';
import { parseArguments } from '../calls/parse-arguments.js';
import { Table, visibleTo } from '../table/table.js';

type ListedResource = Pick<ResourceDefinition, 'name' | 'uri' | 'description' | 'mimeType'> & {
  title: string;
};

/** The table's resources and prompts in MCP's terms. One that the caller may not use does not exist. */
@Injectable()
export class McpDocuments {
  constructor(
    private readonly table: Table,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  listResources(caller: Caller): ListResourcesResult {
    return { resources: this.listed(caller).filter(({ uri }) => !UriTemplate.isTemplate(uri)) };
  }

  listTemplates(caller: Caller): ListResourceTemplatesResult {
    const templates = this.listed(caller).filter(({ uri }) => UriTemplate.isTemplate(uri));
    return { resourceTemplates: templates.map(({ uri, ...rest }) => ({ ...rest, uriTemplate: uri })) };
  }

  async readResource(caller: Caller, uri: string): Promise<ReadResourceResult> {
    for (const resource of visibleTo(caller, this.table.resources)) {
      const variables = matchUri(resource.definition.uri, uri);
      const text = variables && (await resource.handle(variables, this.context(caller)));
      if (text === undefined) continue;
      return {
        contents: [{ uri, mimeType: resource.definition.mimeType, text: word<string>(text, caller.locale) }],
      };
    }
    throw new McpError(ErrorCode.InvalidParams, 'Unknown resource');
  }

  listPrompts(caller: Caller): ListPromptsResult {
    const prompts = visibleTo(caller, this.table.prompts).map(({ definition }) => ({
      name: definition.name,
      title: definition.title(caller.locale),
      description: definition.description,
      arguments: Object.entries<z.ZodType>(definition.input.shape).map(([name, schema]) => ({
        name,
        description: schema.description,
        required: !schema.safeParse(undefined).success,
      })),
    }));
    return { prompts };
  }

  async getPrompt(
    caller: Caller,
    name: string,
    given: Record<string, string> = {},
  ): Promise<GetPromptResult> {
    const prompt = visibleTo(caller, this.table.prompts).find(({ definition }) => definition.name === name);
    if (!prompt) throw new McpError(ErrorCode.InvalidParams, 'Unknown prompt');
    const input = parseArguments(prompt.definition.input, given, caller.locale);
    const text = word<string>(await prompt.handle(input, this.context(caller)), caller.locale);
    return { messages: [{ role: 'user', content: { type: 'text', text } }] };
  }

  private listed(caller: Caller): ListedResource[] {
    return visibleTo(caller, this.table.resources).map(
      ({ definition: { name, uri, title, description, mimeType } }) => ({
        name,
        uri,
        title: title(caller.locale),
        description,
        mimeType,
      }),
    );
  }

  private context(caller: Caller): CallContext {
    return new CallContext(caller, this.database.client, this.clock);
  }
}

function matchUri(template: string, uri: string): Record<string, string> | undefined {
  try {
    const variables = new UriTemplate(template).match(uri);
    if (!variables) return undefined;
    const decoded = Object.entries(variables).map(
      ([name, value]) => [name, decodeURIComponent(String(value))] as const,
    );
    return storable(Object.fromEntries(decoded));
  } catch {
    return undefined;
  }
}
