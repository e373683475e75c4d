import { AppSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

type Purpose = 'session' | 'sign-in';

/** No script can read these, and behind https no other site or subdomain can set them. */
@Injectable()
export class Cookies {
  private readonly secure: boolean;
  private readonly prefix: string;

  constructor(settings: AppSettings) {
    const { protocol, port } = new URL(settings.publicUrl);
    this.secure = protocol === 'https:';
    // Browsers share cookies between ports, and a demo may run beside a real company.
    this.prefix = `${this.secure ? '__Host-' : ''}atrium${port}`;
  }

  read(request: Pick<FastifyRequest, 'headers'>, purpose: Purpose): string | undefined {
    return parseCookie(request.headers.cookie ?? '')[`${this.prefix}-${purpose}`];
  }

  set(reply: FastifyReply, purpose: Purpose, value: string, expires: Date): void {
    const options = { expires, secure: this.secure, httpOnly: true, sameSite: 'lax', path: '/' } as const;
    void reply.header(
      'set-cookie',
      stringifySetCookie({ name: `${this.prefix}-${purpose}`, value, ...options }),
    );
  }

  clear(reply: FastifyReply, purpose: Purpose): void {
    this.set(reply, purpose, '', new Date(0));
  }
}
