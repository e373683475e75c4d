import type { Caller } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../../platform/db.js';
import { UNTHREADED } from '../queue/work.js';

/** Longer than a proposal waits, so that a yes still finds it. */
const RUN_ENDS_AFTER_MS = 60 * 60_000;

/** Which conversation a thread is. Each person in a thread has their own. */
@Injectable()
export class Threads {
  constructor(private readonly database: Database<Db>) {}

  async conversationOf({ subject, signIn }: Caller, thread: string): Promise<string | undefined> {
    const oldest = new Date(thread === UNTHREADED ? Date.now() - RUN_ENDS_AFTER_MS : 0);
    const [found] = await this.database.client.$queryRaw<{ id: string }[]>`
      SELECT c.id FROM slack_threads t JOIN conversations c ON c.id = t.conversation_id
      WHERE t.account_id = ${subject}::uuid AND t.thread = ${thread} AND t.used_at > ${oldest}
        AND coalesce(c.address = ${signIn?.address ?? null}, true)`;
    return found?.id;
  }

  async bind({ subject }: Caller, threads: string[], conversationId: string): Promise<void> {
    await this.database.client.$executeRaw`
      INSERT INTO slack_threads (account_id, thread, conversation_id, used_at)
      SELECT ${subject}::uuid, unnest(${[...new Set(threads)]}::text[]), ${conversationId}::uuid, ${new Date()}
      ON CONFLICT (account_id, thread) DO UPDATE SET conversation_id = excluded.conversation_id, used_at = excluded.used_at`;
  }
}
