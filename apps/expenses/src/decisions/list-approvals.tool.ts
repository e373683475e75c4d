import { Directory } from '@atrium/directory';
import { defineInbox, type Text } from '@atrium/mcp-kit';
import { hasRole, type Locale } from '@atrium/contracts';
import { categories } from '../claims/categories.js';
import { calculationOf } from '../claims/claim-card.js';
import { type ClaimResult, mention, toResult } from '../claims/claim.js';
import { messages as claimMessages } from '../claims/messages.js';
import { messages as policyMessages } from '../policy/messages.js';
import { messages } from './messages.js';

import { claims } from '../claims/claim-store.js';

function summaryOf(claim: ClaimResult, locale: Locale): string {
  const { amount, date } = mention(claim);
  const parts: (Text | null)[] = [
    amount,
    calculationOf(claim),
    date,
    categories.labelOf(claim.category),
    claim.description,
    claim.receipt && messages.withReceipt(),
    ...claim.flags.map((flag) => policyMessages.flagName({ flag })),
    claim.justification,
  ];
  return parts.flatMap((part) => (typeof part === 'function' ? part(locale) : (part ?? []))).join(' · ');
}

export const listApprovals = defineInbox({
  name: 'expenses_list_approvals',
  inject: { directory: Directory },
  sources: [
    {
      kind: claims,
      async waiting({ requesterIds, page }, { db, caller }, { directory }) {
        const submitted = { status: 'submitted', employeeId: { in: requesterIds } };
        const escalated = { status: 'escalated', employeeId: { not: caller.employeeId ?? undefined } };
        const where = { OR: hasRole(caller, 'finance') ? [submitted, escalated] : [submitted] };
        const rows = await db.claim.findMany(page('statusChangedAt', where));
        const names = await directory.names(
          db,
          rows.map(({ employeeId }) => employeeId),
        );
        return rows.map((claim) => ({
          id: claim.id,
          revision: claim.revision,
          requester: { id: claim.employeeId, name: names.get(claim.employeeId) ?? '' },
          title: claimMessages.claim(),
          summary: summaryOf(toResult(claim), caller.locale),
          since: claim.statusChangedAt,
        }));
      },
    },
  ],
});
