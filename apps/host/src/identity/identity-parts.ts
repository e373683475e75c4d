import type { AppSettings } from '@atrium/service';
import type { Provider, Type } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { ChangeAccess } from '../admin/accounts/change-access.tool.js';
import { ListAccounts } from '../admin/accounts/list-accounts.tool.js';
import { RoleRequests } from '../admin/accounts/role-requests.tools.js';
import { SetRoles } from '../admin/accounts/set-roles.tool.js';
import { AuthGuard } from './auth.guard.js';
import { Cookies } from './cookies.js';
import { Credentials } from './credentials.js';
import { DemoAccounts } from './demo-accounts.js';
import { DemoController } from './demo.controller.js';
import { EmployeeSync } from './employee-sync.js';
import { InvitationsController } from './invitations.controller.js';
import { GroupRoles } from './oidc/group-roles.js';
import { IdentityProvider } from './oidc/identity-provider.js';
import { LinkedAccounts } from './oidc/linked-accounts.js';
import { OidcSettings } from './oidc/oidc-settings.js';
import { OidcController } from './oidc/oidc.controller.js';
import { SessionController } from './session.controller.js';
import { Sessions } from './sessions.js';
import { OwnSignIns } from './sign-ins/own-sign-ins.tools.js';
import { Vouching } from './sign-ins/vouch.tools.js';
import { Throttle } from './throttle.js';
import { TokensController } from './tokens.controller.js';

export function identityControllers({ demo }: AppSettings): Type[] {
  // Outside the demo its routes do not exist.
  return [
    InvitationsController,
    OidcController,
    SessionController,
    TokensController,
    ...(demo ? [DemoController] : []),
  ];
}

export function identityProviders(): Provider[] {
  return [
    { provide: APP_GUARD, useClass: AuthGuard },
    { provide: OidcSettings, useValue: new OidcSettings() },
    ChangeAccess,
    Cookies,
    Credentials,
    DemoAccounts,
    EmployeeSync,
    GroupRoles,
    IdentityProvider,
    LinkedAccounts,
    ListAccounts,
    OwnSignIns,
    RoleRequests,
    Sessions,
    SetRoles,
    Throttle,
    Vouching,
  ];
}
