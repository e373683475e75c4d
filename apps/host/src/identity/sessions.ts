import { CHANNEL_HEADER, type SignedIn } from '@atrium/contracts';
import { bearerToken } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Cookies } from './cookies.js';
import type { Issued } from './credentials.js';

/**
 * Another site's page cannot add a header without a CORS preflight, which the host never answers. So the header
 * is the guard against forged requests, and Sec-Fetch-Site is a second one.
 */
function isFromWebApp({ headers }: FastifyRequest): boolean {
  return headers[CHANNEL_HEADER] === 'web' && (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
}

/** How a credential travels: as a bearer token for scripts, and in a cookie for the web app. */
@Injectable()
export class Sessions {
  constructor(private readonly cookies: Cookies) {}

  tokenOf(request: FastifyRequest): string | undefined {
    const bearer = bearerToken(request.headers.authorization);
    return bearer ?? (isFromWebApp(request) ? this.cookies.read(request, 'session') : undefined);
  }

  begin(reply: FastifyReply, { secret, expiresAt }: Issued): SignedIn {
    if (!isFromWebApp(reply.request)) return { token: secret };
    this.cookies.set(reply, 'session', secret, expiresAt);
    return {};
  }
}
