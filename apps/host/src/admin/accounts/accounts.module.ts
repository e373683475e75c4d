import { Module } from '@nestjs/common';
import { IdentityModule } from '../../identity/identity.module.js';
import { changeAccess } from './change-access.tool.js';
import { InvitationsController } from './invitations.controller.js';
import { listAccounts } from './list-accounts.tool.js';
import { decideRole, listRequests } from './role-requests.tools.js';
import { setAccountRoles } from './set-roles.tool.js';

/** Invites people, and changes their roles and access. */
@Module({
  imports: [IdentityModule],
  controllers: [InvitationsController],
  providers: [changeAccess, listAccounts, listRequests, decideRole, setAccountRoles],
})
export class AccountsModule {}
