import { McpEndpoint } from '@atrium/mcp-kit';
import type { Provider, Type } from '@nestjs/common';
import { Endpoints } from './endpoints.js';
import { GatewayAccess } from './gateway-access.js';
import { GatewaySettings } from './gateway-settings.js';
import { GatewayTools } from './gateway-tools.js';
import { GatewayController } from './gateway.controller.js';
import { SseController } from './sse.controller.js';

export function gatewayParts(): { controllers: Type[]; providers: Provider[] } {
  const settings = new GatewaySettings();
  return {
    controllers: [GatewayController, ...(settings.sse ? [SseController] : [])],
    providers: [
      { provide: GatewaySettings, useValue: settings },
      Endpoints,
      GatewayAccess,
      GatewayTools,
      McpEndpoint,
    ],
  };
}
