import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { runDepartment } from '@atrium/mcp-kit';
import { intranetMigrations, prisma } from './db.js';
import { DemoIntranet } from './demo/demo-intranet.js';
import { IntranetModule } from './intranet.module.js';

runDepartment({
  name: 'intranet',
  roles: ['hr', 'admin'],
  modules: [DirectoryModule, IntranetModule],
  migrations: [directoryMigrations, intranetMigrations],
  prisma,
  demo: DemoIntranet,
});
