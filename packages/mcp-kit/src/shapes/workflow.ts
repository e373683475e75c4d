import { hasRole } from '@atrium/contracts';
import { isUuid, type Sql } from '@atrium/database';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { requireRevision } from '../authoring/approvals.js';
import type { AppContext } from '../authoring/context.js';
import { type NotificationDraft, Notifier } from '../notifier.js';
import { refuse } from './messages.js';
import type { Party, RequestKind, StoredRequest } from './request-kind.js';

/** Who decides whose requests. `@atrium/directory` provides it. */
export abstract class ApprovalChain {
  abstract of(db: Sql, requesterId: string, now: Temporal.Instant): Promise<string[]>;
  abstract requestersFor(db: Sql, approverId: string, now: Temporal.Instant): Promise<string[]>;
  abstract withoutApprover(db: Sql, now: Temporal.Instant): Promise<string[]>;
}

type Admins = Pick<RequestKind, 'admins'>;

/** The rules that every kind of request shares. `DirectoryModule` provides it. */
@Injectable()
export class Workflow {
  constructor(
    private readonly approvers: ApprovalChain,
    private readonly notifier: Notifier,
  ) {}

  /** Undefined for someone who may not even see that person's requests. */
  async partyTo(
    { db, caller, now }: AppContext,
    { admins }: Admins,
    ownerId: string,
  ): Promise<Party | undefined> {
    if (caller.employeeId === ownerId) return 'owner';
    if (hasRole(caller, admins)) return 'admin';
    const approvers = await this.approvers.of(db, ownerId, now.toInstant());
    return approvers.some((id) => id === caller.employeeId) ? 'approver' : undefined;
  }

  /** Locks a request for a move. Access is checked first, so that a stranger learns nothing of its status. */
  async lockFor<Row extends StoredRequest, Move extends string>(
    context: AppContext,
    kind: RequestKind<Row, Move>,
    move: NoInfer<Move>,
    { id, revision }: { id: string; revision?: string },
  ): Promise<{ request: Row; party: Party }> {
    const { from, by = 'decider' } = kind.moves[move];
    const said = { notFound: refuse.notFound, ownRequest: refuse.ownRequest, ...kind.refuse };
    const callerId = by === 'owner' ? context.employeeId : undefined;
    const request = isUuid(id) && (await kind.lock(id, context));
    const party = request && (await this.partyTo(context, kind, request.employeeId));
    if (!party || (by === 'owner' && request.employeeId !== callerId)) throw said.notFound();
    if (by === 'decider' && party === 'owner') throw said.ownRequest();
    if (!from.includes(request.status)) throw said.wrongStatus?.(request) ?? refuse.alreadyDecided();
    kind.check?.(request, move, party);
    requireRevision(revision, String(request.revision));
    context.actsFor(request.employeeId, move);
    return { request, party };
  }

  /** The people whose requests wait for the caller. An admin also gets those with nobody above them. */
  async requesters({ db, caller, now }: AppContext, { admins }: Admins): Promise<string[]> {
    const { employeeId } = caller;
    const own = employeeId ? await this.approvers.requestersFor(db, employeeId, now.toInstant()) : [];
    const orphans = hasRole(caller, admins) ? await this.approvers.withoutApprover(db, now.toInstant()) : [];
    return [...new Set([...own, ...orphans])].filter((id) => id !== employeeId);
  }

  /** Tells that person's approvers, or the admins if they have none. */
  async notifyDeciders(
    { db, now }: AppContext,
    { admins }: Admins,
    ownerId: string,
    draft: Pick<NotificationDraft, 'text' | 'followUps'>,
  ): Promise<void> {
    const employeeIds = await this.approvers.of(db, ownerId, now.toInstant());
    const roles = employeeIds.length > 0 ? [] : [admins];
    await this.notifier.send(db, {
      ...draft,
      kind: 'request',
      employeeIds,
      roles,
      exceptEmployeeId: ownerId,
    });
  }
}
