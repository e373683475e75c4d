import { defineTool, field, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { messages as policyMessages } from '../policy/messages.js';
import { categories } from './categories.js';
import { presentFiled } from './claim-card.js';
import { claimSchema, termsOf, toResult } from './claim.js';
import { Filing } from './filing.js';
import { messages } from './messages.js';
import { TOOLS } from './tool-names.js';
import { submitClaimPhrases } from './submit-claim.phrases.js';

const input = z.object({
  amount: field.amount(messages.amount(), 'A decimal string, such as 42.50'),
  currency: field.currency(messages.currencyOrOffice(), "ISO 4217; by default the office's").optional(),
  date: field.date(messages.date(), 'The day of the expense, YYYY-MM-DD', { direction: 'past' }),
  category: field.choice(messages.category(), 'The kind of expense; a taxi is travel', {
    choices: categories.choices,
    fallback: 'other',
  }),
  description: field.summary(messages.description(), "What it was for, in the caller's words"),
  merchant: field.text(messages.merchant(), 'Who was paid').optional(),
  project: field.text(messages.project(), 'The project to charge').optional(),
  receipt: field
    .file(messages.receipt(), 'The id of an attached file', { readBy: TOOLS.readReceipt })
    .optional(),
});

const submitClaim = defineTool({
  name: TOOLS.submit,
  title: messages.submitClaim(),
  description:
    'Submits a claim for one expense that the caller paid. Give the amount in the currency in which it was paid; the server converts it and checks the policy.',
  permission: 'signed-in',
  effect: 'add',
  featured: true,
  examples: {
    en: [
      'Expense 35 EUR for a train ticket yesterday',
      'Submit an expense claim for a $60 client dinner on Monday',
      'I paid 180 PLN for a hotel last Thursday, please reimburse me',
      'Claim £12.40 for parking today',
      'I need to file an expense',
      'Log a 25 dollar lunch from Friday as an expense',
      'Add a new expense: keyboard, 149 zł, 3 March',
      'Can I get reimbursed for a 90 euro flight?',
      'I spent 48 yuan on a cab this morning',
      'Put in a reimbursement request for my training course',
      'Get my money back for the coffee I bought for a customer',
      'Record a business cost of 19.99 USD for software',
      "I'd like to claim back a taxi fare",
    ],
    zh: [
      '报销昨天的午餐费58元',
      '我要报销周一请客户吃饭的180块',
      '上周四住酒店花了450元，帮我报销',
      '提交一笔今天的停车费，20元',
      '我想申请报销',
      '帮我填一张报销单，高铁票553元',
      '新增一笔费用：键盘，199元，3月3日',
      '机票花了90欧元，帮我报一下',
      '今天早上坐出租车花了48块',
      '把培训费报了',
      '我垫付了19.99美元的软件订阅费',
      '登记一下前天的快递费',
    ],
    pl: [
      'Rozlicz 45 zł za taksówkę wczoraj',
      'Złóż wniosek o zwrot 160 zł za kolację z klientem w poniedziałek',
      'Zapłaciłem 180 PLN za hotel w zeszły czwartek, proszę o zwrot',
      'Zgłoś wydatek 12,40 zł za parking dzisiaj',
      'Chcę rozliczyć wydatek',
      'Dodaj nowy wydatek: klawiatura, 149 zł, 3 marca',
      'Poproszę o zwrot kosztów biletu lotniczego, 90 euro',
      'Wydałam dziś rano 48 zł na pociąg',
      'Wrzuć w koszty piątkowy lunch za 38 złotych',
      'Potrzebuję zwrotu pieniędzy za szkolenie',
      'Mam paragon za paliwo do rozliczenia',
      'Zapisz koszt służbowy 19,99 USD za licencję',
    ],
  },
  phrases: submitClaimPhrases,
  input,
  output: claimSchema,
  resolved: ({ category, currency }) => ({ category, currency }),
  terms: termsOf,
  present: (claim, { preview }) => presentFiled(claim, preview),
});

/** A refusal by the policy offers it. */
const requestException = defineTool({
  name: TOOLS.requestException,
  title: policyMessages.askForException(),
  description:
    'Submits a claim that the policy refused, as an exception. Only with a reason that the user gave: ask for one. Finance decides it after the manager.',
  permission: 'signed-in',
  effect: 'add',
  atriumOnly: true,
  input: input.extend({
    justification: field.longText(
      messages.justification(),
      "Why the rule cannot be met, in the user's words",
    ),
  }),
  output: claimSchema,
  resolved: ({ category, currency }) => ({ category, currency }),
  terms: termsOf,
  present: (claim, { preview }) => presentFiled(claim, preview),
});

@Injectable()
export class SubmitClaim {
  constructor(private readonly filing: Filing) {}

  @Tool(submitClaim)
  async submit(
    expense: InputOf<typeof submitClaim>,
    context: Context,
  ): Promise<OutputOf<typeof submitClaim>> {
    return toResult(await this.filing.file(context, expense));
  }

  @Tool(requestException)
  submitAsException(
    expense: InputOf<typeof requestException>,
    context: Context,
  ): Promise<OutputOf<typeof requestException>> {
    return this.submit(expense, context);
  }
}
