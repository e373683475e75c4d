import { OIDC_END_PATH, OIDC_START_PATH, type SignInError } from '@atrium/contracts';
import { AppSettings, Public, requestLocale } from '@atrium/service';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { SecretBox } from '../../platform/secrets/secret-box.js';
import { Cookies } from '../cookies.js';
import { Credentials, PURPOSES } from '../credentials.js';
import { Throttle } from '../throttle.js';
import { CALLBACK_PATH, IdentityProvider } from './identity-provider.js';
import { LinkedAccounts } from './linked-accounts.js';
import type { Checks, RelyingParty } from './relying-party.js';

const PURPOSE = 'sign-in';
const SECONDS_TO_SIGN_IN = 900;

/** Only a path of this site, so that a link cannot send someone elsewhere after they sign in. */
const startSchema = z.object({
  next: z
    .string()
    .regex(/^\/(?!\/)[!-[\]-~]{0,1000}$/)
    .catch('/'),
});

type Ending = { next: string } | { error: SignInError };

@Public()
@ApiExcludeController()
@Controller()
export class OidcController {
  constructor(
    private readonly linked: LinkedAccounts,
    private readonly credentials: Credentials,
    private readonly cookies: Cookies,
    private readonly box: SecretBox,
    private readonly throttle: Throttle,
    private readonly provider: IdentityProvider,
    private readonly settings: AppSettings,
  ) {}

  @Get(OIDC_START_PATH)
  async start(
    @Query({ schema: startSchema }) { next }: z.infer<typeof startSchema>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const party = await this.partyFor(reply);
    const begun = await party.begin().catch((error: unknown) => this.noteFailure(error));
    if (!begun) return this.end(reply, { error: 'provider' });
    // In a cookie, so that the answer counts only in this browser and any replica can take it.
    const sealed = await this.box.seal(
      PURPOSE,
      JSON.stringify({ ...begun.checks, next }),
      SECONDS_TO_SIGN_IN,
    );
    this.cookies.set(reply, PURPOSE, sealed, new Date(Date.now() + SECONDS_TO_SIGN_IN * 1000));
    void reply.redirect(begun.url.href, 303);
  }

  @Get(CALLBACK_PATH)
  async callback(@Res() reply: FastifyReply): Promise<void> {
    const party = await this.partyFor(reply);
    const opened = await this.box.open(PURPOSE, this.cookies.read(reply.request, PURPOSE) ?? '');
    this.cookies.clear(reply, PURPOSE);
    if (!opened) return this.end(reply, { error: 'expired' });

    const { next, ...checks } = JSON.parse(opened) as Checks & { next: string };
    const { search } = new URL(reply.request.url, this.settings.publicUrl);
    const person = await party.finish(search, checks).catch((error: unknown) => this.noteFailure(error));
    const entry = person ? await this.linked.signIn(person) : 'provider';
    if (typeof entry === 'string') return this.end(reply, { error: entry });

    const { accountId, ...options } = entry;
    const { secret, expiresAt } = await this.credentials.issue(accountId, { ...PURPOSES.oidc, ...options });
    this.cookies.set(reply, 'session', secret, expiresAt);
    this.end(reply, { next });
  }

  private async partyFor({ request }: FastifyReply): Promise<RelyingParty> {
    await this.throttle.take(request.ip, requestLocale(request));
    return this.provider.party();
  }

  private end(reply: FastifyReply, ending: Ending): void {
    void reply.redirect(
      `${this.settings.publicUrl}${OIDC_END_PATH}?${new URLSearchParams(ending).toString()}`,
      303,
    );
  }

  private noteFailure(error: unknown): undefined {
    this.provider.noteFailure('company sign-in failed', error);
  }
}
