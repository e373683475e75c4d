import type { Caller, ConsentAnswer, ConsentRequest, GrantedScope, Locale } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { ProblemError } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Interaction } from 'oidc-provider';
import { authorOf, recordChange } from '../../../identity/account-changes.js';
import { Credentials, withImpliedScopes } from '../../../identity/credentials.js';
import type { Db } from '../../../platform/db.js';
import { LOOPBACK_NAMES } from '../../../platform/http/loopback.js';
import { Endpoints } from '../gateway/endpoints.js';
import { GatewaySettings } from '../gateway/gateway-settings.js';
import { OauthRecords } from '../grants/oauth-records.js';
import { CONNECTION_DAYS, offeredScopes, OPENID, READ } from '../grants/scopes.js';
import { AuthorizationServer } from './authorization-server.js';
import { messages } from './messages.js';

interface Pending {
  interaction: Interaction;
  clientId: string;
  resource: string;
  request: ConsentRequest;
}

function returnsTo(redirectUri: string): string | null {
  const { protocol, hostname, host } = new URL(redirectUri);
  if (!/^https?:$/.test(protocol)) return `${protocol}//`;
  return LOOPBACK_NAMES.includes(hostname) ? null : host;
}

/** Authorization requests that wait for a person. Each is known by a cookie of the browser in which it began. */
@Injectable()
export class Consents {
  constructor(
    private readonly server: AuthorizationServer,
    private readonly records: OauthRecords,
    private readonly credentials: Credentials,
    private readonly endpoints: Endpoints,
    private readonly settings: GatewaySettings,
    private readonly database: Database<Db>,
    private readonly clock: Clock,
  ) {}

  async pending(id: string, reply: FastifyReply, locale: Locale): Promise<Pending> {
    const provider = await this.server.provider();
    const interaction = await provider
      .interactionDetails(reply.request.raw, reply.raw)
      .catch((error: Error) => {
        if (error.name !== 'SessionNotFound') throw error;
      });
    const params = interaction?.params ?? {};
    const [clientId, resource] = [String(params.client_id), params.resource];
    const client = interaction?.uid === id ? await provider.Client.find(clientId) : undefined;
    if (!interaction || !client) throw new ProblemError(404, 'unknown_consent', messages.expired()(locale));
    const endpoint = typeof resource === 'string' ? this.endpoints.named(resource) : undefined;
    if (!endpoint) throw new ProblemError(400, 'invalid_target', messages.badRequest()(locale));

    const request = {
      client: client.clientName || messages.unnamed()(locale),
      isKnown: this.settings.clients.has(clientId),
      returnsTo: returnsTo(String(params.redirect_uri)),
      department: endpoint.department ?? null,
      scopes: offeredScopes(String(params.scope), this.settings.scopes),
    };
    return { interaction, clientId, resource: String(resource), request };
  }

  /** Returns the address that takes the browser back to the client. */
  async answer(
    caller: Caller,
    id: string,
    { allow, scopes }: ConsentAnswer,
    reply: FastifyReply,
  ): Promise<string> {
    const pending = await this.pending(id, reply, caller.locale);
    if (pending.interaction.result) return pending.interaction.returnTo;
    const granted = withImpliedScopes(scopes.filter((scope) => pending.request.scopes.includes(scope)));
    const result = allow
      ? {
          login: { accountId: caller.subject },
          consent: { grantId: await this.grant(caller, pending, granted) },
        }
      : { error: 'access_denied', error_description: 'The person did not allow it.' };
    return (await this.server.provider()).interactionResult(reply.request.raw, reply.raw, result);
  }

  private async grant(caller: Caller, pending: Pending, scopes: GrantedScope[]): Promise<string> {
    const { clientId, resource, request } = pending;
    const { Grant } = await this.server.provider();
    const grant = new Grant({ accountId: caller.subject, clientId });
    grant.jti = await this.connect(caller, pending, scopes);
    const granted = [READ, ...scopes].join(' ');
    grant.addOIDCScope(`${OPENID} ${granted}`);
    grant.addResourceScope(resource, granted);
    // Or the provider would ask about them again.
    const withheld = request.scopes.filter((scope) => !scopes.includes(scope)).join(' ');
    if (withheld) {
      grant.rejectOIDCScope(withheld);
      grant.rejectResourceScope(resource, withheld);
    }
    return grant.save();
  }

  private connect(caller: Caller, { clientId, request }: Pending, scopes: string[]): Promise<string> {
    const { subject: accountId } = caller;
    const { client: clientName, department, isKnown } = request;
    return this.database.transaction(async (db) => {
      // A client that registered itself is one installation, so a new consent replaces its last one.
      if (!isKnown)
        await db.credential.deleteMany({ where: { accountId, connection: { clientId, department } } });
      const { id } = await this.credentials.issueToken(caller, { scopes, days: CONNECTION_DAYS }, db);
      await db.clientConnection.create({ data: { id, clientId, clientName, department } });
      await this.records.keepClient(db, clientId);
      const author = authorOf({ caller, now: this.clock.now() });
      await recordChange(db, accountId, author, {
        change: 'client_connected',
        detail: [clientId, ...scopes].join(' '),
      });
      return id;
    });
  }
}
