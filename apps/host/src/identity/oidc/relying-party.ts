import type { Log } from '@atrium/service';
import * as client from 'openid-client';
import type { ProviderSettings } from './oidc-settings.js';
import { type Claims, type EmailProof, provenEmail } from './proven-email.js';
import { defaultScopes, isMultiTenant } from './provider-traits.js';

/** What ties the provider's answer to the browser that asked. */
export interface Checks {
  pkceCodeVerifier: string;
  expectedState: string;
  expectedNonce: string;
}

/** A person, as the provider vouches for them. */
export interface ProviderIdentity {
  issuer: string;
  subject: string;
  verifiedEmail: string | undefined;
  roles: string[];
  refreshToken: string | undefined;
}

export interface Renewal {
  refreshToken: string;
  /** Undefined if the groups could not be read. */
  roles: string[] | undefined;
}

type Tokens = client.TokenEndpointResponse & client.TokenEndpointResponseHelpers;

const TIMEOUT_SECONDS = 10;
/** Entra's codes for a second factor or another challenge, which it may send with `invalid_grant`. */
const CHALLENGES: unknown[] = [50_076, 50_078, 50_079, 50_158];

/** The person was disabled or signed out there. A wish to see them again, such as `interaction_required`, is not that. */
function isEnded(error: unknown): boolean {
  if (!(error instanceof client.ResponseBodyError) || error.error !== 'invalid_grant') return false;
  return ![error.cause.error_codes].flat().some((code) => CHALLENGES.includes(code));
}

/** The code flow with PKCE. */
export class RelyingParty {
  private configuration: Promise<client.Configuration> | undefined;

  constructor(
    private readonly provider: ProviderSettings,
    private readonly redirectUri: string,
    private readonly log: Log,
  ) {}

  async begin(): Promise<{ url: URL; checks: Checks }> {
    const checks = {
      pkceCodeVerifier: client.randomPKCECodeVerifier(),
      expectedState: client.randomState(),
      expectedNonce: client.randomNonce(),
    };
    const configuration = await this.discover();
    const url = client.buildAuthorizationUrl(configuration, {
      redirect_uri: this.redirectUri,
      scope: this.provider.scopes ?? defaultScopes(configuration.serverMetadata(), this.provider),
      state: checks.expectedState,
      nonce: checks.expectedNonce,
      code_challenge: await client.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
    });
    return { url, checks };
  }

  async finish(query: string, checks: Checks): Promise<ProviderIdentity> {
    const configuration = await this.discover();
    const tokens = await client.authorizationCodeGrant(
      configuration,
      new URL(this.redirectUri + query),
      checks,
    );
    const idToken = tokens.claims();
    if (!idToken) throw new Error('The provider sent no ID token');

    const proofIn = (known: Claims): EmailProof =>
      provenEmail(known, configuration.serverMetadata(), this.provider.trustedDomains);
    const claims = await this.claimsOf(
      tokens,
      idToken.sub,
      (known) => 'email' in known && !proofIn(known).doubt && this.hasGroups(known),
    );
    const { email, doubt } = proofIn(claims);
    if (doubt)
      this.log.warn('the identity provider proved no email, which a first sign-in needs', { cause: doubt });
    return {
      issuer: idToken.iss,
      subject: idToken.sub,
      verifiedEmail: email,
      roles: await this.rolesIn(claims),
      refreshToken: tokens.refresh_token,
    };
  }

  /** Once the old token is spent, a failure goes to `onFailure`, so that the new one is not lost. */
  async renew(
    refreshToken: string,
    subject: string,
    onFailure: (error: unknown) => undefined,
  ): Promise<Renewal | 'ended'> {
    const tokens = await client
      .refreshTokenGrant(await this.discover(), refreshToken)
      .catch((error: unknown) => {
        if (!isEnded(error)) throw error;
      });
    if (!tokens || (tokens.claims()?.sub ?? subject) !== subject) return 'ended';
    const claims = await this.claimsOf(tokens, subject, (known) => this.hasGroups(known)).catch(onFailure);
    return {
      refreshToken: tokens.refresh_token ?? refreshToken,
      roles: claims && (await this.rolesIn(claims)),
    };
  }

  /** Some providers keep the ID token thin, and put the rest at their userinfo endpoint. */
  private async claimsOf(
    tokens: Tokens,
    subject: string,
    suffice: (known: Claims) => boolean,
  ): Promise<Claims> {
    const configuration = await this.discover();
    const idToken: Claims = tokens.claims() ?? {};
    if (suffice(idToken) || !configuration.serverMetadata().userinfo_endpoint) return idToken;
    const userinfo = await client.fetchUserInfo(configuration, tokens.access_token, subject);
    // A mark speaks only of the address that came with it.
    const isSameEmail = (idToken.email ?? userinfo.email) === userinfo.email;
    return {
      ...userinfo,
      ...(!isSameEmail && { email_verified: undefined, xms_edov: undefined }),
      ...idToken,
    };
  }

  private hasGroups(claims: Claims): boolean {
    return this.provider.rolesByGroup.size === 0 || this.provider.groupsClaim in claims;
  }

  private async rolesIn(claims: Claims): Promise<string[]> {
    const { groupsClaim, rolesByGroup } = this.provider;
    const groups = [claims[groupsClaim]].flat().filter((group) => typeof group === 'string');
    const roles = groups.flatMap((group) => rolesByGroup.get(group) ?? []);
    if (roles.length === 0 || !isMultiTenant((await this.discover()).serverMetadata())) return roles;
    this.log.warn("groups give no role while ATRIUM_OIDC_ISSUER serves every tenant; name the company's own");
    return [];
  }

  /** At the first sign-in and not at start, so that a provider which is down stops nothing else. */
  private discover(): Promise<client.Configuration> {
    const { issuer, clientId, clientSecret } = this.provider;
    // oxlint-disable-next-line typescript/no-deprecated -- only marked so; the settings allow http on loopback alone
    const execute = issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [];
    this.configuration ??= client
      .discovery(issuer, clientId, clientSecret, undefined, { execute, timeout: TIMEOUT_SECONDS })
      .catch((error: unknown) => {
        this.configuration = undefined;
        throw error;
      });
    return this.configuration;
  }
}
