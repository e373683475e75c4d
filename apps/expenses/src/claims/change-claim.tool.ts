import { defineTool, field, type InputOf, type OutputOf, Refusal, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { categories } from './categories.js';
import { presentFiled } from './claim-card.js';
import { lockOwnClaim, requireMove } from './claim-store.js';
import { claimSchema, termsOf, toResult } from './claim.js';
import { Filing, lockFiling } from './filing.js';
import { messages } from './messages.js';
import { TOOLS } from './tool-names.js';
import { changeClaimPhrases } from './change-claim.phrases.js';

const changeClaim = defineTool({
  name: TOOLS.change,
  title: messages.changeClaim(),
  description:
    "Corrects one of the caller's claims that is waiting or was returned, or adds its receipt, and sends it for approval again. Give only what changes.",
  permission: 'signed-in',
  effect: 'change',
  examples: {
    en: [
      'Change my expense claim',
      'Correct the amount on my claim to 54 PLN',
      'I entered the wrong date on an expense',
      'Edit the claim that I already submitted',
      'Add this receipt to my existing claim',
      'Resubmit my returned expense',
      'Fix the claim that my manager sent back',
      'Update the category of my last claim',
      'There is a mistake in my reimbursement request',
    ],
    zh: [
      '修改我的报销单',
      '把报销金额改成54元',
      '报销单的日期填错了',
      '我要更正已经提交的报销',
      '给之前的报销单补一张发票',
      '重新提交被退回的报销',
      '经理退回的报销单我改一下',
      '更改上一笔报销的类别',
    ],
    pl: [
      'Zmień mój wniosek o zwrot',
      'Popraw kwotę w moim rozliczeniu na 54 zł',
      'Wpisałem złą datę wydatku',
      'Edytuj złożony już wniosek o zwrot kosztów',
      'Dołącz ten rachunek do istniejącego wniosku',
      'Wyślij ponownie odesłane rozliczenie',
      'Chcę poprawić wydatek cofnięty przez kierownika',
      'W moim rozliczeniu jest błąd',
    ],
  },
  phrases: changeClaimPhrases,
  input: z.object({
    id: field.record(messages.claim(), `Its id, from ${TOOLS.list}`, { listedBy: TOOLS.list }),
    amount: field.amount(messages.amount(), 'The new amount').optional(),
    currency: field.currency(messages.currency(), 'The new currency').optional(),
    date: field.date(messages.date(), 'The new day of the expense', { direction: 'past' }).optional(),
    category: field
      .choice(messages.category(), 'The new category', { choices: categories.choices })
      .optional(),
    description: field.text(messages.description(), 'The new description').optional(),
    merchant: field.text(messages.merchant(), 'Who was paid').optional(),
    project: field.text(messages.project(), 'The project to charge').optional(),
    receipt: field.file(messages.receipt(), 'The id of an attached file').optional(),
  }),
  output: claimSchema,
  terms: termsOf,
  present: (claim, { preview }) =>
    presentFiled(claim, preview, { title: messages.changeClaim(), question: messages.proposeChange }),
});

@Injectable()
export class ChangeClaim {
  constructor(private readonly filing: Filing) {}

  @Tool(changeClaim)
  async change(
    { id, ...changes }: InputOf<typeof changeClaim>,
    context: Context,
  ): Promise<OutputOf<typeof changeClaim>> {
    await lockFiling(context);
    const claim = await lockOwnClaim(context, id);
    requireMove(claim, 'change');
    const { amount, currency, date, category } = changes;
    if (claim.kind !== 'expense' && (amount ?? currency ?? date ?? category))
      throw new Refusal({
        code: 'calculated_claim',
        reason: messages.calculated(),
        nextStep: messages.claimAnew(),
      });
    return toResult(await this.filing.refile(context, claim, changes));
  }
}
