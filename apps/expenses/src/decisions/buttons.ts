import { button, decisionButtons, type FollowUpDraft } from '@atrium/mcp-kit';
import type { ClaimResult } from '../claims/claim.js';
import { allows } from '../claims/lifecycle.js';
import { TOOLS } from '../claims/tool-names.js';
import { messages as rateMessages } from '../rates/messages.js';
import { messages } from './messages.js';

export function addRateButton({
  currency,
  homeCurrency,
  date,
}: Pick<ClaimResult, 'currency' | 'homeCurrency' | 'date'>): FollowUpDraft {
  return button(rateMessages.addPair({ from: currency, to: homeCurrency }), TOOLS.saveRate, {
    base: currency,
    quote: homeCurrency,
    date,
  });
}

export function deciderButtons(claim: ClaimResult, decider: 'finance' | 'approver'): FollowUpDraft[] {
  const { id, revision, status, homeAmount } = claim;
  if (!allows(status, 'return') || (decider === 'approver' && status !== 'submitted')) return [];
  return [
    ...(allows(status, 'approve') ? decisionButtons(TOOLS.decide, claim) : []),
    button(messages.return(), TOOLS.return, { id, revision }),
    ...(decider === 'finance' && homeAmount === null ? [addRateButton(claim)] : []),
  ];
}
