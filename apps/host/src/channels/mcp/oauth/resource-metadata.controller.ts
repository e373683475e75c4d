import { AppSettings, Public, requestLocale } from '@atrium/service';
import { Controller, Get, Req } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Endpoints, RESOURCE_METADATA_PATH } from '../gateway/endpoints.js';
import { GatewaySettings } from '../gateway/gateway-settings.js';
import { READ } from '../grants/scopes.js';

/** RFC 9728: tells a client where to get a token for an endpoint. */
@Controller(RESOURCE_METADATA_PATH)
@ApiExcludeController()
export class ResourceMetadataController {
  constructor(
    private readonly endpoints: Endpoints,
    private readonly settings: GatewaySettings,
    private readonly app: AppSettings,
  ) {}

  @Public()
  @Get(['', ':root', ':root/:department'])
  read(@Req() request: FastifyRequest): object {
    const { path } = this.endpoints.at(
      request.url.slice(RESOURCE_METADATA_PATH.length) || '/mcp',
      requestLocale(request),
    );
    return {
      resource: this.endpoints.baseFor(request.headers.host) + path,
      resource_name: 'Atrium',
      authorization_servers: [this.app.publicUrl],
      scopes_supported: [READ, ...this.settings.scopes],
      bearer_methods_supported: ['header'],
    };
  }
}
