import { Module } from '@nestjs/common';
import { IdentityModule } from '../../identity/identity.module.js';
import { NotificationsModule } from '../../notifications/notifications.module.js';
import { ServersModule } from '../../servers/servers.module.js';
import { ApprovalInbox } from './approval-inbox.js';
import { DecideApprovals } from './decide-approvals.tool.js';
import { listApprovals } from './list-approvals.tool.js';
import { listRequests } from './list-requests.tool.js';
import { Reminders } from './reminders.js';

/** Gathers the requests of all departments into one inbox, and reminds approvers of them. */
@Module({
  imports: [IdentityModule, NotificationsModule, ServersModule],
  providers: [ApprovalInbox, DecideApprovals, listApprovals, listRequests, Reminders],
  exports: [ApprovalInbox],
})
export class ApprovalsModule {}
