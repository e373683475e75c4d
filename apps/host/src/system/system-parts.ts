import type { Provider, Type } from '@nestjs/common';
import { AuditSources } from './audit/audit-sources.js';
import { ListAudit } from './audit/list-audit.tool.js';
import { FeedbackController } from './feedback/feedback.controller.js';
import { ListFeedback } from './feedback/list-feedback.tool.js';
import { PeopleController } from './people.controller.js';
import { SetupTools } from './setup/setup.tools.js';
import { GetUsage } from './usage/get-usage.tool.js';
import { TurnStats } from './usage/turn-stats.js';

export const systemControllers: Type[] = [FeedbackController, PeopleController];
export const systemProviders: Provider[] = [
  AuditSources,
  GetUsage,
  ListAudit,
  ListFeedback,
  SetupTools,
  TurnStats,
];
