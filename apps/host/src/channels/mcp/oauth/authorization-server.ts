import { Database } from '@atrium/database';
import { AppSettings, Log, requestLocale } from '@atrium/service';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Accounts } from '../../../identity/accounts.js';
import { Throttle } from '../../../identity/throttle.js';
import type { Db } from '../../../platform/db.js';
import { OAUTH_KEYS, SecretStore } from '../../../platform/secrets/secret-store.js';
import { Endpoints } from '../gateway/endpoints.js';
import { GatewayAccess } from '../gateway/gateway-access.js';
import { GatewaySettings } from '../gateway/gateway-settings.js';
import { OauthRecords } from '../grants/oauth-records.js';
import { offeredScopes, OPENID, READ } from '../grants/scopes.js';
import type { ProviderKeys } from './provider.js';
import type Provider from 'oidc-provider';

const ROUTES = ['/oauth/*', '/.well-known/oauth-authorization-server', '/.well-known/openid-configuration'];

/** Hands the OAuth routes to oidc-provider, which is loaded when the first of them is asked for. */
@Injectable()
export class AuthorizationServer implements OnModuleInit {
  private loading: Promise<Provider> | undefined;

  constructor(
    private readonly records: OauthRecords,
    private readonly accounts: Accounts,
    private readonly secrets: SecretStore,
    private readonly endpoints: Endpoints,
    private readonly access: GatewayAccess,
    private readonly throttle: Throttle,
    private readonly settings: GatewaySettings,
    private readonly app: AppSettings,
    private readonly database: Database<Db>,
    private readonly log: Log,
    private readonly http: HttpAdapterHost,
  ) {}

  onModuleInit(): void {
    const fastify = this.http.httpAdapter.getInstance<FastifyInstance>();
    // From a hook, because the provider reads the body by itself.
    for (const route of ROUTES)
      fastify.all(route, { onRequest: (request, reply) => this.handle(request, reply) }, () => undefined);
  }

  provider(): Promise<Provider> {
    return (this.loading ??= this.load().catch((error: unknown) => {
      this.loading = undefined;
      throw error;
    }));
  }

  private async handle(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    await this.throttle.take(request.ip, requestLocale(request));
    const provider = await this.provider();
    const { protocol, host } = new URL(this.app.publicUrl);
    Object.assign(request.raw.headers, {
      'x-forwarded-proto': protocol.slice(0, -1),
      'x-forwarded-host': host,
    });
    request.raw.url = this.withOwnScopes(request.url);
    for (const [name, value] of Object.entries(reply.hijack().getHeaders()))
      reply.raw.setHeader(name, value ?? '');
    await provider.callback()(request.raw, reply.raw);
    // It may have revoked a token.
    if (request.method === 'POST') this.access.forget();
  }

  /** The provider would deny a request that names no scope, as many clients' do, or has a nonce but no `openid`. */
  private withOwnScopes(path: string): string {
    const { pathname, searchParams } = new URL(path, this.app.publicUrl);
    if (pathname !== '/oauth/authorize') return path;
    const requested = searchParams.get('scope') ?? '';
    const scopes = [READ, ...offeredScopes(requested, this.settings.scopes)];
    if (requested.split(' ').includes(OPENID)) scopes.push(OPENID);
    else searchParams.delete('nonce');
    searchParams.set('scope', scopes.join(' '));
    return `${pathname}?${searchParams.toString()}`;
  }

  private async load(): Promise<Provider> {
    const { createProvider, newKeys } = await import('./provider.js');
    const provider = createProvider({
      issuer: this.app.publicUrl,
      keys: await this.keys(newKeys),
      settings: this.settings,
      endpoints: this.endpoints,
      records: this.records,
      isActive: async (id) => (await this.accounts.byId(id))?.active ?? false,
    });
    provider.on('server_error', (_context, error) => void this.log.fault(error));
    return provider;
  }

  /** Made once, by whichever replica comes first. */
  private keys(make: () => ProviderKeys): Promise<ProviderKeys> {
    return this.database.transaction(async (db) => {
      await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${OAUTH_KEYS}))`;
      const stored = await this.secrets.get(db, OAUTH_KEYS);
      if (stored) return JSON.parse(stored) as ProviderKeys;
      const keys = make();
      await this.secrets.put(db, OAUTH_KEYS, JSON.stringify(keys));
      return keys;
    });
  }
}
