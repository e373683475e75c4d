import { field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { ClaimNotices } from '../decisions/claim-notices.js';
import { claimBlocks } from './claim-card.js';
import { claims, moveClaim } from './claim-store.js';
import { claimSchema, mention, toResult } from './claim.js';
import { messages } from './messages.js';
import { TOOLS } from './tool-names.js';
import { withdrawClaimExamples } from './withdraw-claim.examples.js';

export const withdrawClaim = claims.move('withdraw', {
  name: TOOLS.withdraw,
  title: messages.withdrawClaim(),
  description: "Withdraws one of the caller's expense claims, until it is being paid.",
  permission: 'signed-in',
  ...withdrawClaimExamples,
  input: z.object({
    id: field.record(messages.claim(), `Its id, from ${TOOLS.list}`, { listedBy: TOOLS.list }),
  }),
  output: claimSchema,
  terms: ({ amount, currency, date, description }) => ({ amount, currency, date, description }),
  present: (claim, { preview }) => ({
    text: (preview ? messages.proposeWithdrawal : messages.isWithdrawn)(mention(claim)),
    card: {
      title: preview ? messages.withdrawClaim() : messages.claim(),
      blocks: claimBlocks(claim, preview),
    },
  }),
  inject: { notices: ClaimNotices },
  async run(_input, context, { request: before, notices }) {
    const claim = await moveClaim(context, before, 'withdraw');
    await notices.withdrawn(context, before);
    const result = toResult(claim);
    const { kind, amount, currency, date, category, description, merchant, project, justification } = result;
    if (kind === 'expense') {
      const again = { amount, currency, date, category, description, merchant, project, justification };
      context.undoWith(justification ? TOOLS.requestException : TOOLS.submit, {
        ...again,
        receipt: claim.receiptId,
      });
    }
    return result;
  },
});
