import {
  type Caller,
  hasRole,
  type Invitation,
  invitationSchema,
  type Locale,
  newInvitationSchema,
  type SignedIn,
  signedInSchema,
} from '@atrium/contracts';
import { Database } from '@atrium/database';
import { AppSettings, ProblemError, Public } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Body, Controller, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { authorOf } from '../../identity/account-changes.js';
import { Accounts } from '../../identity/accounts.js';
import { CurrentCaller, Needs } from '../../identity/auth.guard.js';
import { Credentials, invitationLink, PURPOSES } from '../../identity/credentials.js';
import { ensureAccount } from '../../identity/ensure-account.js';
import { messages } from '../../identity/messages.js';
import { OidcSettings } from '../../identity/oidc/oidc-settings.js';
import { Sessions } from '../../identity/sessions.js';
import { addLink } from '../../identity/sign-ins/sign-ins.js';
import { Throttle } from '../../identity/throttle.js';
import type { Db } from '../../platform/db.js';
import { ApiRoute } from '../../platform/http/api-route.js';
import { RequestLocale } from '../../platform/http/locale.js';
import { askForRoles, waitingRoles } from './role-requests.js';

const acceptanceSchema = z.object({ secret: z.string().max(200) });

/** Routes and not tools, because a tool's answer is stored for replays and a link must be stored nowhere. */
@Controller('api/invitations')
export class InvitationsController {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly sessions: Sessions,
    private readonly throttle: Throttle,
    private readonly database: Database<Db>,
    private readonly settings: AppSettings,
    private readonly oidc: OidcSettings,
    private readonly clock: Clock,
  ) {}

  @Post()
  @Needs('person')
  @ApiRoute(
    "For admins: a link that signs someone in once. It replaces that person's earlier links",
    invitationSchema,
  )
  async invite(
    @CurrentCaller() caller: Caller,
    @Body({ schema: newInvitationSchema }) { email, roles }: z.output<typeof newInvitationSchema>,
  ): Promise<Invitation> {
    await this.requireInvitable(caller, email);
    const author = authorOf({ caller, now: this.clock.now() });
    return this.database.transaction(async (db) => {
      const account = await ensureAccount(db, email, [], author);
      const { id: accountId, grantedRoles } = account;
      await db.credential.deleteMany({ where: { accountId, kind: 'invitation' } });
      const { id: signInId } = await addLink(db, accountId, caller);
      const issued = await this.credentials.issue(accountId, { ...PURPOSES.invitation, signInId }, db);
      const wanted = [...grantedRoles, ...(await waitingRoles(db, accountId)), ...roles];
      const { waiting } = await askForRoles({ db, caller }, account, wanted, author);

      return {
        link: invitationLink(this.settings.publicUrl, issued),
        expiresAt: issued.expiresAt.toISOString(),
        waitingRoles: waiting,
        opensPay: (await db.signIn.count({ where: { id: signInId, opens: { has: 'pay' } } })) > 0,
      };
    });
  }

  @Public()
  @Post('accept')
  @ApiRoute('Trade an invitation for a session, once', signedInSchema)
  async accept(
    @Body({ schema: acceptanceSchema }) { secret }: z.infer<typeof acceptanceSchema>,
    @RequestLocale() locale: Locale,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedIn> {
    await this.throttle.take(reply.request.ip, locale);
    const session = await this.credentials.redeem(secret, this.clock.date());
    if (!session) throw new ProblemError(410, 'invitation_gone', messages.badInvitation()(locale));
    return this.sessions.begin(reply, session);
  }

  private async requireInvitable(caller: Caller, email: string): Promise<void> {
    const { locale } = caller;
    if (!hasRole(caller, 'admin')) throw new ProblemError(403, 'forbidden', messages.adminsOnly()(locale));
    const invitee = await this.accounts.byEmail(email);
    if (invitee?.caller.subject === caller.subject)
      throw new ProblemError(403, 'own_account', messages.ownAccount()(locale));
    if (invitee && !invitee.active)
      throw new ProblemError(422, 'no_access', messages.noAccess({ email })(locale));
    // Otherwise an admin could be anyone, past the provider's own checks.
    if (invitee?.caller.employeeId && this.oidc.provider)
      throw new ProblemError(422, 'uses_company_sign_in', messages.usesCompanySignIn({ email })(locale));
  }
}
