import { Approvers, Directory } from '@atrium/directory';
import { decisionButtons, type NotificationDraft, Notifier } from '@atrium/mcp-kit';
import type { MessageValue } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { openButton, sentences, warningsOf } from '../claims/claim-card.js';
import { mention, toResult } from '../claims/claim.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import type { Claim } from '../generated/prisma/client.js';
import { addRateButton } from './buttons.js';
import { messages } from './messages.js';

type Audience = Pick<NotificationDraft, 'employeeIds' | 'roles' | 'exceptEmployeeId'>;

const finance = ({ employeeId }: Claim): Audience => ({ roles: ['finance'], exceptEmployeeId: employeeId });

/** Tells each person what a claim now needs of them, or what became of it. */
@Injectable()
export class ClaimNotices {
  constructor(
    private readonly notifier: Notifier,
    private readonly approvers: Approvers,
    private readonly directory: Directory,
  ) {}

  async requested(context: Context, claim: Claim): Promise<void> {
    const result = toResult(claim);
    const values = await this.valuesOf(context, claim);
    await this.notifier.send(context.db, {
      ...(await this.decidersOf(context, claim)),
      kind: 'request',
      text: sentences([
        messages.requested({ ...values, again: String(claim.revision > 1) }),
        ...warningsOf(result),
      ]),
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
      text: sentences([messages.yours(values), ...(note ? [messages.comment({ note })] : [])]),
      followUps: [openButton(claim)],
    });
    if (claim.status !== 'escalated') return;
    await this.notifier.send(context.db, {
      ...finance(claim),
      kind: 'request',
      text: messages.forFinance(values),
      followUps: [openButton(claim)],
    });
  }

  /** Takes the claim as it was before, to tell those who were to decide it. */
  async withdrawn(context: Context, claim: Claim): Promise<void> {
    if (claim.status !== 'submitted' && claim.status !== 'escalated') return;
    await this.notifier.send(context.db, {
      ...(await this.decidersOf(context, claim)),
      kind: 'request',
      text: messages.withdrew(await this.valuesOf(context, claim)),
    });
  }

  private async decidersOf({ db, now }: Context, claim: Claim): Promise<Audience> {
    const employeeIds =
      claim.status === 'submitted' ? await this.approvers.of(db, claim.employeeId, now.toInstant()) : [];
    return employeeIds.length > 0 ? { employeeIds } : finance(claim);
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
