import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { runDepartment } from '@atrium/mcp-kit';
import { hrMigrations, prisma } from './db.js';
import { HrDemo } from './demo/hr-demo.js';
import { HrModule } from './hr.module.js';

runDepartment({
  name: 'hr',
  roles: ['hr'],
  modules: [DirectoryModule, HrModule],
  migrations: [directoryMigrations, hrMigrations],
  prisma,
  demo: HrDemo,
});
