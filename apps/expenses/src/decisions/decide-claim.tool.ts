import { Directory } from '@atrium/directory';
import {
  type CardDraft,
  decisionInput,
  defineTool,
  field,
  type InputOf,
  requireRevision,
  type Text,
  Tool,
  type View,
} from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { claimBlocks, sentences, warningsOf } from '../claims/claim-card.js';
import { lockClaim, moveClaim, requireMove } from '../claims/claim-store.js';
import { claimSchema, mention, toResult } from '../claims/claim.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import { addRateButton } from './buttons.js';
import { ClaimAccess, DECIDERS } from './claim-access.js';
import { ClaimNotices } from './claim-notices.js';
import { messages } from './messages.js';
import { decideClaimExamples, returnClaimExamples } from './decide-claim.examples.js';
import { refuse } from './refusals.js';
import { refuse as policyRefusals } from '../policy/refusals.js';

const output = claimSchema.extend({ employee: z.string(), note: z.string().nullable() });
type Decided = z.infer<typeof output>;

function present(claim: Decided, { preview }: View): { text: Text; card: CardDraft } {
  const { employee: name, status, note } = claim;
  const values = { ...mention(claim), name, status };
  return {
    text: preview ? sentences([...warningsOf(claim), messages.propose(values)]) : messages.decided(values),
    card: {
      title: preview ? messages.propose(values) : claimMessages.claim(),
      subtitle: name,
      blocks: [
        ...claimBlocks(claim, preview),
        ...(note ? [{ type: 'note' as const, text: messages.comment({ note }) }] : []),
      ],
    },
  };
}

const decideClaim = defineTool({
  name: TOOLS.decide,
  title: messages.decideClaim(),
  description:
    "Approves or rejects someone else's expense claim. A large or exceptional one goes on to finance after its manager approves.",
  permission: DECIDERS,
  effect: 'change',
  ...decideClaimExamples,
  input: z.object(decisionInput),
  output,
  present,
});

const returnClaim = defineTool({
  name: TOOLS.return,
  title: messages.returnClaim(),
  description: "Sends someone else's expense claim back to them to be corrected, with what to change.",
  permission: DECIDERS,
  effect: 'change',
  atriumOnly: true,
  ...returnClaimExamples,
  input: z.object({
    id: decisionInput.id,
    revision: decisionInput.revision,
    note: field.longText(messages.whatToChange(), 'For its owner'),
  }),
  output,
  present,
});

@Injectable()
export class DecideClaim {
  constructor(
    private readonly access: ClaimAccess,
    private readonly notices: ClaimNotices,
    private readonly directory: Directory,
  ) {}

  @Tool(decideClaim)
  decide({ decision, ...input }: InputOf<typeof decideClaim>, context: Context): Promise<Decided> {
    return this.settle(context, decision, input);
  }

  @Tool(returnClaim)
  sendBack(input: InputOf<typeof returnClaim>, context: Context): Promise<Decided> {
    return this.settle(context, 'return', input);
  }

  private async settle(
    context: Context,
    decision: 'approve' | 'reject' | 'return',
    { id, revision, note }: { id: string; revision?: string; note?: string },
  ): Promise<Decided> {
    const before = await lockClaim(context.db, id);
    const viewer = await this.access.viewerOf(context, before);
    if (viewer === 'owner') throw refuse.ownRequest();
    requireMove(before, decision);
    if (viewer === 'approver' && before.status !== 'submitted') throw refuse.withFinance();
    requireRevision(revision, String(before.revision));

    const move =
      decision === 'approve' && viewer === 'approver' && before.needsFinance ? 'escalate' : decision;
    if (move === 'approve' && before.homeAmount === null) {
      throw policyRefusals.noRate(
        { flag: 'no_rate', currency: before.currency, home: before.homeCurrency },
        { alternatives: [addRateButton(toResult(before))] },
      );
    }
    const claim = await moveClaim(context, before, move, { note });
    await this.notices.decided(context, claim, note);
    const owner = await this.directory.get(context.db, claim.employeeId);
    return { ...toResult(claim), employee: owner?.name ?? '', note: note ?? null };
  }
}
