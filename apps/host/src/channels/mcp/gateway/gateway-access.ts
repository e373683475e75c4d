import type { Caller, GrantedScope } from '@atrium/contracts';
import { requireOwnOrigin } from '@atrium/mcp-kit';
import { AppSettings, bearerToken, ProblemError, requestLocale } from '@atrium/service';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Accounts } from '../../../identity/accounts.js';
import { Throttle } from '../../../identity/throttle.js';
import { OauthRecords } from '../grants/oauth-records.js';
import { READ } from '../grants/scopes.js';
import { type Endpoint, Endpoints, RESOURCE_METADATA_PATH } from './endpoints.js';
import { GatewaySettings } from './gateway-settings.js';
import { GatewayTools } from './gateway-tools.js';
import { messages } from './messages.js';

/** Reading an account costs more than a simple call does. */
const REMEMBERED_MS = 1000;
/** A session has no scopes of its own, and nobody granted it pay or decisions for an outside model. */
const SESSION_SCOPES: GrantedScope[] = ['write'];

interface Holder {
  caller: Caller;
  /** Only for an OAuth token. */
  audience?: string;
}

export interface Admitted {
  caller: Caller;
  endpoint: Endpoint;
}

/** Decides who an outside client acts as, and with which scopes. Its token goes no further than here. */
@Injectable()
export class GatewayAccess implements OnModuleInit {
  private holders = remembered();

  constructor(
    private readonly accounts: Accounts,
    private readonly oauth: OauthRecords,
    private readonly endpoints: Endpoints,
    private readonly tools: GatewayTools,
    private readonly throttle: Throttle,
    private readonly settings: GatewaySettings,
    private readonly app: AppSettings,
    private readonly http: HttpAdapterHost,
  ) {}

  /** Any other change may be a revocation, which on this replica then counts at once. */
  onModuleInit(): void {
    this.http.httpAdapter
      .getInstance<FastifyInstance>()
      .addHook('onSend', ({ method, url }, _reply, payload, done) => {
        if (method !== 'GET' && !url.startsWith('/mcp')) this.forget();
        done(null, payload);
      });
  }

  forget(): void {
    // A new cache, so that a lookup which is under way fills only the old one.
    this.holders = remembered();
  }

  async admit(request: FastifyRequest): Promise<Admitted> {
    requireOwnOrigin(request.headers.origin, this.app);
    const endpoint = this.endpoints.at(request.url, requestLocale(request));
    const token = bearerToken(request.headers.authorization);
    const holder = token ? await this.holderOf(token) : undefined;
    if (!holder || (holder.audience ?? endpoint.path) !== endpoint.path) {
      const locale = requestLocale(request);
      await this.throttle.take(request.ip, locale);
      const headers = this.challenge(request, endpoint, token && 'error="invalid_token"');
      throw new ProblemError(401, 'unauthorized', messages.needsToken()(locale), { headers });
    }
    const caller = { ...holder.caller, locale: requestLocale(request, holder.caller.locale) };
    await this.throttle.take(caller.subject, caller.locale);
    if (holder.audience) await this.askForScopes(request, { caller, endpoint });
    return { caller, endpoint };
  }

  /** An OAuth client answers this by asking the person for more. */
  private async askForScopes(request: FastifyRequest, { caller, endpoint }: Admitted): Promise<void> {
    const { method, params } = (request.body ?? {}) as { method?: unknown; params?: { name?: unknown } };
    if (method !== 'tools/call' || typeof params?.name !== 'string') return;
    const lacking = await this.tools.lacking(caller, params.name, endpoint.department);
    if (lacking.length === 0 || lacking.some((scope) => !this.settings.scopes.includes(scope))) return;
    const scopes = [READ, ...(caller.scopes ?? []), ...lacking].join(' ');
    const headers = this.challenge(request, endpoint, `error="insufficient_scope", scope="${scopes}"`);
    throw new ProblemError(
      403,
      'insufficient_scope',
      messages.notGranted({ scopes: lacking.join(', ') })(caller.locale),
      { headers },
    );
  }

  private challenge(request: FastifyRequest, { path }: Endpoint, error?: string): Record<string, string> {
    const metadata = `resource_metadata="${this.endpoints.baseFor(request.headers.host)}${RESOURCE_METADATA_PATH}${path}"`;
    return { 'www-authenticate': `Bearer ${error ? `${error}, ` : ''}${metadata}` };
  }

  private async holderOf(token: string): Promise<Holder | undefined> {
    const { holders } = this;
    const known = holders.get(token);
    if (known) return known;
    const holder = await this.lookUp(token);
    if (holder) holders.set(token, holder);
    return holder;
  }

  private async lookUp(token: string): Promise<Holder | undefined> {
    const identity = await this.accounts.byToken(token);
    if (identity) return { caller: this.limited(identity.caller, identity.caller.scopes ?? SESSION_SCOPES) };
    const issued = await this.oauth.accessToken(token);
    const owner = issued && (await this.accounts.byCredential(issued.grantId));
    if (!issued || !owner?.active) return undefined;
    return { caller: this.limited(owner.caller, issued.scopes), audience: issued.audience };
  }

  private limited(caller: Caller, granted: string[]): Caller {
    return {
      ...caller,
      channel: 'mcp',
      scopes: this.settings.scopes.filter((scope) => granted.includes(scope)),
    };
  }
}

function remembered(): LRUCache<string, Holder> {
  // Bounded by size, since `max` would allocate for all its entries each time.
  return new LRUCache<string, Holder>({ maxSize: 10_000, sizeCalculation: () => 1, ttl: REMEMBERED_MS });
}
