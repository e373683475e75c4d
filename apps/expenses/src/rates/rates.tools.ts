import {
  type BlockDraft,
  button,
  defineTool,
  field,
  type InputOf,
  note,
  type OutputOf,
  pagingOutput,
  requireVersion,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Decimal } from '@atrium/money';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { VOID } from '../claims/lifecycle.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context, Db } from '../db.js';
import { addRateButton } from '../decisions/buttons.js';
import { messages as policyMessages } from '../policy/messages.js';
import { messages } from './messages.js';
import { RateBook } from './rate-book.js';
import { inWords, lockRate, rateSchema, refuseImpossibleRate } from './rate.js';
import { listRatesExamples, saveRateExamples } from './rates.examples.js';

const lackingSchema = z.object({
  currency: z.string(),
  homeCurrency: z.string(),
  date: z.string(),
  count: z.number(),
});

const listRates = defineTool({
  name: 'expenses_list_rates',
  title: messages.rates(),
  description: 'Published exchange rates, and the pairs of currencies for which claims lack one.',
  permission: ['finance'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 60 },
  ...listRatesExamples,
  input: z.object({
    date: field.date(claimMessages.date(), 'Only this day', { direction: 'past' }).optional(),
    ...tableInput(['date', 'base', 'quote'], '-date'),
  }),
  output: z.object({
    rates: z.array(rateSchema),
    count: z.number(),
    lacking: z.array(lackingSchema),
    ...pagingOutput,
  }),
  present: ({ rates, count, lacking }) => ({
    text: messages.rateCount({ count }),
    card: {
      title: messages.rates(),
      blocks: [
        ...lacking.map((pair): BlockDraft =>
          note(
            messages.lacking({
              count: pair.count,
              from: pair.currency,
              to: pair.homeCurrency,
              date: format.date(pair.date),
            }),
            'warning',
          ),
        ),
        {
          type: 'table',
          columns: [
            { label: claimMessages.date(), sort: 'date' },
            { label: messages.base(), sort: 'base' },
            { label: messages.quote(), sort: 'quote' },
            { label: claimMessages.rate(), numeric: true },
          ],
          rows: rates.map((each) => ({
            cells: [format.date(each.date), each.base, each.quote, format.money(each.rate, each.quote)],
            // A rate is a single value, so that value serves as its version.
            followUps: [
              button(policyMessages.edit(), TOOLS.saveRate, { ...each, version: each.rate }),
              button(policyMessages.remove(), TOOLS.removeRate, {
                base: each.base,
                quote: each.quote,
                date: each.date,
                version: each.rate,
              }),
            ],
          })),
        },
      ],
      followUps: [button(messages.addRate(), TOOLS.saveRate), ...lacking.map(addRateButton)],
    },
  }),
});

const saveRate = defineTool({
  name: TOOLS.saveRate,
  title: messages.saveRate(),
  description:
    "Adds or corrects one day's exchange rate, and converts the unpaid claims that rest on it again.",
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  ...saveRateExamples,
  input: z.object({
    base: field.currency(messages.base(), 'The currency of which one unit is priced'),
    quote: field.currency(messages.quote(), 'The currency of the price'),
    rate: field.custom('quantity', z.string().regex(/^\d{1,12}(\.\d{1,12})?$/))(
      claimMessages.rate(),
      'The price',
    ),
    date: field.date(claimMessages.date(), 'The day on which it was published', { direction: 'past' }),
    version: field.version(),
  }),
  output: rateSchema.extend({ replaces: z.string().nullable(), converted: z.number() }),
  present: (saved, { preview }) => ({
    text: messages.saved({ preview, rate: inWords(saved) }),
    card: {
      title: messages.saveRate(),
      blocks: [
        {
          type: 'facts',
          items: [
            { label: claimMessages.rate(), value: inWords(saved) },
            ...(saved.replaces
              ? [{ label: messages.replaces(), value: format.money(saved.replaces, saved.quote) }]
              : []),
            { label: messages.converted(), value: format.number(saved.converted) },
          ],
        },
      ],
    },
  }),
});

function lackingRates(db: Db): Promise<z.infer<typeof lackingSchema>[]> {
  return db.$queryRaw`
    SELECT currency, home_currency AS "homeCurrency", to_char(min(spent_on), 'YYYY-MM-DD') AS date, count(*)::int
    FROM claims WHERE home_amount IS NULL AND status <> ALL(${VOID}) GROUP BY 1, 2 ORDER BY 1, 2`;
}

@Injectable()
export class Rates {
  constructor(private readonly book: RateBook) {}

  @Tool(listRates)
  async list(input: InputOf<typeof listRates>, { db }: Context): Promise<OutputOf<typeof listRates>> {
    const window = tableWindow(input);
    const code = { contains: window.contains?.toUpperCase() };
    const where = {
      date: input.date && toDateColumn(input.date),
      OR: window.contains ? [{ base: code }, { quote: code }] : undefined,
    };
    const found = await db.rate.findMany({
      where,
      orderBy: [{ [window.sortBy]: window.direction }, { date: 'desc' }, { base: 'asc' }, { quote: 'asc' }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    return {
      rates: rows.map((each) => ({
        ...each,
        date: fromDateColumn(each.date).toString(),
        rate: each.rate.toFixed(),
      })),
      count: await db.rate.count({ where }),
      lacking: await lackingRates(db),
      nextCursor,
    };
  }

  @Tool(saveRate)
  async save(
    { version, ...rate }: InputOf<typeof saveRate>,
    context: Context,
  ): Promise<OutputOf<typeof saveRate>> {
    refuseImpossibleRate(rate);
    const { rate: price, ...key } = rate;
    const replaces = await lockRate(context.db, key);
    if (replaces) requireVersion(version, replaces);
    if (replaces) context.undoWith(TOOLS.saveRate, { ...key, rate: replaces });
    else context.undoWith(TOOLS.removeRate, key);
    const change = { ...key, rate: new Decimal(price).toFixed(), before: replaces };
    return { ...rate, replaces, converted: await this.book.write(context, [change]) };
  }
}
