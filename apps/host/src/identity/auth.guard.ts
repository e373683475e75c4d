import { type Caller, CHANNEL_HEADER, hasScope, type Locale } from '@atrium/contracts';
import { ProblemError, PUBLIC_ROUTE, requestLocale } from '@atrium/service';
import {
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { Accounts, type Identity } from './accounts.js';
import { messages } from './messages.js';
import { Sessions } from './sessions.js';
import { Throttle } from './throttle.js';

type SignedInRequest = FastifyRequest & { identity: Identity };

const CHANNELS = ['web', 'cli'];

const identityOf = (context: ExecutionContext): Identity =>
  context.switchToHttp().getRequest<SignedInRequest>().identity;

export const CurrentIdentity = createParamDecorator((_data: unknown, context): Identity =>
  identityOf(context),
);
export const CurrentCaller = createParamDecorator(
  (_data: unknown, context): Caller => identityOf(context).caller,
);

const NEEDS = 'atrium:needs';

/**
 * What a route asks of a personal token. By default one that is not a GET needs `write`. `tool` leaves it to the
 * tool that is called, and `person` shuts such tokens out.
 */
export const Needs = (need: 'tool' | 'person'): MethodDecorator & ClassDecorator => SetMetadata(NEEDS, need);

/** Every route needs a token unless it is marked `@Public()`. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly throttle: Throttle,
    private readonly reflector: Reflector,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    // Events from other apps carry a signature instead.
    if (context.getType() !== 'http') return true;
    const request = context.switchToHttp().getRequest<SignedInRequest>();
    const targets = [context.getHandler(), context.getClass()];
    if (this.reflector.getAllAndOverride<boolean>(PUBLIC_ROUTE, targets)) return true;

    const token = this.sessions.tokenOf(request);
    const identity = token ? await this.accounts.byToken(token) : undefined;
    if (!identity) {
      const locale = requestLocale(request);
      await this.throttle.take(request.ip, locale);
      throw new ProblemError(401, 'unauthorized', messages.signIn()(locale), {
        headers: { 'www-authenticate': 'Bearer' },
      });
    }
    const { caller } = identity;
    const locale = requestLocale(request, caller.locale);
    await this.throttle.take(caller.subject, locale);
    if (caller.scopes && !allows(caller, request.method, this.reflector.getAllAndOverride(NEEDS, targets)))
      throw insufficientScope(locale);

    const channel = CHANNELS.find((name) => name === request.headers[CHANNEL_HEADER]) ?? caller.channel;
    request.identity = { ...identity, caller: { ...caller, channel, locale } };
    return true;
  }
}

function allows(limited: Caller, method: string, need: string | undefined): boolean {
  if (need) return need === 'tool';
  return method === 'GET' || hasScope(limited, 'write');
}

export function insufficientScope(locale: Locale): ProblemError {
  return new ProblemError(403, 'insufficient_scope', messages.insufficientScope()(locale));
}
