import { z } from 'zod';
import { claimBlocks } from '../claims/claim-card.js';
import { claimRequests, moveClaim } from '../claims/claim-store.js';
import { claimSchema, mention, toResult } from '../claims/claim.js';
import { claimFields } from '../claims/fields.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { ClaimNotices } from '../decisions/claim-notices.js';
import { messages } from './messages.js';
import { withdrawClaimExamples } from './withdraw-claim.examples.js';

export const withdrawClaim = claimRequests.move('withdraw', {
  name: TOOLS.withdraw,
  title: messages.withdrawClaim(),
  description: "Withdraws one of the caller's expense claims, until it is being paid.",
  permission: 'signed-in',
  ...withdrawClaimExamples,
  input: z.object({ id: claimFields.id }),
  output: claimSchema,
  terms: ({ amount, currency, date, description }) => ({ amount, currency, date, description }),
  present: (claim, { preview }) => ({
    text: (preview ? messages.proposeWithdrawal : messages.isWithdrawn)(mention(claim)),
    card: {
      title: preview ? messages.withdrawClaim() : claimMessages.claim(),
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
