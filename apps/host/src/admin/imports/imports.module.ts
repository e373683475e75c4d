import { Module } from '@nestjs/common';
import { ServersModule } from '../../servers/servers.module.js';
import { ImportServers } from './import-servers.js';
import { ImportsController } from './imports.controller.js';
import { TableExportController } from './table-export.controller.js';

/** Passes imports and exports on to their departments, and turns any tool's table into a file. */
@Module({
  imports: [ServersModule],
  controllers: [ImportsController, TableExportController],
  providers: [ImportServers],
})
export class ImportsModule {}
