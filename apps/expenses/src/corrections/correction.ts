import type { Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { type Amount, toAmount } from '@atrium/money';
import { flagNames } from '../claims/claim-card.js';
import type { Db } from '../db.js';
import type { Claim } from '../generated/prisma/client.js';
import { differs, type Figures, type RepricedClaim, storedFigures } from '../pricing/figures.js';
import { type Approval, approvalOf, covers } from './approval.js';
import { messages } from './messages.js';

/** `review` brings a claim in line with changes that were made while it could not follow them. */
export type Cause = 'rate' | 'allowance' | 'policy' | 'review';

export interface Correction {
  claim: Claim;
  before: Figures;
  after: Figures;
  status: string;
  batchId: string | null;
  approval: Approval | null;
  /** False if only the details of its rate change. */
  isVisible: boolean;
}

export function worth(amount: Amount | null, currency: string): Text {
  return amount === null ? messages.noRate() : format.money(toAmount(amount, currency), currency);
}

export function correctionNote(
  cause: string,
  before: Amount | null,
  after: Amount | null,
  currency: string,
): Message {
  const same = before?.toString() === after?.toString();
  return messages.step({ cause, same, before: worth(before, currency), after: worth(after, currency) });
}

export function checksOf({ flags, needsFinance }: Pick<Figures, 'flags' | 'needsFinance'>): Text {
  return format.list([
    ...flagNames(flags),
    needsFinance ? messages.financeApproves() : messages.managerApproves(),
  ]);
}

export async function correctionsFor(db: Db, claims: RepricedClaim[]): Promise<Correction[]> {
  // One with no claims was cancelled by the corrections that emptied it, and not by a person.
  const takingBack = await db.batch.findMany({
    where: { exportedAt: null, OR: [{ status: 'open' }, { claimCount: 0 }] },
  });
  return claims.map(([claim, after]) => {
    const approval = approvalOf(claim);
    let { status, batchId } = claim;
    if (approval && covers(approval, after)) {
      batchId = takingBack.find(({ id }) => id === approval.batchId)?.id ?? null;
      status = batchId ? 'scheduled' : 'approved';
    } else if (approval) [status, batchId] = ['escalated', null];
    const isVisible = status !== claim.status || differs(claim, after);
    return { claim, before: storedFigures(claim), after, status, batchId, approval, isVisible };
  });
}

/** In one statement, since an import may touch thousands. The claims must be locked. */
export async function storeCorrections(
  db: Db,
  corrections: Correction[],
  step: { cause: Cause; actorId: string | null; at: Date },
): Promise<void> {
  const rows = corrections.map(({ claim, after, status, batchId, approval, isVisible }) => ({
    ...after,
    id: claim.id,
    status,
    batchId,
    approval,
    isVisible,
  }));
  await db.$executeRaw`
    UPDATE claims SET amount = given.amount, quantity = given.quantity, unit = given.unit, unit_rate = "unitRate",
      distance = coalesce(distance, CASE WHEN kind = 'mileage' THEN claims.quantity END),
      distance_unit = coalesce(distance_unit, CASE WHEN kind = 'mileage' THEN claims.unit END),
      home_amount = "homeAmount", rate_from = "rateFrom", rate_to = "rateTo", rate_date = left("rateDate", 10)::date,
      flags = given.flags, needs_finance = "needsFinance", status = given.status,
      status_changed_at = CASE WHEN given.status = claims.status THEN status_changed_at ELSE ${step.at} END,
      batch_id = "batchId", approval = given.approval,
      revision = revision + "isVisible"::int
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS given (
      id uuid, amount numeric, quantity numeric, unit text, "unitRate" numeric, "homeAmount" numeric, "rateFrom" numeric,
      "rateTo" numeric, "rateDate" text, flags text[], "needsFinance" boolean, status text,
      "batchId" uuid, approval jsonb, "isVisible" boolean)
    WHERE claims.id = given.id`;
  await db.claimStep.createMany({
    data: corrections
      .filter(({ isVisible }) => isVisible)
      .map(({ claim, before, after, status }) => ({
        ...step,
        claimId: claim.id,
        status,
        amountBefore: before.homeAmount,
        amountAfter: after.homeAmount,
      })),
  });
}
