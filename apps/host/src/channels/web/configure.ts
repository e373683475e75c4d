import { acceptBytes, AppSettings, ProblemError, SLACK_EVENTS_PATH, Traffic } from '@atrium/service';
import { StandardSchemaValidationPipe } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { IMPORT_ROUTE } from '../../admin/imports/imports.controller.js';
import { OpenApi } from './openapi.js';
import { serveWebApp } from './web-app.js';

const SECURITY_HEADERS = {
  'content-security-policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-src blob:; base-uri 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  // Answers hold personal data. The web app's files set their own.
  'cache-control': 'no-store',
};

const validation = new StandardSchemaValidationPipe({
  transform: true,
  exceptionFactory: ([issue]) => {
    const path = issue?.path?.map((part) => String(typeof part === 'object' ? part.key : part)).join('.');
    return new ProblemError(400, 'invalid_request', `${path || 'body'}: ${issue?.message}`.slice(0, 300));
  },
});

export async function configureHttp(app: NestFastifyApplication): Promise<void> {
  const settings = app.get(AppSettings);
  const fastify = app.getHttpAdapter().getInstance();
  const isSecure = settings.publicUrl.startsWith('https:');
  const headers = {
    ...SECURITY_HEADERS,
    ...(isSecure && { 'strict-transport-security': 'max-age=31536000' }),
  };
  fastify.addHook('onRequest', (request, reply, done) => {
    void reply.headers(headers);
    // The demo signs in anyone, so a web page must not reach it under the page's own name.
    const isRebound = settings.demo && !settings.isAllowedHost(request.headers.host);
    done(
      isRebound
        ? new ProblemError(403, 'host_not_allowed', 'This Host is not in ATRIUM_ALLOWED_HOSTS.')
        : undefined,
    );
  });
  acceptBytes(app, '/api/files');
  acceptBytes(app, IMPORT_ROUTE);
  acceptBytes(app, SLACK_EVENTS_PATH);
  app.get(Traffic).prefer('/api/actions/:id/confirm');
  app.get(Traffic).prefer(SLACK_EVENTS_PATH);
  app.get(Traffic).neverRefuse('/*');
  app.useGlobalPipes(validation);
  app.get(OpenApi).app = app;
  await serveWebApp(app);
}
