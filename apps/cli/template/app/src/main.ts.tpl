import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { runDepartment } from '@atrium/mcp-kit';
import { Module } from '@nestjs/common';
import { migrations, prisma } from './db.js';
import { Holdings } from './holdings.js';
import { Requests } from './requests.js';

@Module({ providers: [Holdings, Requests] })
class DepartmentModule {}

runDepartment({
  name: '__name__',
  modules: [DirectoryModule, DepartmentModule],
  migrations: [directoryMigrations, migrations],
  prisma,
});
