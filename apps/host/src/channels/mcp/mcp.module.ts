import { McpEndpoint } from '@atrium/mcp-kit';
import { type DynamicModule, Module } from '@nestjs/common';
import { IdentityModule } from '../../identity/identity.module.js';
import { PlatformModule } from '../../platform/platform.module.js';
import { ServersModule } from '../../servers/servers.module.js';
import { Endpoints } from './gateway/endpoints.js';
import { GatewayAccess } from './gateway/gateway-access.js';
import { GatewaySettings } from './gateway/gateway-settings.js';
import { GatewayTools } from './gateway/gateway-tools.js';
import { GatewayController } from './gateway/gateway.controller.js';
import { SseController } from './gateway/sse.controller.js';
import { OauthRecords } from './grants/oauth-records.js';
import { AuthorizationServer } from './oauth/authorization-server.js';
import { disconnectClient, listClients } from './oauth/connections.tools.js';
import { ConsentsController } from './oauth/consents.controller.js';
import { Consents } from './oauth/consents.js';
import { ResourceMetadataController } from './oauth/resource-metadata.controller.js';

/** Serves a person's tools to outside MCP clients, with the OAuth server by which those sign in. */
@Module({
  imports: [IdentityModule, PlatformModule, ServersModule],
  controllers: [ConsentsController, GatewayController, ResourceMetadataController],
  providers: [
    AuthorizationServer,
    listClients,
    disconnectClient,
    Consents,
    Endpoints,
    GatewayAccess,
    GatewayTools,
    McpEndpoint,
    OauthRecords,
  ],
})
export class McpChannelModule {
  static register(settings: GatewaySettings): DynamicModule {
    return {
      module: McpChannelModule,
      controllers: settings.sse ? [SseController] : [],
      providers: [{ provide: GatewaySettings, useValue: settings }],
    };
  }
}
