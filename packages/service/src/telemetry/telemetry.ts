import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '@atrium/database';
import type { FastifyInstance, onRequestHookHandler } from 'fastify';
import type { Log } from '../log.js';
import { type AppSettings, TelemetrySettings } from '../settings/index.js';
import { gauge, gauges, type Operation, sinks } from './observe.js';

const HTTP_REQUEST: Operation = {
  name: 'http_request',
  help: 'HTTP requests. The outcome is the status code',
  labels: ['route', 'method'],
};
const PROBES = ['/healthz', '/readyz'];
const CLIENT_LEFT = 499;
const FLUSH_MS = 2000;

/** A route is named by its pattern, because a path or a query may hold a secret. */
const observeRequest: onRequestHookHandler = (request, reply, done) => {
  const { url: route = 'unknown' } = request.routeOptions;
  if (PROBES.includes(route)) return done();
  const { method, headers } = request;
  const began = performance.now();
  const span = sinks.tracing?.begin(`${method} ${route}`, 'server', headers.traceparent);
  // Fastify's own hook misses a reply that is taken over, or whose reader leaves.
  reply.raw.once('close', () => {
    const status = reply.raw.headersSent ? reply.raw.statusCode : CLIENT_LEFT;
    sinks.metrics?.record(
      HTTP_REQUEST,
      { route, method, outcome: String(status) },
      performance.now() - began,
    );
    span?.end(
      { 'http.route': route, 'http.request.method': method, 'http.response.status_code': status },
      status >= 500,
    );
  });
  return span ? span.run(done) : done();
};

export interface Telemetry {
  /** Call it once the app's providers exist, since they bring gauges. */
  listen(): Promise<void>;
  /** Sends the spans that still wait. */
  stop(): Promise<void>;
}

/** Call it before the first request or query. With metrics and traces off it loads and hooks nothing. */
export async function startTelemetry(
  { name, bind, demo, env }: AppSettings,
  http: FastifyInstance,
  database: Database,
  log: Log,
): Promise<Telemetry> {
  const { traces, metricsPort, metricsBind } = new TelemetrySettings(env);
  if (traces) sinks.tracing = new (await import('./tracing.js')).Tracing(name, traces, log);
  if (metricsPort) sinks.metrics = new (await import('./metrics.js')).Metrics(name);
  if (traces || metricsPort) http.addHook('onRequest', observeRequest);

  gauge({
    name: 'database_up',
    help: '1 if the database answers',
    read: async () => [{ value: Number(await database.isReachable()) }],
  });
  gauge({
    name: 'database_wait_seconds',
    help: 'How long the oldest query that has no connection yet has waited',
    read: () => [{ value: database.longestWaitMs / 1000 }],
  });
  return {
    async listen() {
      // Taken even if nothing reads them, or they would keep a stopped app in memory.
      const defined = gauges.splice(0);
      await sinks.metrics?.listen(defined, metricsPort ?? 0, demo ? bind : (metricsBind ?? bind));
    },
    async stop() {
      await Promise.race([
        sinks.tracing?.stop().catch(() => undefined),
        sleep(FLUSH_MS, undefined, { ref: false }),
      ]);
    },
  };
}
