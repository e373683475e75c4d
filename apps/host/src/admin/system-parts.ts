import type { Provider, Type } from '@nestjs/common';
import { ErasePerson } from './privacy/erase.tool.js';
import { ExportController } from './privacy/export.controller.js';
import { HostHoldings } from './privacy/host-holdings.js';
import { Inventory } from './privacy/inventory.js';
import { PersonalDataTools } from './privacy/personal-data.tools.js';
import { DepartmentRestores } from './restores/department-restores.js';
import { HostRestore } from './restores/host-restore.js';
import { ListLostChanges } from './restores/list-lost-changes.tool.js';
import { LostWritesController } from './restores/lost-writes.controller.js';
import { WriteUpkeep } from './restores/write-upkeep.js';
import { DiskWatch } from './upkeep/disk-watch.js';
import { HostGauges } from './upkeep/host-gauges.js';
import { HostRetention } from './upkeep/host-retention.js';
import { AuditSources } from './audit/audit-sources.js';
import { ListAudit } from './audit/list-audit.tool.js';
import { FeedbackController } from './feedback/feedback.controller.js';
import { ListFeedback } from './feedback/list-feedback.tool.js';
import { PeopleController } from '../channels/web/people.controller.js';
import { GetEncoder } from './setup/get-encoder.tool.js';
import { SetupTools } from './setup/setup.tools.js';
import { StatusController } from '../channels/web/status.controller.js';
import { GetUsage } from './usage/get-usage.tool.js';

export const systemControllers: Type[] = [
  ExportController,
  FeedbackController,
  LostWritesController,
  PeopleController,
  StatusController,
];
export const systemProviders: Provider[] = [
  AuditSources,
  DepartmentRestores,
  DiskWatch,
  ErasePerson,
  GetEncoder,
  GetUsage,
  HostGauges,
  HostHoldings,
  HostRestore,
  HostRetention,
  Inventory,
  ListAudit,
  ListFeedback,
  ListLostChanges,
  PersonalDataTools,
  SetupTools,
  WriteUpkeep,
];
