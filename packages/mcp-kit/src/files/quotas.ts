import { type Caller, MEGABYTE } from '@atrium/contracts';
import type { Sql } from '@atrium/database';
import { format, joinSentences, type Message } from '@atrium/messages';
import { diskSpace, ProblemError, StorageSettings } from '@atrium/service';
import { Clock, DAY_MS, MINUTE_MS } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { Refusal } from '../authoring/refusal.js';
import { messages } from './messages.js';

const YEAR_MS = 365 * DAY_MS;
const MOST_FILES_A_DAY = 200;

/** Something that counts against a quota, from `at` on. */
interface Use {
  amount: number;
  at: Date;
}

/** How long until `amount` more fits, as the oldest uses leave the period. Infinite if it never does. */
function waitFor(amount: number, limit: number, uses: Use[], periodMs: number): number {
  let excess = uses.reduce((sum, use) => sum + use.amount, amount) - limit;
  if (excess <= 0) return 0;
  const last = uses
    .toSorted((a, b) => a.at.getTime() - b.at.getTime())
    .find((use) => (excess -= use.amount) <= 0);
  return last ? Math.max(1, last.at.getTime() + periodMs - Date.now()) : Infinity;
}

/**
 * What one person may store in an app. It is counted from what is stored, under a lock on the person, so call
 * these in the transaction that stores more.
 */
@Injectable()
export class Quotas {
  constructor(
    private readonly clock: Clock,
    private readonly settings: StorageSettings,
  ) {}

  async requireUpload(db: Sql, caller: Caller, bytes: number): Promise<void> {
    await this.requireDisk(caller, bytes);
    await lock(db, 'uploads', caller);
    const uses = await db.$queryRaw<(Use & { kept: boolean })[]>`
      SELECT octet_length(bytes) AS amount, uploaded_at AS at, kept FROM kit.files
      WHERE subject = ${caller.subject} AND uploaded_at > now() - interval '24 hours'`;
    const files = uses.filter(({ kept }) => !kept).map(({ at }) => ({ amount: 1, at }));
    const filesWait = waitFor(1, MOST_FILES_A_DAY, files, DAY_MS);
    const bytesWait = waitFor(bytes, this.settings.day, uses, DAY_MS);
    if (filesWait > bytesWait) {
      const reason = messages.files({ limit: MOST_FILES_A_DAY });
      throw problem(
        'too_many_files',
        [reason, messages.filesAgain(this.after(filesWait, caller))],
        filesWait,
        caller,
      );
    }
    if (bytesWait > 0) throw this.exceeded('day', bytesWait, caller);
  }

  /** For a file that a record is about to keep. Without this, a day's quota could be stored every day for good. */
  async requireKeeping(db: Sql, caller: Caller, id: string, bytes: number): Promise<void> {
    await lock(db, 'kept', caller);
    const uses = await db.$queryRaw<(Use & { id: string })[]>`
      SELECT id::text, octet_length(bytes) AS amount, uploaded_at AS at FROM kit.files
      WHERE subject = ${caller.subject} AND kept AND uploaded_at > ${new Date(Date.now() - YEAR_MS)}`;
    const wait = uses.some((use) => use.id === id) ? 0 : waitFor(bytes, this.settings.year, uses, YEAR_MS);
    if (wait === 0) return;
    throw new Refusal({
      code: 'quota_exceeded',
      status: 429,
      reason: messages.year({ limit: this.settings.year / MEGABYTE }),
      nextStep: this.roomAfter(wait, caller),
    });
  }

  async requireImport(db: Sql, caller: Caller, bytes: number): Promise<void> {
    const wait = await this.importWait(db, caller, bytes);
    if (wait > 0) throw this.exceeded('imports', wait, caller);
  }

  /** What `requireImport` would refuse with, for a preview to say. */
  async importRefusal(db: Sql, caller: Caller, bytes: number): Promise<string | undefined> {
    const wait = await this.importWait(db, caller, bytes);
    return wait > 0 ? this.exceeded('imports', wait, caller).message : undefined;
  }

  async requireDisk({ locale }: Caller, bytes: number): Promise<void> {
    const space = await diskSpace(this.settings);
    if (space && space.free - bytes < space.reserve)
      throw new ProblemError(507, 'disk_full', messages.diskNearlyFull()(locale));
  }

  private async importWait(db: Sql, caller: Caller, bytes: number): Promise<number> {
    if (bytes === 0) return 0;
    await lock(db, 'imports', caller);
    const uses = await db.$queryRaw<Use[]>`
      SELECT stored_bytes::float8 AS amount, heard_at AS at FROM kit.imports
      WHERE subject = ${caller.subject} AND stored_bytes > 0 AND heard_at > now() - interval '24 hours'`;
    return waitFor(bytes, this.settings.imports, uses, DAY_MS);
  }

  private exceeded(quota: 'day' | 'imports', waitMs: number, caller: Caller): ProblemError {
    const reason = messages[quota]({ limit: this.settings[quota] / MEGABYTE });
    return problem('quota_exceeded', [reason, this.roomAfter(waitMs, caller)], waitMs, caller);
  }

  private roomAfter(waitMs: number, caller: Caller): Message {
    return Number.isFinite(waitMs) ? messages.roomAgain(this.after(waitMs, caller)) : messages.neverFits();
  }

  /** A minute later, since only the minute is shown. */
  private after(waitMs: number, { timeZone }: Caller): { date: Message; time: string } {
    const at = this.clock
      .now()
      .add({ milliseconds: waitMs + MINUTE_MS })
      .toZonedDateTimeISO(timeZone)
      .toString();
    return { date: format.date(at), time: format.time(at) };
  }
}

function lock(db: Sql, quota: string, { subject }: Caller): Promise<number> {
  return db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`quota:${quota}`}), hashtext(${subject}))`;
}

function problem(code: string, sentences: Message[], waitMs: number, { locale }: Caller): ProblemError {
  const detail = joinSentences(
    sentences.map((each) => each(locale)),
    locale,
  );
  const headers = Number.isFinite(waitMs) ? { 'retry-after': String(Math.ceil(waitMs / 1000)) } : undefined;
  return new ProblemError(429, code, detail, { headers });
}
