import * as client from 'openid-client';
import type { ProviderSettings } from './oidc-settings.js';

/** What ties the provider's answer to the browser that asked. */
export interface Checks {
  pkceCodeVerifier: string;
  expectedState: string;
  expectedNonce: string;
}

/** A person, as the provider vouches for them. */
export interface Vouched {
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
/** The person was disabled or signed out there, or must sign in again. */
const ENDED = ['invalid_grant', 'interaction_required'];

/** The code flow with PKCE. */
export class RelyingParty {
  private configuration: Promise<client.Configuration> | undefined;

  constructor(
    private readonly provider: ProviderSettings,
    private readonly redirectUri: string,
  ) {}

  async begin(): Promise<{ url: URL; checks: Checks }> {
    const checks = {
      pkceCodeVerifier: client.randomPKCECodeVerifier(),
      expectedState: client.randomState(),
      expectedNonce: client.randomNonce(),
    };
    const url = client.buildAuthorizationUrl(await this.discover(), {
      redirect_uri: this.redirectUri,
      scope: this.provider.scopes,
      state: checks.expectedState,
      nonce: checks.expectedNonce,
      code_challenge: await client.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
    });
    return { url, checks };
  }

  async finish(query: string, checks: Checks): Promise<Vouched> {
    const configuration = await this.discover();
    const tokens = await client.authorizationCodeGrant(
      configuration,
      new URL(this.redirectUri + query),
      checks,
    );
    const idToken = tokens.claims();
    if (!idToken) throw new Error('The provider sent no ID token');

    const { groupsClaim, rolesByGroup } = this.provider;
    const wanted = ['email', 'email_verified', ...(rolesByGroup.size > 0 ? [groupsClaim] : [])];
    const claims = await this.claimsOf(tokens, idToken.sub, wanted);
    return {
      issuer: idToken.iss,
      subject: idToken.sub,
      verifiedEmail: verifiedEmailIn(claims),
      roles: this.rolesIn(claims),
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
        if (!(error instanceof client.ResponseBodyError && ENDED.includes(error.error))) throw error;
      });
    if (!tokens || (tokens.claims()?.sub ?? subject) !== subject) return 'ended';
    const claims = await this.claimsOf(tokens, subject, [this.provider.groupsClaim]).catch(onFailure);
    return { refreshToken: tokens.refresh_token ?? refreshToken, roles: claims && this.rolesIn(claims) };
  }

  /** Some providers keep the ID token thin, and put the rest at their userinfo endpoint. */
  private async claimsOf(
    tokens: Tokens,
    subject: string,
    wanted: string[],
  ): Promise<Record<string, unknown>> {
    const configuration = await this.discover();
    const idToken = tokens.claims() ?? {};
    const isThin =
      wanted.some((claim) => !(claim in idToken)) && configuration.serverMetadata().userinfo_endpoint;
    const userinfo = isThin ? await client.fetchUserInfo(configuration, tokens.access_token, subject) : {};
    return { ...userinfo, ...idToken };
  }

  private rolesIn(claims: Record<string, unknown>): string[] {
    const { groupsClaim, rolesByGroup } = this.provider;
    const groups = [claims[groupsClaim]].flat().filter((group) => typeof group === 'string');
    return groups.flatMap((group) => rolesByGroup.get(group) ?? []);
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

/** Entra sends no `email_verified`; its `xms_edov` says that the tenant owns the address's domain. */
function verifiedEmailIn({ email, email_verified, xms_edov }: Record<string, unknown>): string | undefined {
  const isVerified = [email_verified, xms_edov].some((flag) => flag === true || flag === 'true');
  return isVerified && typeof email === 'string' ? email.toLowerCase() : undefined;
}
