import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { defineDepartment } from '@atrium/mcp-kit';
import { facilitiesMigrations, prisma } from './db.js';
import { DemoFacilities } from './demo/demo-facilities.js';
import { FacilitiesModule } from './facilities.module.js';

export const app = defineDepartment({
  name: 'facilities',
  roles: ['facilities'],
  modules: [DirectoryModule, FacilitiesModule],
  migrations: [directoryMigrations, facilitiesMigrations],
  prisma,
  demo: DemoFacilities,
});
