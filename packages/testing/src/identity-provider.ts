import { generateKeyPairSync } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type Provider from 'oidc-provider';
import { type LoopbackServer, serveOnLoopback } from './loopback.js';
import { type Make, MAKES } from './provider-makes.js';

export interface IdentityProvider extends LoopbackServer {
  /** Each user's claims, by subject; deleting one disables them. Its sign-in form asks only for the subject. */
  users: Map<string, object>;
  isDown: boolean;
  /** While it is set, the token endpoint answers with it. */
  tokenError: { status: number; body: object } | undefined;
  tokenRequests: number;
  /** Those of the last sign-in. */
  scopes: string[];
  /** The host's settings for it. */
  env: NodeJS.ProcessEnv;
}

const CLIENT = { client_id: 'atrium', client_secret: 'made up for tests' };
const SCOPES = 'openid email groups';
const PROFILE = ['preferred_username', 'tid', 'idp', 'acct'];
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
  grant.addOIDCScope(`${SCOPES} profile`);
  await provider.interactionFinished(request, response, {
    login: { accountId },
    consent: { grantId: await grant.save() },
  });
}

function refuse(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** A company's identity provider: a real `oidc-provider` that demands PKCE, and whose refresh tokens work once. */
export async function startIdentityProvider(
  hostUrl: string,
  name: keyof typeof MAKES = 'plain',
): Promise<IdentityProvider> {
  const { default: OidcProvider } = await import('oidc-provider');
  const make: Make = MAKES[name];
  const offered = ['openid', 'email', 'profile', ...make.scopes];
  const users = new Map<string, object>();
  const server = await serveOnLoopback((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', server.url);
    if (pathname === '/token') state.tokenRequests++;
    if (state.isDown) return void response.writeHead(503).end();
    if (pathname === '/token' && state.tokenError)
      return refuse(response, state.tokenError.status, state.tokenError.body);
    if (pathname === make.authorizationPath) {
      state.scopes = searchParams.get('scope')?.split(' ') ?? [];
      if (state.scopes.some((scope) => !offered.includes(scope)))
        return refuse(response, 400, { error: 'invalid_scope' });
    }
    if (pathname.includes('/.well-known/')) request.url = pathname.slice(make.issuerPath.length);
    void (pathname.startsWith('/interaction/')
      ? interact(provider, request, response)
      : provider.callback()(request, response));
  });
  const provider = new OidcProvider(server.url + make.issuerPath, {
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
    routes: { authorization: make.authorizationPath },
    scopes: offered,
    claims: {
      email: ['email', 'email_verified', 'xms_edov'],
      ...(offered.includes('groups')
        ? { profile: PROFILE, groups: ['groups'] }
        : { profile: [...PROFILE, 'groups'] }),
    },
    conformIdTokenClaims: make.isThin,
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, RefreshToken: 600, Session: 600 },
    issueRefreshToken: () =>
      make.refreshes === 'offline' ? state.scopes.includes('offline_access') : make.refreshes === 'always',
    rotateRefreshToken: true,
    findAccount: (_context, sub) =>
      users.has(sub) ? { accountId: sub, claims: () => ({ sub, ...users.get(sub) }) } : undefined,
  });
  const env = {
    ATRIUM_OIDC_ISSUER: provider.issuer,
    ATRIUM_OIDC_CLIENT_ID: CLIENT.client_id,
    ATRIUM_OIDC_CLIENT_SECRET: CLIENT.client_secret,
    ...(name === 'plain' && { ATRIUM_OIDC_SCOPES: SCOPES }),
  };
  const state: IdentityProvider = {
    ...server,
    users,
    env,
    isDown: false,
    tokenError: undefined,
    tokenRequests: 0,
    scopes: [],
  };
  return state;
}
