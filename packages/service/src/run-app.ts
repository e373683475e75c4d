import 'reflect-metadata';
import {
  Database,
  LIST_MIGRATIONS,
  migrate,
  type MigrationSet,
  type PrismaFactory,
  type Sql,
} from '@atrium/database';
import { announceReady, exitOnStartFailure, StartError, stopOnRequest } from '@atrium/processes';
import { Clock, Temporal } from '@atrium/time';
import { type DynamicModule, Module, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { type MicroserviceOptions, Transport } from '@nestjs/microservices';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { checkBody } from './http/checked-json.js';
import { allowEmptyBody } from './http/empty-body.js';
import { ProblemFilter } from './http/problem.js';
import { HealthController, Readiness } from './http/readiness.js';
import { CLOSING_MS, Shutdown } from './http/shutdown.js';
import { Traffic } from './http/traffic.js';
import { Log } from './log.js';
import { NatsListener } from './nats.js';
import { AppSettings } from './settings/index.js';
import { startTelemetry } from './telemetry/telemetry.js';
import { followProxy } from './follow-proxy.js';

/** Writes an app's share of the demo company, once, in one transaction. */
export interface DemoData<Db extends Sql = never> {
  isFilled(db: Db): Promise<boolean>;
  fill(db: Db, start: Temporal.Instant): Promise<void>;
}

export interface AppDefinition {
  name: string;
  modules: (settings: AppSettings) => (Type | DynamicModule)[];
  migrations: MigrationSet[];
  prisma?: PrismaFactory;
  /** A provider of one of the modules. */
  demo?: Type<DemoData>;
  configure?: (app: NestFastifyApplication) => Promise<void> | void;
}

const MAX_BODY_BYTES = 256 * 1024;
const DEMO_FILL_TIMEOUT_MS = 300_000;

@Module({})
class RootModule {}

function rootModule(
  definition: AppDefinition,
  settings: AppSettings,
  database: Database,
  log: Log,
): DynamicModule {
  const readiness = new Readiness();
  readiness.require('database', () => database.isReachable());
  const providers = [
    { provide: AppSettings, useValue: settings },
    { provide: Clock, useValue: new Clock(settings.clockOffsetMs) },
    { provide: Database, useValue: database },
    { provide: Log, useValue: log },
    { provide: Readiness, useValue: readiness },
    { provide: Traffic, useValue: new Traffic(settings.maxRequests, database, log) },
  ];
  return {
    module: RootModule,
    global: true,
    imports: definition.modules(settings),
    controllers: [HealthController],
    providers,
    exports: providers,
  };
}

async function fillDemo(demo: DemoData<Sql>, database: Database, start: string): Promise<void> {
  await database.transaction(async (db) => {
    if (!(await demo.isFilled(db))) await demo.fill(db, Temporal.Instant.from(start));
  }, DEMO_FILL_TIMEOUT_MS);
}

function explainListenFailure(error: NodeJS.ErrnoException & { port?: number }): never {
  if (error.code === 'EADDRINUSE') throw new StartError(`Port ${error.port} is already in use.`);
  if (error.syscall) throw new StartError(`Atrium cannot listen at its address: ${error.message}.`);
  throw error;
}

async function start(definition: AppDefinition): Promise<void> {
  const settings = new AppSettings(definition.name);
  let stop = async (): Promise<void> => undefined;
  stopOnRequest(() => stop(), settings.stopDelayMs + settings.stopTimeoutMs + CLOSING_MS);

  await followProxy(settings.ownUrls);
  const log = new Log(definition.name, settings.logLevel);
  // Node would print a library's warning as plain text among the JSON lines.
  process
    .removeAllListeners('warning')
    .on('warning', ({ name, message }) => log.warn(message, { warning: name }));
  const database = new Database(settings.databaseUrl, definition.prisma);
  const app = await NestFactory.create<NestFastifyApplication>(
    rootModule(definition, settings, database, log),
    new FastifyAdapter({ bodyLimit: MAX_BODY_BYTES, trustProxy: settings.trustedProxies }),
    { logger: log.forNest(), abortOnError: false },
  );
  const telemetry = await startTelemetry(settings, app.getHttpAdapter().getInstance(), database, log);
  app.useGlobalFilters(new ProblemFilter(log));
  app.getHttpAdapter().getInstance().addHook('onRequest', allowEmptyBody).addHook('preValidation', checkBody);
  const traffic = app.get(Traffic);
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('preHandler', (_request, reply, done) => traffic.admit(reply, done));
  const shutdown = new Shutdown(app, traffic, settings, log, app.get(Readiness));
  await definition.configure?.(app);

  await migrate(settings.databaseUrl, definition.migrations);
  if (settings.demoStart && definition.demo) {
    await fillDemo(app.get(definition.demo) as DemoData<Sql>, database, settings.demoStart);
  }

  if (settings.broker) {
    const strategy = new NatsListener(settings.broker, settings.name, log);
    app.connectMicroservice<MicroserviceOptions>({ strategy });
  } else if (settings.eventsPort) {
    app.connectMicroservice<MicroserviceOptions>({
      transport: Transport.TCP,
      options: { host: settings.bind, port: settings.eventsPort },
    });
  }
  await app.init();
  await app.startAllMicroservices().catch(explainListenFailure);
  await telemetry.listen().catch(explainListenFailure);
  await app.listen(settings.port, settings.bind).catch(explainListenFailure);

  stop = async () => {
    await shutdown.run();
    await Promise.all([database.close(), telemetry.stop()]);
  };
  log.info('listening', { port: settings.port });
  announceReady();
}

/** Reads the settings, migrates, fills the demo and listens; or says in one sentence why it cannot. */
export function runApp(definition: AppDefinition): void {
  if (process.argv[2] === LIST_MIGRATIONS)
    process.stdout.write(`${JSON.stringify(definition.migrations)}\n`, () => process.exit(0));
  else start(definition).catch(exitOnStartFailure);
}
