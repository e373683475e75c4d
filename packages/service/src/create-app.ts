import 'reflect-metadata';
import { Database, migrate, type MigrationSet, type PrismaFactory, type Sql } from '@atrium/database';
import { StartError } from '@atrium/processes';
import { Clock, Temporal } from '@atrium/time';
import { type DynamicModule, Module, type Provider, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { type MicroserviceOptions, Transport } from '@nestjs/microservices';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { DestinationStream } from 'pino';
import { Background } from './background.js';
import { checkBody } from './http/checked-json.js';
import { allowEmptyBody } from './http/empty-body.js';
import { ProblemFilter } from './http/problem.js';
import { HealthController, Readiness } from './http/readiness.js';
import { Shutdown } from './http/shutdown.js';
import { Traffic } from './http/traffic.js';
import { Log } from './log.js';
import { NatsListener } from './nats.js';
import { AppSettings, RetentionSettings, StorageSettings } from './settings/index.js';
import { startTelemetry } from './telemetry/telemetry.js';

/** Writes an app's share of the demo company, once, in one transaction. */
export interface DemoData<Db extends Sql = never> {
  isFilled(db: Db): Promise<boolean>;
  fill(db: Db, start: Temporal.Instant): Promise<void>;
}

type Modules = (Type | DynamicModule)[];

export interface AppDefinition {
  name: string;
  modules: (settings: AppSettings) => Modules | Promise<Modules>;
  migrations: MigrationSet[];
  prisma?: PrismaFactory;
  /** A provider of one of the modules. */
  demo?: Type<DemoData>;
  configure?: (app: NestFastifyApplication) => Promise<void> | void;
}

/** For an app that has no process to itself, as in a test. */
export interface AppOptions {
  clock?: Clock;
  /** In place of standard output. */
  logTo?: DestinationStream;
  /** Timed jobs run at the start and on `Jobs.runAll`, and not every minute. */
  jobsOnDemand?: boolean;
}

export interface App {
  /** Gives the app's providers. */
  readonly nest: NestFastifyApplication;
  /** Begins the background work, and listens. */
  start(): Promise<void>;
  /** Finishes the requests under way, and closes everything. */
  stop(): Promise<void>;
}

const MAX_BODY_BYTES = 256 * 1024;
const DEMO_FILL_TIMEOUT_MS = 300_000;

@Module({})
class RootModule {}

/** Makes a class of settings injectable. It reads the variables that the app was given. */
export function provideSettings(Settings: new (env: NodeJS.ProcessEnv) => object): Provider {
  return {
    provide: Settings,
    useFactory: ({ env }: AppSettings) => new Settings(env),
    inject: [AppSettings],
  };
}

/** What every module may inject, each under its class. */
function rootModule(imports: Modules, shared: [Type, object][]): DynamicModule {
  const providers = shared.map(([provide, useValue]) => ({ provide, useValue }));
  return {
    module: RootModule,
    global: true,
    imports,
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

function eventsListener(
  { broker, name, bind, eventsPort }: AppSettings,
  nest: NestFastifyApplication,
): MicroserviceOptions | undefined {
  if (broker) return { strategy: new NatsListener(broker, name, nest.get(Log), nest.get(Background)) };
  return eventsPort ? { transport: Transport.TCP, options: { host: bind, port: eventsPort } } : undefined;
}

/**
 * Makes an app in this process, migrates its database and fills the demo. Several apps can share a process, but
 * then not use a proxy, metrics or traces, of which a process has one set.
 */
export async function createApp(
  definition: AppDefinition,
  env: NodeJS.ProcessEnv,
  options: AppOptions = {},
): Promise<App> {
  const settings = new AppSettings(definition.name, env);
  const log = new Log(definition.name, settings.logLevel, options.logTo);
  const database = new Database(settings.databaseUrl, definition.prisma);
  const traffic = new Traffic(settings.maxRequests, database, log);
  const readiness = new Readiness();
  readiness.require('database', () => database.isReachable());

  const nest = await NestFactory.create<NestFastifyApplication>(
    rootModule(await definition.modules(settings), [
      [AppSettings, settings],
      [RetentionSettings, new RetentionSettings(env)],
      [StorageSettings, new StorageSettings(env)],
      [Background, new Background(log, options.jobsOnDemand)],
      [Clock, options.clock ?? new Clock(settings.clockOffsetMs)],
      [Database, database],
      [Log, log],
      [Readiness, readiness],
      [Traffic, traffic],
    ]),
    new FastifyAdapter({ bodyLimit: MAX_BODY_BYTES, trustProxy: settings.trustedProxies }),
    { logger: log.forNest(), abortOnError: false },
  );
  const fastify = nest.getHttpAdapter().getInstance();
  const telemetry = await startTelemetry(settings, fastify, database, log);
  nest.useGlobalFilters(new ProblemFilter(log));
  fastify
    .addHook('onRequest', allowEmptyBody)
    .addHook('preValidation', checkBody)
    .addHook('preHandler', (_request, reply, done) => traffic.admit(reply, done));
  const shutdown = new Shutdown(nest, traffic, settings, log, readiness);
  await definition.configure?.(nest);

  await migrate(settings.databaseUrl, definition.migrations);
  if (settings.demoStart && definition.demo) {
    await fillDemo(nest.get(definition.demo) as DemoData<Sql>, database, settings.demoStart);
  }

  return {
    nest,
    async start() {
      const listener = eventsListener(settings, nest);
      if (listener) nest.connectMicroservice(listener);
      await nest.init();
      await nest.startAllMicroservices().catch(explainListenFailure);
      await telemetry.listen().catch(explainListenFailure);
      await nest.listen(settings.port, settings.bind).catch(explainListenFailure);
      log.info('listening', { port: settings.port });
    },
    async stop() {
      await shutdown.run();
      await Promise.all([database.close(), telemetry.stop()]);
    },
  };
}
