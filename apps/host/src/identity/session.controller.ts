import {
  type Company,
  companySchema,
  type Locale,
  type Profile,
  profileSchema,
  type SignedIn,
  signedInSchema,
} from '@atrium/contracts';
import { AppSettings, bearerToken, JWKS_PATH, ProblemError, Public, TokenIssuer } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Body, Controller, Get, Headers, Post } from '@nestjs/common';
import { z } from 'zod';
import { RequestLocale } from '../http/locale.js';
import { Answers } from '../http/answers.js';
import type { Identity } from './accounts.js';
import { CurrentIdentity } from './auth.guard.js';
import { Credentials } from './credentials.js';
import { messages } from './messages.js';

const invitationSchema = z.object({ secret: z.string().max(200) });

@Controller()
export class SessionController {
  constructor(
    private readonly credentials: Credentials,
    private readonly issuer: TokenIssuer,
    private readonly settings: AppSettings,
    private readonly clock: Clock,
  ) {}

  @Public()
  @Get(JWKS_PATH)
  @Answers(
    "The keys against which servers check the host's tokens",
    z.object({ keys: z.array(z.looseObject({})) }),
  )
  keys(): object {
    return this.issuer.publishedKeys;
  }

  @Public()
  @Get('api/company')
  @Answers('How people sign in here', companySchema)
  company(): Company {
    return { demo: this.settings.demo };
  }

  @Public()
  @Post('api/invitations/accept')
  @Answers('Trade an invitation for a token, once', signedInSchema)
  async accept(
    @Body({ schema: invitationSchema }) { secret }: z.infer<typeof invitationSchema>,
    @RequestLocale() locale: Locale,
  ): Promise<SignedIn> {
    const token = await this.credentials.redeem(secret);
    if (!token) throw new ProblemError(410, 'invitation_gone', messages.badInvitation()(locale));
    return { token };
  }

  @Get('api/me')
  @Answers('The person who is signed in', profileSchema)
  me(@CurrentIdentity() { email, name, locale, caller: { roles, timeZone } }: Identity): Profile {
    return { email, name, roles, locale, timeZone, today: this.clock.today(timeZone).toString() };
  }

  @Post('api/logout')
  @Answers('Revoke the token')
  async logout(@Headers() headers: Record<string, string>): Promise<void> {
    await this.credentials.revoke(bearerToken(headers.authorization) ?? '');
  }
}
