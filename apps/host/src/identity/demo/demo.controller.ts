import {
  type DemoAccounts,
  demoAccountsSchema,
  type Locale,
  type SignedIn,
  signedInSchema,
} from '@atrium/contracts';
import { storableText } from '@atrium/database';
import { FEATURED_EMAILS } from '@atrium/demo-company';
import { ProblemError, Public } from '@atrium/service';
import { Body, Controller, Get, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ApiRoute } from '../../platform/http/api-route.js';
import { RequestLocale } from '../../platform/http/locale.js';
import { Accounts } from '../accounts.js';
import { Credentials, PURPOSES } from '../credentials.js';
import { messages } from '../messages.js';
import { Sessions } from '../sessions.js';

const loginSchema = z.object({ email: z.string().trim().max(254) });

@Public()
@Controller('api/demo')
export class DemoController {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly sessions: Sessions,
  ) {}

  @Get('accounts')
  @ApiRoute('The accounts that the picker offers', demoAccountsSchema)
  async list(): Promise<DemoAccounts> {
    const found = await Promise.all(FEATURED_EMAILS.map((email) => this.accounts.byEmail(email)));
    const accounts = found
      .filter((identity) => identity !== undefined)
      .map(({ email, name, office, caller }) => ({ email, name, office, roles: caller.roles }));
    return { accounts };
  }

  @Post('login')
  @ApiRoute('Sign in as anyone in the demo company', signedInSchema)
  async login(
    @Body({ schema: loginSchema }) { email }: z.infer<typeof loginSchema>,
    @RequestLocale() locale: Locale,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedIn> {
    const identity = await this.accounts.byEmail(storableText(email));
    if (!identity?.active) throw new ProblemError(404, 'unknown_account', messages.unknownAccount()(locale));
    return this.sessions.begin(
      reply,
      await this.credentials.issue(identity.caller.subject, PURPOSES.browser),
    );
  }
}
