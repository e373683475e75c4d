import { Module } from '@nestjs/common';
import { ServersModule } from '../../servers/servers.module.js';
import { DataInventory } from './data-inventory.js';
import { ErasePerson } from './erase.tool.js';
import { ExportController } from './export.controller.js';
import { HostPersonalData } from './host-personal-data.js';
import { getLeaversData, getMyData, listFormer } from './personal-data.tools.js';

/** Counts, exports and erases a person's data in every app. */
@Module({
  imports: [ServersModule],
  controllers: [ExportController],
  providers: [ErasePerson, HostPersonalData, DataInventory, getMyData, getLeaversData, listFormer],
})
export class PrivacyModule {}
