import { isUuid } from '@atrium/database';
import { defineRequests, type Party, type Refusal, type Workflow } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import type { Context } from '../db.js';
import { type Claim, Prisma } from '../generated/prisma/client.js';
import { refuseHeld } from './hold.js';
import { BATCH_MOVES, type Move, TRANSITIONS, VOID } from './lifecycle.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { statuses } from './statuses.js';
import { TOOLS } from './tool-names.js';

interface Step {
  note?: string | undefined;
  data?: Prisma.ClaimUncheckedUpdateManyInput;
}

function wrongStatus({ status }: Claim): Refusal {
  return refuse.wrongStatus({ status: statuses.labelOf(status) });
}

export const claimRequests = defineRequests({
  admins: 'finance',
  noun: messages.aClaim(),
  decideWith: TOOLS.decide,
  moves: TRANSITIONS,
  async lock(id, { db }) {
    await db.$executeRaw`SELECT FROM claims WHERE id = ${id}::uuid FOR UPDATE`;
    return db.claim.findUnique({ where: { id } });
  },
  check({ status }, _move, party) {
    if (party === 'approver' && status !== 'submitted') throw refuse.withFinance();
  },
  refuse: { notFound: refuse.claimNotFound, ownRequest: refuse.ownRequest, wrongStatus },
});

/** A claim is for its owner, whoever approves for them today, and finance. To anyone else it does not exist. */
export async function findVisibleClaim(
  context: Context,
  workflow: Workflow,
  id: string,
): Promise<{ claim: Claim; party: Party }> {
  const claim = isUuid(id) && (await context.db.claim.findUnique({ where: { id } }));
  const party = claim && (await workflow.partyTo(context, claimRequests, claim.employeeId));
  if (!party) throw refuse.claimNotFound();
  return { claim, party };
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
