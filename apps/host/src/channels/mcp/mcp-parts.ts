import { McpEndpoint } from '@atrium/mcp-kit';
import type { Provider, Type } from '@nestjs/common';
import { AuthorizationServer } from './oauth/authorization-server.js';
import { Connections } from './oauth/connections.tools.js';
import { ConsentsController } from './oauth/consents.controller.js';
import { Consents } from './oauth/consents.js';
import { OauthRecords } from './oauth/records.js';
import { ResourceMetadataController } from './oauth/resource-metadata.controller.js';
import { Endpoints } from './gateway/endpoints.js';
import { GatewayAccess } from './gateway/gateway-access.js';
import { GatewaySettings } from './gateway/gateway-settings.js';
import { GatewayTools } from './gateway/gateway-tools.js';
import { GatewayController } from './gateway/gateway.controller.js';
import { SseController } from './gateway/sse.controller.js';

export function gatewayParts(): { controllers: Type[]; providers: Provider[] } {
  const settings = new GatewaySettings();
  return {
    controllers: [
      ConsentsController,
      GatewayController,
      ResourceMetadataController,
      ...(settings.sse ? [SseController] : []),
    ],
    providers: [
      { provide: GatewaySettings, useValue: settings },
      AuthorizationServer,
      Connections,
      Consents,
      Endpoints,
      GatewayAccess,
      GatewayTools,
      McpEndpoint,
      OauthRecords,
    ],
  };
}
