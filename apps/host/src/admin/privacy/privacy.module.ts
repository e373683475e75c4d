import { Module } from '@nestjs/common';
import { ServersModule } from '../../servers/servers.module.js';
import { ErasePerson } from './erase.tool.js';
import { ExportController } from './export.controller.js';
import { HostHoldings } from './host-holdings.js';
import { Inventory } from './inventory.js';
import { PersonalDataTools } from './personal-data.tools.js';

/** Counts, exports and erases a person's data in every app. */
@Module({
  imports: [ServersModule],
  controllers: [ExportController],
  providers: [ErasePerson, HostHoldings, Inventory, PersonalDataTools],
})
export class PrivacyModule {}
