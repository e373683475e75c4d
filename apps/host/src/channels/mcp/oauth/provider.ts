import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { GRANTED_SCOPES } from '@atrium/contracts';
import { storableText } from '@atrium/database';
import { requestLocale } from '@atrium/service';
import { jsonProblem } from '@atrium/service/json-limits';
import { hashOf } from '../../../identity/credentials.js';
import type { Endpoints } from '../gateway/endpoints.js';
import type { GatewaySettings } from '../gateway/gateway-settings.js';
import type { OauthRecords } from '../grants/oauth-records.js';
import { CONNECTION_DAYS, CONSENTS_ROUTE, READ } from '../grants/scopes.js';
import { messages } from './messages.js';
import Provider, { type ClientMetadata, errors, type JWK } from 'oidc-provider';

const MINUTE = 60;
const DAY = 86_400;
const MOST_REDIRECT_URIS = 10;
const KEPT_METADATA = [
  'client_id',
  'client_id_issued_at',
  'client_name',
  'client_secret',
  'client_secret_expires_at',
  'redirect_uris',
  'token_endpoint_auth_method',
];

export interface ProviderKeys {
  signing: JWK;
  cookies: string;
}

interface Parts {
  issuer: string;
  keys: ProviderKeys;
  settings: GatewaySettings;
  endpoints: Endpoints;
  records: OauthRecords;
  isActive(accountId: string): Promise<boolean>;
}

export function newKeys(): ProviderKeys {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return {
    signing: privateKey.export({ format: 'jwk' }) as JWK,
    cookies: randomBytes(32).toString('base64url'),
  };
}

/**
 * Clients register with grants and scopes that Atrium lacks, and with addresses that the provider would fetch. All
 * that is dropped. What stays is a native client, whose redirects are https, loopback or its own scheme.
 */
function narrow(metadata: ClientMetadata): void {
  for (const key of Object.keys(metadata)) if (!KEPT_METADATA.includes(key)) delete metadata[key];
  const { client_name: name, redirect_uris: uris } = metadata;
  if (typeof name === 'string') metadata.client_name = storableText(name.slice(0, 100));
  if (Array.isArray(uris) && uris.length > MOST_REDIRECT_URIS)
    throw new errors.InvalidClientMetadata(`redirect_uris must hold at most ${MOST_REDIRECT_URIS} addresses`);
}

function registeredClients({ clients }: GatewaySettings): ClientMetadata[] {
  return [...clients].map(([id, { name, redirectUris, secret }]) => ({
    client_id: id,
    client_name: name,
    redirect_uris: redirectUris,
    ...(secret ? { client_secret: hashOf(secret) } : { token_endpoint_auth_method: 'none' }),
  }));
}

/** An OAuth server for MCP clients: the code flow with PKCE, and opaque tokens that are good for one endpoint. */
export function createProvider(parts: Parts): Provider {
  const { issuer, keys, settings, endpoints, records } = parts;
  const off = { enabled: false };
  const provider = new Provider(issuer, {
    adapter: (model) =>
      records.adapterFor(model, () => new errors.InvalidGrant('it was used already, or withdrawn')),
    jwks: { keys: [keys.signing] },
    cookies: {
      keys: [keys.cookies],
      names: { session: 'atrium-oauth', interaction: 'atrium-consent', resume: 'atrium-consent-end' },
    },
    routes: {
      authorization: '/oauth/authorize',
      token: '/oauth/token',
      registration: '/oauth/register',
      revocation: '/oauth/revoke',
      jwks: '/oauth/jwks',
      end_session: '/oauth/end',
    },
    clients: registeredClients(settings),
    clientDefaults: {
      application_type: 'native',
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      id_token_signed_response_alg: 'ES256',
    },
    // The provider calls this once for each property that is named here, before its own checks.
    extraClientMetadata: {
      properties: ['narrowed'],
      validator(context, _key, _value, metadata) {
        // The provider reads the body by itself, so the check of every other body has not seen it.
        const problem = jsonProblem(context?.oidc.body);
        if (problem) throw new errors.InvalidClientMetadata(problem('en'));
        narrow(metadata);
      },
    },
    clientAuthMethods: ['none', 'client_secret_basic', 'client_secret_post'],
    clientBasedCORS: () => false,
    responseTypes: ['code'],
    scopes: [READ, ...settings.scopes],
    pkce: { required: () => true },
    features: {
      devInteractions: off,
      dPoP: off,
      pushedAuthorizationRequests: off,
      rpInitiatedLogout: off,
      userinfo: off,
      registration: { enabled: settings.registration, issueRegistrationAccessToken: false },
      revocation: {
        enabled: true,
        allowedPolicy: (_context, client, token) => token.clientId === client.clientId,
      },
      resourceIndicators: {
        enabled: true,
        // Clients of revision 2025-03-26 name none.
        defaultResource: () => `${issuer}/mcp`,
        useGrantedResource: () => true,
        getResourceServerInfo(_context, resource) {
          const endpoint = endpoints.named(resource);
          if (!endpoint) throw new errors.InvalidTarget();
          return {
            audience: endpoint.path,
            scope: [READ, ...GRANTED_SCOPES].join(' '),
            accessTokenFormat: 'opaque',
          };
        },
      },
    },
    interactions: { url: (_context, { uid }) => `/${CONSENTS_ROUTE}/${uid}` },
    findAccount: async (_context, accountId) =>
      (await parts.isActive(accountId)) ? { accountId, claims: () => ({ sub: accountId }) } : undefined,
    expiresWithSession: () => false,
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    ttl: {
      AuthorizationCode: MINUTE,
      Session: MINUTE,
      Interaction: 15 * MINUTE,
      AccessToken: 60 * MINUTE,
      IdToken: 60 * MINUTE,
      RefreshToken: 30 * DAY,
      Grant: CONNECTION_DAYS * DAY,
    },
    renderError(context, { error, error_description: description }) {
      context.type = 'text/plain';
      context.body = `${messages.badRequest()(requestLocale(context))}\n\n${error}: ${description ?? ''}\n`;
    },
  });
  provider.Client.prototype.compareClientSecret = function (this: { clientSecret?: string }, given: string) {
    return this.clientSecret === hashOf(given);
  };
  // It builds its addresses from X-Forwarded-*, which `AuthorizationServer` sets to the public ones.
  provider.proxy = true;
  return provider;
}
