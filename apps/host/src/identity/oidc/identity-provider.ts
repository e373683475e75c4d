import { AppSettings, Log } from '@atrium/service';
import { Injectable, NotFoundException } from '@nestjs/common';
import { OidcSettings } from './oidc-settings.js';
import type { RelyingParty } from './relying-party.js';

export const CALLBACK_PATH = '/auth/callback';

/** The setting that is most likely wrong. */
const SETTINGS_BY_ERROR = new Map<string | undefined, string>([
  ['invalid_scope', 'ATRIUM_OIDC_SCOPES'],
  ['invalid_client', 'ATRIUM_OIDC_CLIENT_SECRET'],
  ['unauthorized_client', 'ATRIUM_OIDC_CLIENT_ID'],
]);

/** Loads openid-client when it is first needed. */
@Injectable()
export class IdentityProvider {
  private loaded: RelyingParty | undefined;

  constructor(
    private readonly oidc: OidcSettings,
    private readonly settings: AppSettings,
    private readonly log: Log,
  ) {}

  async party(): Promise<RelyingParty> {
    const { provider } = this.oidc;
    if (!provider) throw new NotFoundException('Company sign-in is not set up.');
    const { RelyingParty } = await import('./relying-party.js');
    return (this.loaded ??= new RelyingParty(provider, this.settings.publicUrl + CALLBACK_PATH, this.log));
  }

  noteFailure(what: string, error: unknown): undefined {
    const { message, error: code } = error as Error & { error?: string };
    this.log.warn(what, { cause: message, code, check: SETTINGS_BY_ERROR.get(code) });
  }
}
