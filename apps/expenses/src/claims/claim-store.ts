import { isUuid } from '@atrium/database';
import { defineRequests, Refusal } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import type { Context, Db } from '../db.js';
import { type Claim, Prisma } from '../generated/prisma/client.js';
import { refuseHeld } from '../holds/hold.js';
import { allows, BATCH_MOVES, type Move, TRANSITIONS, VOID } from './lifecycle.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';
import { messages as decisions } from '../decisions/messages.js';
import { TOOLS } from './tool-names.js';

interface Step {
  note?: string | undefined;
  data?: Prisma.ClaimUncheckedUpdateManyInput;
}

export function claimNotFound(): Refusal {
  return new Refusal({
    code: 'claim_not_found',
    status: 404,
    reason: messages.notFound(),
    nextStep: messages.pickFromList(),
  });
}

/** It checks no access. */
export async function lockClaim(db: Db, id: string): Promise<Claim> {
  if (!isUuid(id)) throw claimNotFound();
  await db.$executeRaw`SELECT FROM claims WHERE id = ${id}::uuid FOR UPDATE`;
  const claim = await db.claim.findUnique({ where: { id } });
  if (claim) return claim;
  throw claimNotFound();
}

export async function lockOwnClaim({ db, employeeId }: Context, id: string): Promise<Claim> {
  const claim = await lockClaim(db, id);
  if (claim.employeeId === employeeId) return claim;
  throw claimNotFound();
}

function wrongStatus({ status }: Claim): Refusal {
  return new Refusal({
    code: 'wrong_status',
    status: 409,
    reason: messages.wrongStatus({ status: statuses.labelOf(status) }),
    nextStep: messages.lookAtClaim(),
  });
}

export const claims = defineRequests({
  admins: 'finance',
  decideWith: TOOLS.decide,
  moves: TRANSITIONS,
  lock: (id, { db }) => lockClaim(db, id),
  check({ status }, _move, party) {
    if (party !== 'approver' || status === 'submitted') return;
    throw new Refusal({
      code: 'with_finance',
      status: 409,
      reason: decisions.onlyFinance(),
      nextStep: decisions.waitForOther(),
    });
  },
  refuse: {
    notFound: claimNotFound,
    wrongStatus,
    ownRequest: () =>
      new Refusal({
        code: 'own_request',
        status: 403,
        reason: decisions.ownClaim(),
        nextStep: decisions.waitForOther(),
      }),
  },
});

export function requireMove(claim: Claim, move: Move): void {
  if (!allows(claim.status, move)) throw wrongStatus(claim);
}

/** The status is checked by the statement that changes it, so of two moves at once only one takes a claim. */
export async function moveClaims(
  { db, caller, now }: Context,
  where: Prisma.ClaimWhereInput,
  move: Move,
  { note, data }: Step = {},
): Promise<Claim[]> {
  const { from, to: status } = TRANSITIONS[move];
  await refuseHeld(db, { ...where, status: { in: from } }, move);
  const at = toTimeColumn(now);
  const approval = BATCH_MOVES.includes(move) ? undefined : Prisma.DbNull;
  const moved = await db.claim.updateManyAndReturn({
    where: { ...where, status: { in: from } },
    data: {
      ...data,
      ...(VOID.includes(status) && { held: null }),
      approval,
      status,
      statusChangedAt: at,
      revision: { increment: 1 },
    },
  });
  await db.claimStep.createMany({
    data: moved.map(({ id }) => ({ claimId: id, status, actorId: caller.employeeId, note, at })),
  });
  return moved;
}

export async function moveClaim(context: Context, claim: Claim, move: Move, step?: Step): Promise<Claim> {
  const [moved] = await moveClaims(context, { id: claim.id }, move, step);
  if (moved) return moved;
  throw wrongStatus(claim);
}
