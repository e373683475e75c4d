import type { Column } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { amountOf, type ClaimResult } from './claim.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';

/** What the tables of claims share. */
export const claimColumns = {
  person: { label: messages.person(), cell: (claim) => claim.employee, person: (claim) => claim.employee },
  date: { label: messages.date(), cell: (claim) => format.date(claim.date) },
  description: { label: messages.description(), cell: (claim) => claim.description },
  amount: { label: messages.amount(), cell: amountOf, numeric: true },
  status: {
    label: messages.status(),
    cell: (claim) => statuses.labelOf(claim.status),
    status: (claim) => claim.status,
  },
} satisfies Record<string, Column<ClaimResult & { employee?: string }>>;
