import type { Caller } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { ChatSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../platform/db.js';
import { rateLimited } from '../../platform/http/problems.js';
import { messages } from './messages.js';

/** Counts turns in the account's row, by the database's clock, so that the limit holds across replicas and restarts. */
@Injectable()
export class RateLimit {
  constructor(
    private readonly database: Database<Db>,
    private readonly settings: ChatSettings,
  ) {}

  async take({ subject, locale }: Caller): Promise<void> {
    const { turnsPerMinute } = this.settings;
    if (turnsPerMinute === 0) return;
    const [minute] = await this.database.client.$queryRaw<{ turns: number; seconds: number }[]>`
      UPDATE accounts SET
        turn_count = CASE WHEN turn_count > 0 AND turns_since > now() - interval '1 minute' THEN turn_count + 1 ELSE 1 END,
        turns_since = CASE WHEN turn_count > 0 AND turns_since > now() - interval '1 minute' THEN turns_since ELSE now() END
      WHERE id = ${subject}::uuid
      RETURNING turn_count AS turns, ceil(extract(epoch FROM turns_since + interval '1 minute' - now()))::int AS seconds`;
    if (!minute || minute.turns <= turnsPerMinute) return;
    throw rateLimited(minute.seconds, messages.slowDown({ seconds: minute.seconds })(locale));
  }
}
