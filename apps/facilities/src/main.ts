import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { runDepartment } from '@atrium/mcp-kit';
import { facilitiesMigrations, prisma } from './db.js';
import { DemoFacilities } from './demo/demo-facilities.js';
import { FacilitiesModule } from './facilities.module.js';

runDepartment({
  name: 'facilities',
  roles: ['facilities'],
  modules: [DirectoryModule, FacilitiesModule],
  migrations: [directoryMigrations, facilitiesMigrations],
  prisma,
  demo: DemoFacilities,
});
