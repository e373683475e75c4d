import { hash } from 'node:crypto';
import { type Caller, META } from '@atrium/contracts';
import { Database, isUuid } from '@atrium/database';
import { AppSettings, Log } from '@atrium/service';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { z } from 'zod';
import { causeOf, codeOf } from '../platform/cause.js';
import { type Db, prisma } from '../platform/db.js';

export interface WriteIntent {
  operation: string;
  title?: string;
  idempotencyKey?: string;
  recordId?: string;
  /** Only its author is told if it is lost. */
  confidential?: boolean;
}

type WriteOutcome = 'unchanged' | 'unknown' | { recordId?: string; concerns?: string[] };

/** Makes the call, and notes how it ended. */
export type WriteLogger = <Result>(
  call: () => Promise<Result>,
  outcomeOf: (result: Result) => WriteOutcome,
) => Promise<Result>;

const CONNECTIONS = 3;
const idSchema = z
  .string()
  .max(200)
  .regex(/^[^\0]*$/);

export const unlogged: WriteLogger = (call) => call();

export function outcomeOfResult({ isError, structuredContent, _meta }: CallToolResult): WriteOutcome {
  if (isError) return _meta?.[META.faultId] ? 'unknown' : 'unchanged';
  return {
    recordId: idSchema.safeParse(structuredContent?.id).data,
    concerns: z.array(idSchema).safeParse(_meta?.[META.concerns]).data,
  };
}

export function outcomeOfResponse(response: Response | undefined): WriteOutcome {
  if (!response || response.status >= 500) return 'unknown';
  return response.ok ? {} : 'unchanged';
}

/** The host's own record of what it sends to the departments, from which a restored one learns what it lost. */
@Injectable()
export class WriteLog implements OnApplicationShutdown {
  /** A pool of its own: the host's tools call departments from within transactions, which could use up the other. */
  private readonly database: Database<Db>;

  constructor(
    settings: AppSettings,
    private readonly log: Log,
  ) {
    this.database = new Database<Db>(settings.databaseUrl, prisma, CONNECTIONS);
  }

  onApplicationShutdown(): Promise<void> {
    return this.database.close();
  }

  /** The note is committed before the call is made, so that no crash can hide a change. */
  async open(server: string, { subject, channel }: Caller, intent: WriteIntent): Promise<WriteLogger> {
    const { operation, title = null, idempotencyKey, recordId = null, confidential = false } = intent;
    const key = idempotencyKey ? hash('sha256', `${subject} ${operation} ${idempotencyKey}`) : null;
    const [note] = await this.database.client.$queryRaw<[{ id: string }]>`
      INSERT INTO writes (server, operation, title, account_id, channel, key, record_id, confidential, sent_at)
      VALUES (${server}, ${operation}, ${title}, ${isUuid(subject) ? subject : null}::uuid, ${channel}, ${key}, ${recordId},
        ${confidential}, now())
      RETURNING id::text`;

    return async (call, outcomeOf) => {
      const result = await call().catch(async (error: unknown) => {
        if (error instanceof Error && codeOf(error.cause) === 'ECONNREFUSED')
          await this.close(note.id, 'unchanged');
        throw error;
      });
      await this.close(note.id, outcomeOf(result));
      return result;
    };
  }

  /** For a change that has been made, and matters only once its answer is passed on. */
  async add(
    server: string,
    { subject, channel }: Caller,
    { operation, recordId }: WriteIntent,
  ): Promise<void> {
    await this.database.client.$executeRaw`
      INSERT INTO writes (server, operation, account_id, channel, record_id, sent_at, done_at)
      VALUES (${server}, ${operation}, ${isUuid(subject) ? subject : null}::uuid, ${channel}, ${recordId ?? null}, now(), now())`;
  }

  /** If this fails the note stays as one with no answer, which errs on the safe side. */
  private async close(id: string, outcome: WriteOutcome): Promise<void> {
    if (outcome === 'unknown') return;
    const db = this.database.client;
    try {
      if (outcome === 'unchanged') await db.write.deleteMany({ where: { id } });
      else
        await db.$executeRaw`
          UPDATE writes SET done_at = now(), record_id = coalesce(${outcome.recordId ?? null}, record_id),
            concerns = ${outcome.concerns ?? []}::text[]
          WHERE id = ${id}::uuid`;
    } catch (error) {
      this.log.warn('the end of a write was not noted', { cause: causeOf(error) });
    }
  }
}
