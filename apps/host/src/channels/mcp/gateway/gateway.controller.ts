import { McpEndpoint } from '@atrium/mcp-kit';
import { Public } from '@atrium/service';
import { All, Controller, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { GatewayAccess } from './gateway-access.js';

/** Public only to the guard of `/api`: `GatewayAccess` checks the token. */
@Controller()
@ApiExcludeController()
export class GatewayController {
  constructor(
    private readonly access: GatewayAccess,
    private readonly mcp: McpEndpoint,
  ) {}

  @Public()
  @All(['mcp', 'mcp/:department'])
  async handle(@Res() reply: FastifyReply): Promise<void> {
    const { caller, endpoint } = await this.access.admit(reply.request);
    await this.mcp.serve(endpoint.offer, caller, reply);
  }
}
