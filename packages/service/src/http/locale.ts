import { type Locale, LOCALES } from '@atrium/contracts';
import type { FastifyRequest } from 'fastify';

/** The first language in Accept-Language that Atrium speaks. */
export function requestLocale(request: Pick<FastifyRequest, 'headers'>, fallback: Locale = 'en'): Locale {
  const wanted = (request.headers['accept-language'] ?? '').toLowerCase().split(',');
  const spoken = wanted.map((tag) => LOCALES.find((locale) => locale === /[a-z]+/.exec(tag)?.[0]));
  return spoken.find((locale) => locale !== undefined) ?? fallback;
}
