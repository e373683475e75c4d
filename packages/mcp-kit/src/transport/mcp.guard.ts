import type { Caller } from '@atrium/contracts';
import { AppSettings, bearerToken, Log, ProblemError, TokenVerifier } from '@atrium/service';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

export type VerifiedRequest = FastifyRequest & { caller: Caller };

export function requireOwnOrigin(origin: string | undefined, { publicUrl }: AppSettings): void {
  if (origin !== undefined && origin !== new URL(publicUrl).origin)
    throw new ProblemError(403, 'origin_not_allowed', 'Pages of this Origin may not call this server.');
}

/** Checks Host, Origin and the token, none of which the SDK does. */
@Injectable()
export class McpGuard implements CanActivate {
  private readonly verifier: TokenVerifier;

  constructor(
    private readonly settings: AppSettings,
    private readonly log: Log,
  ) {
    this.verifier = new TokenVerifier(settings.hostUrl, {
      issuer: settings.publicUrl,
      audience: settings.name,
    });
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<VerifiedRequest>();
    const { host, origin, authorization } = request.headers;
    if (!this.settings.isAllowedHost(host)) {
      throw new ProblemError(403, 'host_not_allowed', 'This Host is not in ATRIUM_ALLOWED_HOSTS.');
    }
    requireOwnOrigin(origin, this.settings);

    const token = bearerToken(authorization);
    const caller = token ? await this.verify(token) : undefined;
    if (!caller) {
      throw new ProblemError(
        401,
        'unauthorized',
        'Send an unexpired token that the host issued for this server.',
        {
          headers: { 'www-authenticate': token ? 'Bearer error="invalid_token"' : 'Bearer' },
        },
      );
    }
    request.caller = caller;
    return true;
  }

  private verify(token: string): Promise<Caller | undefined> {
    return this.verifier.verify(token).catch(() => {
      this.log.warn("the host's keys cannot be fetched", { hostUrl: this.settings.hostUrl });
      throw new ProblemError(
        503,
        'keys_unavailable',
        "The host's keys cannot be fetched, so no token can be checked.",
      );
    });
  }
}
