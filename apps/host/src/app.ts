import { eventsMigrations, EventsModule } from '@atrium/events';
import { JobsModule } from '@atrium/jobs';
import { kitMigrations } from '@atrium/mcp-kit';
import { type AppDefinition, HOST } from '@atrium/service';
import { configureHttp } from './channels/web/configure.js';
import { HostModule } from './host.module.js';
import { DemoAccounts } from './identity/demo/demo-accounts.js';
import { hostMigrations, prisma } from './platform/db.js';

export const app: AppDefinition = {
  name: HOST,
  modules: async (settings) => [EventsModule, JobsModule, await HostModule.register(settings)],
  migrations: [kitMigrations, eventsMigrations, hostMigrations],
  prisma,
  demo: DemoAccounts,
  configure: configureHttp,
};
