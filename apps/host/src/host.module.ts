import { ToolsModule, UpkeepModule } from '@atrium/mcp-kit';
import type { AppSettings } from '@atrium/service';
import { type DynamicModule, Module, type ModuleMetadata } from '@nestjs/common';
import { ApprovalInbox } from './approvals/approval-inbox.js';
import { DecideApprovals } from './approvals/decide-approvals.tool.js';
import { ListApprovals } from './approvals/list-approvals.tool.js';
import { ListRequests } from './approvals/list-requests.tool.js';
import { Reminders } from './approvals/reminders.js';
import { AssistantModule } from './assistant/assistant.module.js';
import { ActionsController } from './channels/web/actions.controller.js';
import { ChatController } from './channels/web/chat.controller.js';
import { ConversationsController } from './channels/web/conversations.controller.js';
import { FilesController } from './channels/web/files.controller.js';
import { gatewayParts } from './gateway/gateway-parts.js';
import { OpenApi, OpenApiController } from './http/openapi.js';
import { identityControllers, identityProviders } from './identity/identity-parts.js';
import { IdentityModule } from './identity/identity.module.js';
import { ImportServers } from './imports/import-servers.js';
import { ImportsController } from './imports/imports.controller.js';
import { TableExportController } from './imports/table-export.controller.js';
import { EncoderModule } from './models/encoder/encoder.module.js';
import { mountControllers, mountProviders } from './mounts/mount-parts.js';
import { ListNotifications } from './notifications/list-notifications.tool.js';
import { NotificationStore } from './notifications/notification-store.js';
import { NotificationsController } from './notifications/notifications.controller.js';
import { UnreadWatch } from './notifications/unread-watch.js';
import { systemControllers, systemProviders } from './system/system-parts.js';
import { TimeTools } from './time/time.tools.js';
import { ServersModule } from './tools/servers.module.js';
import { ToolsController } from './tools/tools.controller.js';

@Module({})
class HostModule {}

export function hostModule(settings: AppSettings, channel: ModuleMetadata = {}): DynamicModule {
  const gateway = gatewayParts();
  return {
    module: HostModule,
    imports: [AssistantModule, EncoderModule, IdentityModule, ServersModule, ToolsModule, UpkeepModule],
    controllers: [
      ActionsController,
      ChatController,
      ConversationsController,
      FilesController,
      ImportsController,
      NotificationsController,
      OpenApiController,
      TableExportController,
      ToolsController,
      ...identityControllers(settings),
      ...systemControllers,
      ...mountControllers,
      ...gateway.controllers,
      ...(channel.controllers ?? []),
    ],
    providers: [
      ...identityProviders(),
      ...systemProviders,
      ...mountProviders,
      ...gateway.providers,
      ...(channel.providers ?? []),
      ApprovalInbox,
      DecideApprovals,
      ImportServers,
      ListApprovals,
      ListNotifications,
      ListRequests,
      NotificationStore,
      OpenApi,
      Reminders,
      TimeTools,
      UnreadWatch,
    ],
  };
}
