import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { defineDepartment } from '@atrium/mcp-kit';
import { hrMigrations, prisma } from './db.js';
import { HrDemo } from './demo/hr-demo.js';
import { HrModule } from './hr.module.js';

export const app = defineDepartment({
  name: 'hr',
  roles: ['hr'],
  modules: [DirectoryModule, HrModule],
  migrations: [directoryMigrations, hrMigrations],
  prisma,
  demo: HrDemo,
});
