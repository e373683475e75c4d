import type { Provider, Type } from '@nestjs/common';
import { ErasePerson } from '../personal-data/erase.tool.js';
import { ExportController } from '../personal-data/export.controller.js';
import { HostHoldings } from '../personal-data/host-holdings.js';
import { Inventory } from '../personal-data/inventory.js';
import { PersonalDataTools } from '../personal-data/personal-data.tools.js';
import { DiskWatch } from '../upkeep/disk-watch.js';
import { HostGauges } from '../upkeep/host-gauges.js';
import { HostRetention } from '../upkeep/host-retention.js';
import { Restores } from '../upkeep/restores.js';
import { AuditSources } from './audit/audit-sources.js';
import { ListAudit } from './audit/list-audit.tool.js';
import { FeedbackController } from './feedback/feedback.controller.js';
import { ListFeedback } from './feedback/list-feedback.tool.js';
import { PeopleController } from './people.controller.js';
import { GetEncoder } from './setup/get-encoder.tool.js';
import { SetupTools } from './setup/setup.tools.js';
import { StatusController } from './status.controller.js';
import { GetUsage } from './usage/get-usage.tool.js';

export const systemControllers: Type[] = [
  ExportController,
  FeedbackController,
  PeopleController,
  StatusController,
];
export const systemProviders: Provider[] = [
  AuditSources,
  DiskWatch,
  ErasePerson,
  GetEncoder,
  GetUsage,
  HostGauges,
  HostHoldings,
  HostRetention,
  Inventory,
  ListAudit,
  ListFeedback,
  PersonalDataTools,
  Restores,
  SetupTools,
];
