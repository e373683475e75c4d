import { isUuid } from '@atrium/database';
import { defineRequests, Refusal } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import type { Context, Db } from '../db.js';
import { type Claim, Prisma } from '../generated/prisma/client.js';
import { refuseHeld } from '../holds/hold.js';
import { allows, BATCH_MOVES, type Move, TRANSITIONS, VOID } from './lifecycle.js';
import { statuses } from './statuses.js';
import { TOOLS } from './tool-names.js';
import { refuse } from './refusals.js';
import { refuse as decisionsRefusals } from '../decisions/refusals.js';

interface Step {
  note?: string | undefined;
  data?: Prisma.ClaimUncheckedUpdateManyInput;
}

export function claimNotFound(): Refusal {
  return refuse.claimNotFound();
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
  return refuse.wrongStatus({ status: statuses.labelOf(status) });
}

export const claims = defineRequests({
  admins: 'finance',
  decideWith: TOOLS.decide,
  moves: TRANSITIONS,
  lock: (id, { db }) => lockClaim(db, id),
  check({ status }, _move, party) {
    if (party !== 'approver' || status === 'submitted') return;
    throw decisionsRefusals.withFinance();
  },
  refuse: {
    notFound: claimNotFound,
    wrongStatus,
    ownRequest: () => decisionsRefusals.ownRequest(),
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
