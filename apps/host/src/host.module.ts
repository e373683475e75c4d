import { Files, ToolsModule, UpkeepModule } from '@atrium/mcp-kit';
import { type AppSettings, ChatSettings } from '@atrium/service';
import { type DynamicModule, Module, type ModuleMetadata } from '@nestjs/common';
import { ActionStore } from './actions/action-store.js';
import { Proposals } from './actions/proposals.js';
import { Settlement } from './actions/settlement.js';
import { ModelPath } from './agent/model-path.js';
import { ApprovalInbox } from './approvals/approval-inbox.js';
import { DecideApprovals } from './approvals/decide-approvals.tool.js';
import { ListApprovals } from './approvals/list-approvals.tool.js';
import { Reminders } from './approvals/reminders.js';
import { CatalogSearch } from './catalog-search/catalog-search.tool.js';
import { ActionsController } from './chat/actions.controller.js';
import { ChatController } from './chat/chat.controller.js';
import { Chat } from './chat/chat.js';
import { Decisions } from './chat/decisions.js';
import { QuickPath } from './chat/quick-path.js';
import { RateLimit } from './chat/rate-limit.js';
import { ConversationStore } from './conversations/conversation-store.js';
import { ConversationsController } from './conversations/conversations.controller.js';
import { PastTurns } from './conversations/past-turns.js';
import { Attachments } from './files/attachments.js';
import { FilesController } from './files/files.controller.js';
import { gatewayParts } from './gateway/gateway-parts.js';
import { OpenApi, OpenApiController } from './http/openapi.js';
import { identityControllers, identityProviders } from './identity/identity-parts.js';
import { UsageLedger } from './models/usage-ledger.js';
import { ImportServers } from './imports/import-servers.js';
import { ImportsController } from './imports/imports.controller.js';
import { TableExportController } from './imports/table-export.controller.js';
import { mountControllers, mountProviders } from './mounts/mount-parts.js';
import { ListNotifications } from './notifications/list-notifications.tool.js';
import { NotificationStore } from './notifications/notification-store.js';
import { NotificationsController } from './notifications/notifications.controller.js';
import { UnreadWatch } from './notifications/unread-watch.js';
import { systemControllers, systemProviders } from './system/system-parts.js';
import { TimeTools } from './time/time.tools.js';
import { Catalog } from './tools/catalog.js';
import { Servers } from './tools/servers.js';
import { ToolsController } from './tools/tools.controller.js';
import { TurnTools } from './turns/turn-tools.js';

@Module({})
class HostModule {}

export function hostModule(settings: AppSettings, channel: ModuleMetadata = {}): DynamicModule {
  const gateway = gatewayParts();
  return {
    module: HostModule,
    imports: [ToolsModule, UpkeepModule],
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
      ...identityProviders(settings),
      ...systemProviders,
      ...mountProviders,
      ...gateway.providers,
      ...(channel.providers ?? []),
      { provide: ChatSettings, useValue: new ChatSettings() },
      ActionStore,
      ApprovalInbox,
      Attachments,
      Catalog,
      CatalogSearch,
      Chat,
      ConversationStore,
      DecideApprovals,
      Decisions,
      Files,
      ImportServers,
      ListApprovals,
      ListNotifications,
      ModelPath,
      NotificationStore,
      OpenApi,
      PastTurns,
      Proposals,
      QuickPath,
      RateLimit,
      Reminders,
      Servers,
      Settlement,
      TimeTools,
      TurnTools,
      UnreadWatch,
      UsageLedger,
    ],
  };
}
