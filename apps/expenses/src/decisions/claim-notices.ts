import { Directory } from '@atrium/directory';
import { decisionButtons, type NotificationDraft, Notifier, Workflow } from '@atrium/mcp-kit';
import { type MessageValue, sentences } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { addRateButton, openButton, warningsOf } from '../claims/claim-card.js';
import { claimRequests } from '../claims/claim-store.js';
import { mention, toResult } from '../claims/claim.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import type { Claim } from '../generated/prisma/client.js';
import { messages } from './messages.js';

/** Tells each person what a claim now needs of them, or what became of it. */
@Injectable()
export class ClaimNotices {
  constructor(
    private readonly notifier: Notifier,
    private readonly workflow: Workflow,
    private readonly directory: Directory,
  ) {}

  async requested(context: Context, claim: Claim): Promise<void> {
    const result = toResult(claim);
    const values = await this.valuesOf(context, claim);
    await this.tellDeciders(context, claim, {
      text: sentences(messages.requested({ ...values, again: claim.revision > 1 }), ...warningsOf(result)),
      followUps: [openButton(claim), ...decisionButtons(TOOLS.decide, result)],
    });
    if (claim.homeAmount) return;
    await this.notifier.send(context.db, {
      roles: ['finance'],
      kind: 'request',
      text: messages.needsRate(values),
      followUps: [addRateButton(result)],
    });
  }

  async decided(context: Context, claim: Claim, note: string | undefined): Promise<void> {
    const values = await this.valuesOf(context, claim);
    await this.notifier.send(context.db, {
      employeeIds: [claim.employeeId],
      kind: 'decision',
      text: sentences(messages.yours(values), note ? messages.comment({ note }) : null),
      followUps: [openButton(claim)],
    });
    if (claim.status !== 'escalated') return;
    await this.tellDeciders(context, claim, {
      text: messages.forFinance(values),
      followUps: [openButton(claim)],
    });
  }

  /** Takes the claim as it was before, to tell those who were to decide it. */
  async withdrawn(context: Context, claim: Claim): Promise<void> {
    if (claim.status !== 'submitted' && claim.status !== 'escalated') return;
    await this.tellDeciders(context, claim, { text: messages.withdrew(await this.valuesOf(context, claim)) });
  }

  private async tellDeciders(
    context: Context,
    { status, employeeId }: Claim,
    draft: Pick<NotificationDraft, 'text' | 'followUps'>,
  ): Promise<void> {
    if (status === 'submitted')
      return this.workflow.notifyDeciders(context, claimRequests, employeeId, draft);
    await this.notifier.send(context.db, {
      ...draft,
      kind: 'request',
      roles: ['finance'],
      exceptEmployeeId: employeeId,
    });
  }

  private async valuesOf(
    { db }: Context,
    claim: Claim,
  ): Promise<Record<'amount' | 'date' | 'name' | 'description' | 'status', MessageValue>> {
    const { employeeId, description, status } = claim;
    const name = (await this.directory.get(db, employeeId))?.name ?? '';
    return { ...mention(toResult(claim)), name, description, status };
  }
}
