import { eventsMigrations, EventsModule } from '@atrium/events';
import { JobsModule } from '@atrium/jobs';
import { kitMigrations } from '@atrium/mcp-kit';
import { HOST, runApp, SlackSettings } from '@atrium/service';
import { hostMigrations, prisma } from './platform/db.js';
import { hostModule } from './host.module.js';
import { configureHttp } from './channels/web/configure.js';
import { DemoAccounts } from './identity/demo-accounts.js';

// Bolt costs time and memory to load.
const slack = SlackSettings.areGiven() ? await import('./channels/slack/slack-parts.js') : undefined;

runApp({
  name: HOST,
  modules: (settings) => [EventsModule, JobsModule, hostModule(settings, slack?.slackParts())],
  migrations: [kitMigrations, eventsMigrations, hostMigrations],
  prisma,
  demo: DemoAccounts,
  configure: configureHttp,
});
