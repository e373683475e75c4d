import { button, type FollowUpDraft, type Refusal } from '@atrium/mcp-kit';
import type { Db } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import type { Move } from './lifecycle.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { TOOLS } from './tool-names.js';

/** Why a claim may have been paid in the time that a restore lost. */
export const HOLD = {
  /** The host has yet to say what was lost. `after-restore.sql` gives this to every unpaid claim. */
  unanswered: 'unanswered',
  /** The same, for a claim that was filed meanwhile. */
  filedUnanswered: 'filed_unanswered',
  /** It was put in a batch, or its batch was exported or paid. */
  batched: 'batched',
  /** The host cannot tell. */
  noRecord: 'no_record',
  /** It may repeat a claim that was filed, paid and lost. */
  refiled: 'refiled',
} as const;

/** What finance says of a held claim. It is also the cause of that step. */
export const OUTCOMES = ['paid', 'not_paid'] as const;
export const clearsHold = (cause: string): boolean => OUTCOMES.some((outcome) => outcome === cause);

export const HELD = { held: { not: null } } satisfies Prisma.ClaimWhereInput;
export const SHOW_HELD: FollowUpDraft = button(messages.heldClaims(), TOOLS.listHeld);

const FROM_BACKUP = { held: { in: [HOLD.unanswered, HOLD.batched, HOLD.noRecord] } };
/** Not held in a way that stops its owner from changing it. */
export const CHANGEABLE = { OR: [{ held: null }, { NOT: FROM_BACKUP }] } satisfies Prisma.ClaimWhereInput;

/** Nothing held goes towards payment. What may have been paid also stays as it is, or it could be filed anew. */
const STOPPED_BY: Partial<Record<Move, Prisma.ClaimWhereInput>> = {
  schedule: HELD,
  pay: HELD,
  change: FROM_BACKUP,
  return: FROM_BACKUP,
  reject: FROM_BACKUP,
  withdraw: FROM_BACKUP,
};

export function heldRefusal(count: number): Refusal {
  return refuse.heldClaims({ count }, { alternatives: [SHOW_HELD] });
}

export async function refuseHeld(db: Db, where: Prisma.ClaimWhereInput, move: Move): Promise<void> {
  const stopped = STOPPED_BY[move];
  const count = stopped ? await db.claim.count({ where: { AND: [where, stopped] } }) : 0;
  if (count > 0) throw stopped === HELD ? heldRefusal(count) : refuse.heldClaims({ count });
}

export function clearButtons(which: { id?: string; batch?: string }): FollowUpDraft[] {
  const scope = which.id ? 'one' : 'all';
  return [
    button(messages.alreadyPaid({ scope }), TOOLS.clearHeld, { ...which, outcome: 'paid' }),
    button(messages.notPaid({ scope }), TOOLS.clearHeld, { ...which, outcome: 'not_paid' }),
  ];
}
