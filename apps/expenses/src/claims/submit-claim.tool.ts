import { Directory } from '@atrium/directory';
import {
  type BlockDraft,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  type Text,
  Tool,
} from '@atrium/mcp-kit';
import { format, joinSentences, type Message } from '@atrium/messages';
import { toDateColumn, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { exchangeOn } from '../rates/rates.js';
import { categories } from './categories.js';
import { amountOf, type ClaimResult, claimSchema, toResult } from './claim.js';
import { messages } from './messages.js';
import { OLDEST_DAYS, RECEIPT_THRESHOLD, refuseUnclaimable, valueOf } from './policy.js';
import { statuses } from './statuses.js';

function facts(claim: ClaimResult, preview: boolean): BlockDraft {
  const { currency, homeAmount, homeCurrency, rate, rateDate } = claim;
  const items: { label: Text; value: Text }[] = [
    { label: messages.amount(), value: format.money(claim.amount, currency) },
    { label: messages.date(), value: format.date(claim.date) },
    { label: messages.category(), value: categories.labelOf(claim.category) },
    { label: messages.description(), value: claim.description },
  ];
  if (homeAmount && rate && rateDate) {
    const quoted = { currency, rate: format.money(rate, homeCurrency), date: format.date(rateDate) };
    items.push(
      { label: messages.homeAmount(), value: format.money(homeAmount, homeCurrency) },
      { label: messages.rate(), value: messages.rateOn(quoted) },
    );
  }
  if (!preview) items.push({ label: messages.status(), value: statuses.labelOf(claim.status) });
  return { type: 'facts', items };
}

function warnings({ currency, homeAmount, homeCurrency, needsReceipt }: ClaimResult): Message[] {
  if (homeAmount === null) return [messages.noRateNote({ currency, home: homeCurrency })];
  return needsReceipt
    ? [messages.receiptNote({ threshold: format.money(RECEIPT_THRESHOLD, homeCurrency) })]
    : [];
}

const submitClaim = defineTool({
  name: 'expenses_submit_claim',
  title: messages.submitClaim(),
  description: `Submits a claim for one expense that the caller paid in the last ${OLDEST_DAYS} days. Give the amount in the currency in which it was paid; the server converts it.`,
  permission: 'signed-in',
  effect: 'add',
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
  input: z.object({
    amount: field.amount(messages.amount(), 'A decimal string, such as 42.50'),
    currency: field.currency(messages.currency(), 'Its ISO 4217 code'),
    date: field.date(messages.date(), 'The day of the expense, YYYY-MM-DD', { direction: 'past' }),
    category: field.choice(messages.category(), 'The kind of expense; a taxi is travel', {
      choices: categories.choices,
      fallback: 'other',
    }),
    description: field.summary(messages.description(), "What it was for, in the caller's words"),
  }),
  output: claimSchema,
  resolved: ({ category }) => ({ category }),
  present(claim, { preview }) {
    const values = { amount: amountOf(claim), date: format.date(claim.date) };
    const notes = warnings(claim);
    const sentences = preview ? [...notes, messages.propose(values)] : [messages.done(values), ...notes];
    return {
      text: (locale) =>
        joinSentences(
          sentences.map((sentence) => sentence(locale)),
          locale,
        ),
      card: {
        title: preview ? messages.submitClaim() : messages.submittedTitle(),
        blocks: [
          facts(claim, preview),
          ...notes.map((text): BlockDraft => ({ type: 'note', text, tone: 'warning' })),
        ],
      },
    };
  },
});

@Injectable()
export class SubmitClaim {
  constructor(private readonly directory: Directory) {}

  @Tool(submitClaim)
  async submit(input: InputOf<typeof submitClaim>, context: Context): Promise<OutputOf<typeof submitClaim>> {
    const { db, now } = context;
    const { id: employeeId, office } = await this.directory.caller(context);
    refuseUnclaimable(input, now.toPlainDate());
    const { date, ...expense } = input;
    const exchange = await exchangeOn(db, input.currency, office.currency, date);
    const step = { status: 'submitted', actorId: employeeId, at: toTimeColumn(now) };
    const claim = await db.claim.create({
      data: {
        ...expense,
        ...valueOf(input, office.currency, exchange),
        category: categories.read(input.category),
        employeeId,
        officeCode: office.code,
        spentOn: toDateColumn(date),
        status: step.status,
        submittedAt: step.at,
        steps: { create: step },
      },
    });
    return toResult(claim);
  }
}
