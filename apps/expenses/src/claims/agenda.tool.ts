import { defineAgenda } from '@atrium/mcp-kit';
import { openButton, ownerButtons } from './claim-card.js';
import { mention, toResult } from './claim.js';
import { CHANGEABLE } from './hold.js';
import { messages } from './messages.js';

/** In every other status a claim waits for an approver or for finance, and so does one that finance holds. */
export const claimsAgenda = defineAgenda({
  name: 'expenses_list_claims_agenda',
  async load({ db, employeeId }) {
    const rows = await db.claim.findMany({
      where: { employeeId, status: 'returned', ...CHANGEABLE },
      include: { steps: { where: { status: 'returned', cause: null }, orderBy: { id: 'desc' }, take: 1 } },
    });
    return rows.map(({ steps: [step], ...row }) => {
      const claim = toResult(row);
      const brief = messages.inBrief({ ...mention(claim), description: claim.description });
      return {
        id: claim.id,
        title: messages.returnedClaim(),
        summary: step?.note ? messages.withNote({ claim: brief, note: step.note }) : brief,
        needs: 'action',
        at: row.statusChangedAt,
        buttons: [...ownerButtons(claim), openButton(claim)],
      };
    });
  },
});
