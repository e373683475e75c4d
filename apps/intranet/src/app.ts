import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { defineDepartment } from '@atrium/mcp-kit';
import { intranetMigrations, prisma } from './db.js';
import { DemoIntranet } from './demo/demo-intranet.js';
import { IntranetModule } from './intranet.module.js';

export const app = defineDepartment({
  name: 'intranet',
  roles: ['hr', 'admin'],
  modules: [DirectoryModule, IntranetModule],
  migrations: [directoryMigrations, intranetMigrations],
  prisma,
  demo: DemoIntranet,
});
