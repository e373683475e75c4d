import type { Role } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import type { Absent } from '../authoring/blocks.js';
import type { AppContext } from '../authoring/context.js';
import type { Refusal } from '../authoring/refusal.js';

/** What the kit reads of a stored request. */
export interface StoredRequest {
  id: string;
  employeeId: string;
  status: string;
  /** Changes with each edit. */
  revision: number | string;
}

/** What the caller is to a request. An admin who is also its approver counts as an admin. */
export type Party = 'owner' | 'admin' | 'approver';

export interface Transition<Status extends string = string> {
  from: readonly Status[];
  to: Status;
  /** By default a decider: an approver or an admin, and never its owner. */
  by?: 'owner' | 'decider' | 'either';
}

export interface RequestKind<Row extends StoredRequest = StoredRequest, Move extends string = string> {
  /** Those who may decide anyone's, and who are asked when nobody is above its owner. */
  admins: Role;
  /** The name of the tool that approves and rejects. */
  decideWith: string;
  /** What the audit log calls one after "approved", such as "an expense claim". */
  noun?: Message;
  /** Every way in which its status changes. */
  moves: Record<Move | 'approve' | 'reject', Transition>;
  /** Locks the request with this UUID and returns it, whoever asks. */
  lock(id: string, context: AppContext): Promise<Row | Absent>;
  /** A rule of its own on who may move it when. */
  check?(request: NoInfer<Row>, move: string, party: Party): void;
  /** Its own codes and words, in place of the kit's. */
  refuse?: { notFound?(): Refusal; ownRequest?(): Refusal; wrongStatus?(request: NoInfer<Row>): Refusal };
}
