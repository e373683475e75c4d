import { ProblemError } from '@atrium/service';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { All, Controller, Req, Res, UseGuards } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { McpGuard, type VerifiedRequest } from './mcp.guard.js';
import { SdkBinding } from './sdk-binding.js';

/** Streamable HTTP without sessions, so that any replica can answer any request. */
@Controller('mcp')
@UseGuards(McpGuard)
export class McpController {
  constructor(private readonly binding: SdkBinding) {}

  @All()
  async handle(@Req() request: VerifiedRequest, @Res() reply: FastifyReply): Promise<void> {
    if (request.method !== 'POST') {
      throw new ProblemError(405, 'method_not_allowed', 'This server keeps no sessions: use POST.', {
        headers: { allow: 'POST' },
      });
    }
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await this.binding.serverFor(request.caller).connect(transport);
    reply.hijack();
    await transport.handleRequest(request.raw, reply.raw, request.body);
  }
}
