import { AppSettings, Log } from '@atrium/service';
import { Injectable, NotFoundException } from '@nestjs/common';
import { OidcSettings } from './oidc-settings.js';
import type { RelyingParty } from './relying-party.js';

export const CALLBACK_PATH = '/auth/callback';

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
    return (this.loaded ??= new RelyingParty(provider, this.settings.publicUrl + CALLBACK_PATH));
  }

  noteFailure(what: string, error: unknown): undefined {
    const { message, error: code } = error as Error & { error?: string };
    this.log.warn(what, { cause: message, code });
  }
}
