import { defineTool, field, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { ClaimNotices } from '../decisions/claim-notices.js';
import { claimBlocks } from './claim-card.js';
import { lockOwnClaim, moveClaim } from './claim-store.js';
import { claimSchema, mention, toResult } from './claim.js';
import { messages } from './messages.js';
import { TOOLS } from './tool-names.js';
import { withdrawClaimPhrases } from './withdraw-claim.phrases.js';

const withdrawClaim = defineTool({
  name: TOOLS.withdraw,
  title: messages.withdrawClaim(),
  description: "Withdraws one of the caller's expense claims, until it is being paid.",
  permission: 'signed-in',
  effect: 'change',
  examples: {
    en: [
      'Withdraw my expense claim',
      'Cancel the claim I just submitted',
      'Delete my last expense',
      'I claimed that twice, remove one',
      'Take back my reimbursement request',
      'I no longer need that expense paid back',
      'Cancel my mileage claim',
      'Retract the expense that I filed by mistake',
    ],
    zh: [
      '撤回我的报销单',
      '取消刚才提交的报销',
      '删除我上一笔报销',
      '报销重复了，撤销一张',
      '这笔费用我不报了',
      '把报销申请撤回来',
      '作废那张误提交的报销单',
      '取消我的里程补贴申请',
    ],
    pl: [
      'Wycofaj mój wniosek o zwrot',
      'Anuluj rozliczenie, które właśnie złożyłem',
      'Usuń mój ostatni wydatek',
      'Zgłosiłam ten wydatek dwa razy, usuń jeden',
      'Rezygnuję ze zwrotu kosztów',
      'Cofnij wniosek o zwrot wydatku',
      'Skasuj wydatek dodany przez pomyłkę',
      'Anuluj moją kilometrówkę',
    ],
  },
  phrases: withdrawClaimPhrases,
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
});

@Injectable()
export class WithdrawClaim {
  constructor(private readonly notices: ClaimNotices) {}

  @Tool(withdrawClaim)
  async withdraw(
    { id }: InputOf<typeof withdrawClaim>,
    context: Context,
  ): Promise<OutputOf<typeof withdrawClaim>> {
    const before = await lockOwnClaim(context, id);
    const claim = await moveClaim(context, before, 'withdraw');
    await this.notices.withdrawn(context, before);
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
  }
}
