import type { Caller, Usage } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { ChatSettings } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../platform/db.js';
import type { ModelUsage } from './model-fallback.js';

/** Counts tokens in the database, so that a person's budget holds across replicas and restarts. */
@Injectable()
export class UsageLedger {
  constructor(
    private readonly database: Database<Db>,
    private readonly settings: ChatSettings,
    private readonly clock: Clock,
  ) {}

  /** Tokens that a provider read from its cache cost little, and are not counted. */
  async isSpent(caller: Caller): Promise<boolean> {
    const { dailyTokens } = this.settings;
    if (dailyTokens === 0) return false;
    const [today] = await this.database.client.$queryRaw<{ spent: boolean | null }[]>`
      SELECT sum(input_tokens - cached_tokens + output_tokens) >= ${dailyTokens}::bigint AS spent
      FROM model_usage WHERE account_id = ${caller.subject}::uuid AND day = ${this.dayOf(caller)}::date`;
    return today?.spent ?? false;
  }

  async record(caller: Caller, usages: ModelUsage[]): Promise<void> {
    for (const usage of usages) {
      await this.database.client.$executeRaw`
        INSERT INTO model_usage (account_id, at, day, model, is_fallback, outcome, calls, input_tokens, cached_tokens,
                                 output_tokens, estimated, milliseconds)
        VALUES (${caller.subject}::uuid, ${this.clock.date()}, ${this.dayOf(caller)}::date, ${usage.model}, ${usage.isFallback},
                ${usage.outcome}, ${usage.calls}, ${usage.inputTokens}, ${usage.cachedTokens}, ${usage.outputTokens},
                ${usage.estimated}, ${usage.milliseconds})`;
    }
  }

  private dayOf({ timeZone }: Caller): string {
    return this.clock.now().toZonedDateTimeISO(timeZone).toPlainDate().toString();
  }
}

/** Under the name of the model that answered last. Undefined if none did. */
export function usageOf(usages: ModelUsage[]): Usage | undefined {
  const model = usages.findLast(({ calls }) => calls > 0)?.model;
  const sum = (key: Exclude<keyof Usage, 'model' | 'estimated'>): number =>
    usages.reduce((total, usage) => total + usage[key], 0);
  if (!model) return undefined;
  return {
    model,
    calls: sum('calls'),
    inputTokens: sum('inputTokens'),
    cachedTokens: sum('cachedTokens'),
    outputTokens: sum('outputTokens'),
    estimated: usages.some(({ estimated }) => estimated),
    milliseconds: sum('milliseconds'),
  };
}
