import { hasRole } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { Approvers } from '@atrium/directory';
import type { Permission } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { claimNotFound } from '../claims/claim-store.js';
import type { Context } from '../db.js';
import type { Claim, Prisma } from '../generated/prisma/client.js';

export const DECIDERS: Permission = ['manager', 'delegate', 'finance'];

export type Viewer = 'owner' | 'finance' | 'approver';

/** A claim and its receipt are for its owner, whoever approves for them today, and finance. */
@Injectable()
export class ClaimAccess {
  constructor(private readonly approvers: Approvers) {}

  /** To anyone else, the claim does not exist. */
  async viewerOf({ db, caller, now }: Context, claim: Claim): Promise<Viewer> {
    if (caller.employeeId === claim.employeeId) return 'owner';
    if (hasRole(caller, 'finance')) return 'finance';
    const approvers = await this.approvers.of(db, claim.employeeId, now.toInstant());
    if (caller.employeeId && approvers.includes(caller.employeeId)) return 'approver';
    throw claimNotFound();
  }

  async find(context: Context, id: string): Promise<{ claim: Claim; viewer: Viewer }> {
    const claim = isUuid(id) && (await context.db.claim.findUnique({ where: { id } }));
    if (!claim) throw claimNotFound();
    return { claim, viewer: await this.viewerOf(context, claim) };
  }

  /** The people whose claims the caller approves. */
  async requesters({ db, caller, now }: Context): Promise<string[]> {
    return caller.employeeId ? this.approvers.requestersFor(db, caller.employeeId, now.toInstant()) : [];
  }

  async waitingFor(context: Context): Promise<Prisma.ClaimWhereInput> {
    const { db, caller, now } = context;
    const requesters = await this.requesters(context);
    if (!hasRole(caller, 'finance')) return { status: 'submitted', employeeId: { in: requesters } };
    const orphans = await this.approvers.withoutApprover(db, now.toInstant());
    return {
      employeeId: caller.employeeId ? { not: caller.employeeId } : undefined,
      OR: [{ status: 'escalated' }, { status: 'submitted', employeeId: { in: [...requesters, ...orphans] } }],
    };
  }
}
