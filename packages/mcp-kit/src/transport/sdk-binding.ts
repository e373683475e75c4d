import type { Caller } from '@atrium/contracts';
import { AppSettings, Log } from '@atrium/service';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { Injectable } from '@nestjs/common';
import { Refusal } from '../authoring/refusal.js';
import { messages } from '../messages.js';
import { McpDocuments } from './mcp-documents.js';
import { McpTools } from './mcp-tools.js';

/** Binds the table to `@modelcontextprotocol/sdk`, whose stateless mode needs a new server for each request. */
@Injectable()
export class SdkBinding {
  // Left to itself each server would build a validator, which costs more than all the rest of a call.
  private readonly jsonSchemaValidator = new AjvJsonSchemaValidator();

  constructor(
    private readonly tools: McpTools,
    private readonly documents: McpDocuments,
    private readonly settings: AppSettings,
    private readonly log: Log,
  ) {}

  serverFor(caller: Caller): Server {
    const { tools, documents, jsonSchemaValidator } = this;
    const server = new Server(
      { name: `atrium-${this.settings.name}`, version: '1' },
      { capabilities: { tools: {}, resources: {}, prompts: {} }, jsonSchemaValidator },
    );
    const masked = (error: unknown): never => this.mask(error, caller);

    server.setRequestHandler(CallToolRequestSchema, ({ params }) => tools.call(caller, params).catch(masked));
    server.setRequestHandler(ListToolsRequestSchema, async () => ({
      tools: await tools.list(caller).catch(masked),
    }));
    server.setRequestHandler(ListResourcesRequestSchema, () => documents.listResources(caller));
    server.setRequestHandler(ListResourceTemplatesRequestSchema, () => documents.listTemplates(caller));
    server.setRequestHandler(ReadResourceRequestSchema, ({ params }) =>
      documents.readResource(caller, params.uri).catch(masked),
    );
    server.setRequestHandler(ListPromptsRequestSchema, () => documents.listPrompts(caller));
    server.setRequestHandler(GetPromptRequestSchema, ({ params }) =>
      documents.getPrompt(caller, params.name, params.arguments).catch(masked),
    );
    return server;
  }

  /** The SDK would send any error's message to the client. */
  private mask(error: unknown, { locale }: Caller): never {
    if (error instanceof McpError) throw error;
    if (error instanceof Refusal) throw new McpError(ErrorCode.InvalidParams, error.detail(locale).reason);
    throw new McpError(ErrorCode.InternalError, messages.fault({ id: this.log.fault(error) })(locale));
  }
}
