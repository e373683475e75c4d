import { AppSettings } from '@atrium/service';
import { All, Controller, Req, Res, UseGuards } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { McpDocuments } from './mcp-documents.js';
import { McpEndpoint } from './mcp-endpoint.js';
import { McpTools } from './mcp-tools.js';
import { McpGuard, type VerifiedRequest } from './mcp.guard.js';
import type { Offer } from './offer.js';

@Controller('mcp')
@UseGuards(McpGuard)
export class McpController {
  private readonly offer: Offer;

  constructor(
    private readonly endpoint: McpEndpoint,
    tools: McpTools,
    documents: McpDocuments,
    settings: AppSettings,
  ) {
    this.offer = {
      name: `atrium-${settings.name}`,
      listTools: (caller) => tools.list(caller),
      callTool: (caller, params) => tools.call(caller, params),
      listResources: (caller) => documents.listResources(caller),
      listTemplates: (caller) => documents.listTemplates(caller),
      readResource: (caller, uri) => documents.readResource(caller, uri),
      listPrompts: (caller) => documents.listPrompts(caller),
      getPrompt: (caller, params) => documents.getPrompt(caller, params),
      complete: (caller, params) => documents.complete(caller, params),
    };
  }

  @All()
  handle(@Req() request: VerifiedRequest, @Res() reply: FastifyReply): Promise<void> {
    return this.endpoint.serve(this.offer, request.caller, reply);
  }
}
