import { ToolsModule, UpkeepModule } from '@atrium/mcp-kit';
import type { AppSettings } from '@atrium/service';
import { type DynamicModule, Module, type ModuleMetadata } from '@nestjs/common';
import { ApprovalInbox } from './admin/approvals/approval-inbox.js';
import { DecideApprovals } from './admin/approvals/decide-approvals.tool.js';
import { ListApprovals } from './admin/approvals/list-approvals.tool.js';
import { ListRequests } from './admin/approvals/list-requests.tool.js';
import { Reminders } from './admin/approvals/reminders.js';
import { AssistantModule } from './assistant/assistant.module.js';
import { ActionsController } from './channels/web/actions.controller.js';
import { ChatController } from './channels/web/chat.controller.js';
import { ConversationsController } from './channels/web/conversations.controller.js';
import { FilesController } from './channels/web/files.controller.js';
import { gatewayParts } from './channels/mcp/mcp-parts.js';
import { OpenApi, OpenApiController } from './channels/web/openapi.js';
import { identityControllers, identityProviders } from './identity/identity-parts.js';
import { IdentityModule } from './identity/identity.module.js';
import { ImportServers } from './admin/imports/import-servers.js';
import { ImportsController } from './admin/imports/imports.controller.js';
import { TableExportController } from './admin/imports/table-export.controller.js';
import { EncoderModule } from './models/encoder/encoder.module.js';
import { mountControllers, mountProviders } from './servers/outside/mount-parts.js';
import { ListNotifications } from './notifications/list-notifications.tool.js';
import { NotificationStore } from './notifications/notification-store.js';
import { NotificationsController } from './notifications/notifications.controller.js';
import { UnreadWatch } from './notifications/unread-watch.js';
import { systemControllers, systemProviders } from './admin/system-parts.js';
import { TimeTools } from './assistant/time/time.tools.js';
import { ServersModule } from './servers/servers.module.js';
import { ToolsController } from './channels/web/tools.controller.js';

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
