import type { LostWrites } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { Directory } from '@atrium/directory';
import { Notifier, PersonalData, RestoreNotice } from '@atrium/mcp-kit';
import { format, type Message, sentences } from '@atrium/messages';
import { Clock, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { HELD, HOLD, SHOW_HELD } from '../claims/hold.js';
import { UNPAID } from '../claims/lifecycle.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context, Db } from '../db.js';
import type { Claim, Prisma } from '../generated/prisma/client.js';
import { lockPricing } from '../pricing/lock.js';
import { PAYMENTS_DOWNLOAD } from '../reimbursement/batch.js';
import { messages } from './messages.js';

const FILLING: string[] = [TOOLS.createBatch, TOOLS.reopenBatch];
const FILING: string[] = [TOOLS.submit, TOOLS.requestException, TOOLS.mileage, TOOLS.perDiem];
const REVISING: string[] = [TOOLS.withdraw, TOOLS.change, TOOLS.decide, TOOLS.return, TOOLS.requestException];
const EXPORT = `download:${PAYMENTS_DOWNLOAD}`;
/** No office's date is later than this zone's. */
const EARLIEST_ZONE = 'Etc/GMT-14';

type Write = LostWrites['writes'][number];

/** The claims that these writes put in a batch, sent to the bank or paid. */
function batchedBy(writes: Write[]): Prisma.ClaimWhereInput[] {
  const exported = writes.flatMap(({ operation, recordId }) =>
    operation === EXPORT && recordId && isUuid(recordId) ? recordId : [],
  );
  const paidUnseen = writes.some(
    ({ operation, concerns }) => operation === TOOLS.payBatch && concerns.length === 0,
  );
  return [
    { batchId: paidUnseen ? { not: null } : { in: exported } },
    // A correction may have taken it out of the batch, and another have put it back.
    ...exported.map((id) => ({ approval: { path: ['batchId'], equals: id } })),
  ];
}

/** The claims that these writes may have withdrawn, rejected or changed. One with no answer may have named any. */
function revisedBy(writes: Write[]): Prisma.ClaimWhereInput {
  const ids = writes.filter(({ operation }) => REVISING.includes(operation)).map(({ recordId }) => recordId);
  return ids.every((id): id is string => id !== null && isUuid(id)) ? { id: { in: ids } } : {};
}

/** After a restore, holds the claims that may have been paid in the time that it lost. */
@Injectable()
export class Holds {
  constructor(
    private readonly restores: RestoreNotice,
    private readonly notifier: Notifier,
    private readonly directory: Directory,
    private readonly clock: Clock,
    personalData: PersonalData,
  ) {
    restores.onRestored((db: Db) => this.tellFinance(db, messages.heldUntilAnswer()));
    restores.onLostWrites([...FILLING, ...FILING, ...REVISING, TOOLS.payBatch, EXPORT], (db: Db, lost) =>
      this.weigh(db, lost),
    );
    personalData.declare<Db>({
      name: 'lostClaims',
      title: messages.lostClaims(),
      find: (db, { employeeId }) => db.lostClaimant.findMany({ where: { employeeId } }),
      erase: (db, { employeeId }) => db.lostClaimant.deleteMany({ where: { employeeId } }),
    });
  }

  /** Call it on a claim that was just filed or changed, with `lockPricingShared` held. */
  async screen(context: Context, { id, employeeId, spentOn, held }: Claim, before?: Claim): Promise<void> {
    const { db } = context;
    if (held) return;
    const doubts = await db.lostClaimant.findMany({
      where: { OR: [{ employeeId }, { employeeId: null }], upTo: { gte: spentOn } },
    });
    // A change raises no doubt that its claim has been through already.
    const isDoubted = doubts.some(({ upTo }) => !before || before.spentOn > upTo);
    if (isDoubted) {
      await db.claim.update({ where: { id }, data: { held: HOLD.refiled } });
      context.warn(messages.financeChecks());
      await this.tellFinance(db, messages.refiledNotice());
    } else if (!before && (await this.restores.isWaiting(db))) {
      await db.claim.update({ where: { id }, data: { held: HOLD.filedUnanswered } });
      context.warn(messages.waitsForAnswer());
    }
  }

  private async weigh(db: Db, { writes, isComplete }: LostWrites): Promise<void> {
    await lockPricing(db);
    const isBlind =
      !isComplete ||
      writes.some(({ operation, concerns }) => FILLING.includes(operation) && concerns.length === 0);
    const ids = [...new Set(writes.flatMap(({ concerns }) => concerns))];
    const hold = (where: Prisma.ClaimWhereInput, held: string | null): Promise<unknown> =>
      db.claim.updateMany({ where: { ...where, status: { in: UNPAID } }, data: { held } });

    await db.$executeRaw`
      UPDATE claims SET held = ${HOLD.batched} WHERE id = ANY(${ids}::uuid[]) AND status = ANY(${UNPAID})`;
    await hold({ OR: batchedBy(writes) }, HOLD.batched);

    const claimants = isBlind ? undefined : await this.claimantsOfLost(db, ids, writes);
    const theirs = { employeeId: claimants && { in: claimants } };
    // A lost claim may have been filed in the place of one that the restore brought back.
    if (!isBlind) await hold({ held: HOLD.unanswered, ...theirs, ...revisedBy(writes) }, HOLD.refiled);
    await hold({ held: HOLD.unanswered }, isBlind ? HOLD.noRecord : null);

    const upTo = toDateColumn(this.clock.now().toZonedDateTimeISO(EARLIEST_ZONE).toPlainDate().toString());
    await db.lostClaimant.createMany({
      data: (claimants ?? [null]).map((employeeId) => ({ employeeId, upTo })),
    });
    await hold({ held: HOLD.filedUnanswered, ...theirs }, HOLD.refiled);
    await hold({ held: HOLD.filedUnanswered }, null);

    const count = await db.claim.count({ where: HELD });
    const names = [...(await this.directory.names(db, claimants ?? [])).values()].toSorted();
    const text = sentences(
      claimMessages.held({ count }),
      count > 0 && claimMessages.clearFirst(),
      names.length > 0 && messages.whoseLost({ names: format.list(names) }),
      claimants?.length !== 0 && messages.moreMayCome(),
    );
    await this.tellFinance(db, text);
  }

  private async tellFinance(db: Db, text: Message): Promise<void> {
    await this.notifier.send(db, { roles: ['finance'], kind: 'request', text, followUps: [SHOW_HELD] });
  }

  /** Who filed those of these claims that the backup lacks. Undefined if it could be anyone. */
  private async claimantsOfLost(db: Db, ids: string[], writes: Write[]): Promise<string[] | undefined> {
    const lost = await db.$queryRaw<{ id: string }[]>`
      SELECT id::text FROM unnest(${ids}::uuid[]) AS given (id) WHERE NOT EXISTS (SELECT FROM claims WHERE id = given.id)`;
    const filers = new Map(
      writes
        .filter(({ operation }) => FILING.includes(operation))
        .map(({ recordId, employeeId }) => [recordId, employeeId]),
    );
    // A note names nobody if the filer's account was itself lost in a restore of the host.
    if (!lost.every(({ id }) => filers.get(id))) return undefined;
    return [...new Set(lost.flatMap(({ id }) => filers.get(id) ?? []))];
  }
}
