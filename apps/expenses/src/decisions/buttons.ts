import { button, compact, decisionButtons, type FollowUpDraft } from '@atrium/mcp-kit';
import { addRateButton } from '../claims/claim-card.js';
import type { ClaimResult } from '../claims/claim.js';
import { allows } from '../claims/lifecycle.js';
import { TOOLS } from '../claims/tool-names.js';
import { messages } from './messages.js';

export function deciderButtons(claim: ClaimResult, decider: 'finance' | 'approver'): FollowUpDraft[] {
  const { id, revision, status, homeAmount } = claim;
  if (!allows(status, 'return') || (decider === 'approver' && status !== 'submitted')) return [];
  return compact([
    ...(allows(status, 'approve') ? decisionButtons(TOOLS.decide, claim) : []),
    button(messages.return(), TOOLS.return, { id, revision }),
    decider === 'finance' && homeAmount === null && addRateButton(claim),
  ]);
}
