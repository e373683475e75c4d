import { type Caller, CHANNEL_HEADER } from '@atrium/contracts';
import { bearerToken, ProblemError, PUBLIC_ROUTE } from '@atrium/service';
import { type CanActivate, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { requestLocale } from '../http/locale.js';
import { Accounts, type Identity } from './accounts.js';
import { messages } from './messages.js';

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

/** Every route needs a token unless it is marked `@Public()`. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly accounts: Accounts,
    private readonly reflector: Reflector,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    // Events from other apps carry a signature instead.
    if (context.getType() !== 'http') return true;
    if (this.reflector.getAllAndOverride<boolean>(PUBLIC_ROUTE, [context.getHandler(), context.getClass()]))
      return true;

    const request = context.switchToHttp().getRequest<SignedInRequest>();
    const token = bearerToken(request.headers.authorization);
    const identity = token ? await this.accounts.byToken(token) : undefined;
    if (!identity) {
      throw new ProblemError(401, 'unauthorized', messages.signIn()(requestLocale(request)), {
        headers: { 'www-authenticate': 'Bearer' },
      });
    }
    const { caller } = identity;
    const channel = CHANNELS.find((name) => name === request.headers[CHANNEL_HEADER]) ?? caller.channel;
    request.identity = {
      ...identity,
      caller: { ...caller, channel, locale: requestLocale(request, caller.locale) },
    };
    return true;
  }
}
