import { type Caller, META } from '@atrium/contracts';
import { Database, storable } from '@atrium/database';
import { Clock } from '@atrium/time';
import { UriTemplate } from '@modelcontextprotocol/sdk/shared/uriTemplate.js';
import {
  type CompleteRequest,
  type CompleteResult,
  ErrorCode,
  type GetPromptRequest,
  type GetPromptResult,
  McpError,
  type Prompt,
  type ReadResourceResult,
  type Resource,
  type ResourceTemplate,
} from '@modelcontextprotocol/sdk/types.js';
import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { CallContext } from '../authoring/context.js';
import type { ResourceDefinition } from '../authoring/resource.js';
import { word } from '../authoring/wording.js';
import { parseArguments } from '../calls/parse-arguments.js';
import { type PromptEntry, Registry, visibleTo } from '../registry/registry.js';
import { completeField } from './completions.js';
import { toContent } from './content.js';

type ListedResource = Pick<ResourceDefinition, 'name' | 'uri' | 'description' | 'mimeType'> & {
  title: string;
};

/** The table's resources and prompts in MCP's terms. One that the caller may not use does not exist. */
@Injectable()
export class McpDocuments {
  constructor(
    private readonly registry: Registry,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  listResources(caller: Caller): Resource[] {
    return this.listed(caller).filter(({ uri }) => !UriTemplate.isTemplate(uri));
  }

  listTemplates(caller: Caller): ResourceTemplate[] {
    const templates = this.listed(caller).filter(({ uri }) => UriTemplate.isTemplate(uri));
    return templates.map(({ uri, ...rest }) => ({ ...rest, uriTemplate: uri }));
  }

  async readResource(caller: Caller, uri: string): Promise<ReadResourceResult> {
    for (const resource of visibleTo(caller, this.registry.resources)) {
      const variables = matchUri(resource.definition.uri, uri);
      const content = variables && (await resource.handle(variables, this.context(caller)));
      if (content === undefined) continue;
      const body =
        content instanceof Uint8Array
          ? { blob: Buffer.from(content).toString('base64') }
          : { text: word<string>(content, caller.locale) };
      return { contents: [{ uri, mimeType: resource.definition.mimeType, ...body }] };
    }
    throw new McpError(ErrorCode.InvalidParams, 'Unknown resource', { uri });
  }

  listPrompts(caller: Caller): Prompt[] {
    return visibleTo(caller, this.registry.prompts).map(({ definition }) => ({
      name: definition.name,
      title: definition.title(caller.locale),
      description: definition.description,
      arguments: Object.entries<z.ZodType>(definition.input.shape).map(([name, schema]) => ({
        name,
        description: schema.description,
        required: !schema.safeParse(undefined).success,
      })),
    }));
  }

  async getPrompt(caller: Caller, params: GetPromptRequest['params']): Promise<GetPromptResult> {
    const prompt = this.prompt(caller, params.name);
    const input = parseArguments(prompt.definition.input, params.arguments ?? {}, caller.locale);
    const content = await prompt.handle(input, this.context(caller));
    const hasReads = typeof content === 'object' && 'reads' in content;
    const parts = [hasReads ? content.text : content].flat();
    return {
      messages: parts.map((part) => ({ role: 'user', content: toContent(part, caller.locale) })),
      ...(hasReads && { _meta: { [META.reads]: content.reads } }),
    };
  }

  complete(caller: Caller, { ref, argument }: CompleteRequest['params']): Promise<CompleteResult> {
    const fields: Record<string, z.core.$ZodType> =
      ref.type === 'ref/prompt'
        ? this.prompt(caller, ref.name).definition.input.shape
        : this.variables(caller, ref.uri);
    const schema = Object.hasOwn(fields, argument.name) ? fields[argument.name] : undefined;
    return completeField(schema, argument.value, this.context(caller));
  }

  private prompt(caller: Caller, name: string): PromptEntry {
    const prompt = visibleTo(caller, this.registry.prompts).find(
      ({ definition }) => definition.name === name,
    );
    if (!prompt) throw new McpError(ErrorCode.InvalidParams, 'Unknown prompt');
    return prompt;
  }

  private variables(caller: Caller, uri: string): Record<string, z.ZodType> {
    const resource = visibleTo(caller, this.registry.resources).find(
      ({ definition }) => definition.uri === uri,
    );
    if (!resource) throw new McpError(ErrorCode.InvalidParams, 'Unknown resource', { uri });
    return resource.definition.variables ?? {};
  }

  private listed(caller: Caller): ListedResource[] {
    return visibleTo(caller, this.registry.resources).map(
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

export function matchUri(template: string, uri: string): Record<string, string> | undefined {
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
