import { hasRole, type Locale } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import { compact, defineInbox, type Text, type WaitingRequest } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { categories } from '../claims/categories.js';
import { calculationOf, flagNames, openButton } from '../claims/claim-card.js';
import { claimRequests } from '../claims/claim-store.js';
import { type ClaimResult, mention, ownerNames, toResult } from '../claims/claim.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { messages } from './messages.js';

function summaryOf(claim: ClaimResult, locale: Locale): string {
  const { amount, date } = mention(claim);
  const parts: (Text | null)[] = [
    amount,
    calculationOf(claim),
    date,
    categories.labelOf(claim.category),
    claim.description,
    claim.receipt && messages.withReceipt(),
    ...flagNames(claim.flags),
    claim.justification,
  ];
  return parts.flatMap((part) => (typeof part === 'function' ? part(locale) : (part ?? []))).join(' · ');
}

function outlineOf(claim: ClaimResult): WaitingRequest['outline'] {
  const { description, category, flags, receipt, justification, rate, homeAmount, homeCurrency } = claim;
  const calculation = calculationOf(claim);
  return {
    what: description,
    when: format.date(claim.date),
    size: format.money(claim.amount, claim.currency),
    facts: compact([
      flags.length > 0 && {
        label: messages.warning(),
        value: format.list(flagNames(flags)),
        tone: 'warning',
      },
      { label: claimMessages.category(), value: categories.labelOf(category) },
      calculation && { label: claimMessages.calculation(), value: calculation },
      rate && homeAmount && { label: messages.converted(), value: format.money(homeAmount, homeCurrency) },
      receipt
        ? { label: claimMessages.receipt(), value: receipt, opens: openButton(claim) }
        : !calculation && { label: claimMessages.receipt(), value: messages.noReceipt() },
      justification && { label: claimMessages.justification(), value: justification },
    ]),
  };
}

export const listApprovals = defineInbox({
  name: 'expenses_list_approvals',
  inject: { directory: Directory },
  sources: [
    {
      kind: claimRequests,
      async waiting(query, { db, caller }, { directory }) {
        const submitted = { status: 'submitted', employeeId: { in: query.requesterIds } };
        const escalated = { status: 'escalated', employeeId: { not: caller.employeeId ?? undefined } };
        const where = { OR: hasRole(caller, 'finance') ? [submitted, escalated] : [submitted] };
        const rows = await db.claim.findMany(query.page('statusChangedAt', where));
        const nameOf = await ownerNames(db, directory, rows);
        return rows.map((claim) => ({
          id: claim.id,
          revision: claim.revision,
          requester: { id: claim.employeeId, name: nameOf(claim) },
          title: claimMessages.claim(),
          summary: summaryOf(toResult(claim), caller.locale),
          outline: outlineOf(toResult(claim)),
          returnWith: TOOLS.return,
          since: claim.statusChangedAt,
        }));
      },
    },
  ],
});
