import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';

const WEB_BUILD = fileURLToPath(new URL('../../../../web/dist/', import.meta.url));

/** Serves the built web app, whose own router handles every path that a browser navigates to. */
export async function serveWebApp(app: NestFastifyApplication): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  await fastify.register(fastifyStatic, { root: WEB_BUILD, serve: false, suppressWarning: true });

  fastify.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const path = request.params['*'];
    if (path.startsWith('api/')) return reply.callNotFound();
    // Vite names each asset after its content.
    if (path.startsWith('assets/')) return reply.sendFile(path, { maxAge: '1y', immutable: true });
    if (/^[\w-]+\.\w+$/.test(path)) return reply.sendFile(path);
    const isPage = path === '' || request.headers.accept?.includes('text/html');
    return isPage ? reply.sendFile('index.html') : reply.callNotFound();
  });
}
