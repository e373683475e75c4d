import { generateKeyPairSync } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type Provider from 'oidc-provider';
import { type LoopbackServer, serveOnLoopback } from './loopback.js';

export interface IdentityProvider extends LoopbackServer {
  /** Each user's claims, by subject; deleting one disables them. Its sign-in form asks only for the subject. */
  users: Map<string, object>;
  isDown: boolean;
  /** The host's settings for it. */
  env: NodeJS.ProcessEnv;
}

const CLIENT = { client_id: 'atrium', client_secret: 'made up for tests' };
const SCOPES = 'openid email groups';
const FORM = '<form method="post"><input name="user" aria-label="User"><button>Continue</button></form>';

async function interact(
  provider: Provider,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method === 'GET') return void response.setHeader('content-type', 'text/html').end(FORM);
  const accountId = new URLSearchParams(await text(request)).get('user');
  if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' });
  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope(SCOPES);
  await provider.interactionFinished(request, response, {
    login: { accountId },
    consent: { grantId: await grant.save() },
  });
}

/** A company's identity provider: a real `oidc-provider` that demands PKCE, and whose refresh tokens work once. */
export async function startIdentityProvider(hostUrl: string): Promise<IdentityProvider> {
  const { default: OidcProvider } = await import('oidc-provider');
  const users = new Map<string, object>();
  const server = await serveOnLoopback((request, response) => {
    if (identityProvider.isDown) return void response.writeHead(503).end();
    void (request.url?.startsWith('/interaction/')
      ? interact(provider, request, response)
      : provider.callback()(request, response));
  });
  const provider = new OidcProvider(server.url, {
    clients: [
      {
        ...CLIENT,
        grant_types: ['authorization_code', 'refresh_token'],
        redirect_uris: [`${hostUrl}/auth/callback`],
      },
    ],
    jwks: {
      keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })],
    },
    claims: { email: ['email', 'email_verified'], groups: ['groups'] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, RefreshToken: 600, Session: 600 },
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    findAccount: (_context, sub) =>
      users.has(sub) ? { accountId: sub, claims: () => ({ sub, ...users.get(sub) }) } : undefined,
  });
  const env = {
    ATRIUM_OIDC_ISSUER: server.url,
    ATRIUM_OIDC_CLIENT_ID: CLIENT.client_id,
    ATRIUM_OIDC_CLIENT_SECRET: CLIENT.client_secret,
    ATRIUM_OIDC_SCOPES: SCOPES,
  };
  const identityProvider = { ...server, users, env, isDown: false };
  return identityProvider;
}
