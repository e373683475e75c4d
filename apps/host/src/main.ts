import { eventsMigrations, EventsModule } from '@atrium/events';
import { JobsModule } from '@atrium/jobs';
import { kitMigrations } from '@atrium/mcp-kit';
import { HOST, runApp } from '@atrium/service';
import { configureHttp } from './channels/web/configure.js';
import { HostModule } from './host.module.js';
import { DemoAccounts } from './identity/demo/demo-accounts.js';
import { hostMigrations, prisma } from './platform/db.js';

runApp({
  name: HOST,
  modules: (settings) => [EventsModule, JobsModule, HostModule.register(settings)],
  migrations: [kitMigrations, eventsMigrations, hostMigrations],
  prisma,
  demo: DemoAccounts,
  configure: configureHttp,
});
