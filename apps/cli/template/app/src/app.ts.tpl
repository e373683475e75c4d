import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { defineDepartment } from '@atrium/mcp-kit';
import { Module } from '@nestjs/common';
import { migrations, prisma } from './db.js';
import { OwnPersonalData } from './personal-data.js';
import { listRequests, sendRequest } from './requests.js';

@Module({ providers: [OwnPersonalData, listRequests, sendRequest] })
class DepartmentModule {}

export const app = defineDepartment({
  name: '__name__',
  modules: [DirectoryModule, DepartmentModule],
  migrations: [directoryMigrations, migrations],
  prisma,
});
