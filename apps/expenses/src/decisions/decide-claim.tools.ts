import { Directory } from '@atrium/directory';
import { compact, decisionInput, field, note, type Presentation, type View } from '@atrium/mcp-kit';
import { sentences } from '@atrium/messages';
import { z } from 'zod';
import { addRateButton, claimBlocks, warningsOf } from '../claims/claim-card.js';
import { claimRequests, moveClaim } from '../claims/claim-store.js';
import { claimSchema, mention, toResult } from '../claims/claim.js';
import type { Move } from '../claims/lifecycle.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import type { Claim } from '../generated/prisma/client.js';
import { ClaimNotices } from './claim-notices.js';
import { decideClaimExamples, returnClaimExamples } from './decide-claim.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const output = claimSchema.extend({ employee: z.string(), note: z.string().nullable() });
type Decided = z.infer<typeof output>;

function present(claim: Decided, { preview }: View): Presentation {
  const values = {
    ...mention(claim),
    name: claim.employee,
    status: claim.status,
    description: claim.description,
  };
  const comment = claim.note && note(messages.comment({ note: claim.note }));
  return {
    text: preview ? sentences(...warningsOf(claim), messages.propose(values)) : messages.decided(values),
    card: {
      title: preview ? messages.propose(values) : claimMessages.claim(),
      subtitle: claim.employee,
      blocks: compact([...claimBlocks(claim, preview), comment]),
    },
  };
}

const inject = { notices: ClaimNotices, directory: Directory };

async function storeDecision(
  context: Context,
  { request, notices, directory }: { request: Claim; notices: ClaimNotices; directory: Directory },
  move: Move,
  comment: string | undefined,
): Promise<Decided> {
  const claim = await moveClaim(context, request, move, { note: comment });
  await notices.decided(context, claim, comment);
  const owner = await directory.get(context.db, claim.employeeId);
  return { ...toResult(claim), employee: owner?.name ?? '', note: comment ?? null };
}

export const decideClaim = claimRequests.decide({
  title: messages.decideClaim(),
  description:
    "Approves or rejects someone else's expense claim. A large or exceptional one goes on to finance after its manager approves.",
  ...decideClaimExamples,
  output,
  present,
  inject,
  run(input, context, given) {
    const { request: claim, party } = given;
    const move =
      input.decision === 'approve' && party === 'approver' && claim.needsFinance
        ? 'escalate'
        : input.decision;
    if (move === 'approve' && claim.homeAmount === null) {
      throw refuse.noRate(
        { flag: 'no_rate', currency: claim.currency, home: claim.homeCurrency },
        { alternatives: [addRateButton(toResult(claim))] },
      );
    }
    return storeDecision(context, given, move, input.note);
  },
});

export const returnClaim = claimRequests.move('return', {
  name: TOOLS.return,
  title: messages.returnClaim(),
  description: "Sends someone else's expense claim back to them to be corrected, with what to change.",
  permission: claimRequests.deciders,
  atriumOnly: true,
  ...returnClaimExamples,
  input: z.object({
    id: decisionInput.id,
    revision: decisionInput.revision,
    note: field.longText(messages.whatToChange(), 'For its owner'),
  }),
  output,
  present,
  inject,
  run: (input, context, given) => storeDecision(context, given, 'return', input.note),
});
