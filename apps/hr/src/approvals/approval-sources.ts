import type { Approval } from '@atrium/contracts';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';

/** The requests of these employees that wait for a decision, in any order. */
export type ApprovalSource = (context: Context, requesterIds: string[]) => Promise<Approval[]>;

/** Each kind of request adds itself here, from a constructor. */
@Injectable()
export class ApprovalSources {
  private readonly sources: ApprovalSource[] = [];

  add(source: ApprovalSource): void {
    this.sources.push(source);
  }

  async waiting(context: Context, requesterIds: string[]): Promise<Approval[]> {
    if (requesterIds.length === 0) return [];
    const approvals: Approval[] = [];
    for (const source of this.sources) approvals.push(...(await source(context, requesterIds)));
    return approvals;
  }
}
