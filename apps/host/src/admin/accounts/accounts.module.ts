import { Module } from '@nestjs/common';
import { IdentityModule } from '../../identity/identity.module.js';
import { ChangeAccess } from './change-access.tool.js';
import { InvitationsController } from './invitations.controller.js';
import { ListAccounts } from './list-accounts.tool.js';
import { RoleRequests } from './role-requests.tools.js';
import { SetRoles } from './set-roles.tool.js';

/** Invites people, and changes their roles and access. */
@Module({
  imports: [IdentityModule],
  controllers: [InvitationsController],
  providers: [ChangeAccess, ListAccounts, RoleRequests, SetRoles],
})
export class AccountsModule {}
