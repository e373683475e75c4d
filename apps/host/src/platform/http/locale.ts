import type { Locale } from '@atrium/contracts';
import { requestLocale } from '@atrium/service';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

export const RequestLocale = createParamDecorator((_data: unknown, context): Locale =>
  requestLocale(context.switchToHttp().getRequest<FastifyRequest>()),
);
