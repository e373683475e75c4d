import { defineRecords, defineTool, facts, field, note, requireVersion } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Decimal } from '@atrium/money';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { refuseUnknownCurrency } from '../claims/checks.js';
import { addRateButton } from '../claims/claim-card.js';
import { VOID } from '../claims/lifecycle.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context, Db } from '../db.js';
import { lockPricing } from '../pricing/lock.js';
import { messages } from './messages.js';
import { RateBook } from './rate-book.js';
import { listRatesExamples, removeRateExamples, saveRateExamples } from './rates.examples.js';
import { refuse } from './refusals.js';
import type { Rate, RateKey } from './store-rates.js';

const rateSchema = z.object({ base: z.string(), quote: z.string(), date: z.string(), rate: z.string() });
const lackingSchema = z.object({
  currency: z.string(),
  homeCurrency: z.string(),
  date: z.string(),
  count: z.number(),
});

const key = {
  base: field.currency(messages.base(), 'The currency of which one unit is priced'),
  quote: field.currency(messages.quote(), 'The currency of the price'),
  date: field.date(claimMessages.date(), 'The day on which it was published', { direction: 'past' }),
};
const fields = {
  rate: field.custom('quantity', z.string().regex(/^\d{1,12}(\.\d{1,12})?$/))(
    claimMessages.rate(),
    'The price',
  ),
};

const inWords = ({ base, quote, date, rate }: Rate): Message =>
  claimMessages.rateOn({ currency: base, rate: format.money(rate, quote), date: format.date(date) });

/** A rate is a single value, so that value serves as its version. */
async function lockRate({ base = '', quote = '', date = '' }: Partial<RateKey>, { db }: Context) {
  await lockPricing(db);
  const known = await db.rate.findUnique({
    where: { base_quote_date: { base, quote, date: toDateColumn(date) } },
  });
  return known && { base, quote, date, rate: known.rate.toFixed(), version: known.rate.toFixed() };
}

function lackingRates(db: Db): Promise<z.infer<typeof lackingSchema>[]> {
  return db.$queryRaw`
    SELECT currency, home_currency AS "homeCurrency", to_char(min(spent_on), 'YYYY-MM-DD') AS date, count(*)::int
    FROM claims WHERE home_amount IS NULL AND status <> ALL(${VOID}) GROUP BY 1, 2 ORDER BY 1, 2`;
}

const rates = defineRecords({
  tools: { list: 'expenses_list_rates', save: TOOLS.saveRate, remove: TOOLS.removeRate },
  permission: ['finance'],
  key,
  fields,
  find: lockRate,
  toArguments: ({ rate }) => ({ version: rate }),
  notFound: refuse.rateNotFound,
});

export const listRates = rates.list({
  title: messages.rates(),
  description: 'Published exchange rates, and the pairs of currencies for which claims lack one.',
  page: { group: 'admin', order: 60 },
  ...listRatesExamples,
  filters: { date: field.date(claimMessages.date(), 'Only this day', { direction: 'past' }).optional() },
  sort: { by: ['date', 'base', 'quote'], default: '-date' },
  output: { rates: z.array(rateSchema), count: z.number(), lacking: z.array(lackingSchema) },
  rows: 'rates',
  text: ({ count }) => messages.rateCount({ count }),
  blocks: (rows, { lacking }) => [
    ...lacking.map(({ count, currency: from, homeCurrency: to, date }) =>
      note(messages.lacking({ count, from, to, date: format.date(date) }), 'warning'),
    ),
    rows,
  ],
  columns: [
    { label: claimMessages.date(), cell: (row) => format.date(row.date), sort: 'date' },
    { label: messages.base(), cell: (row) => row.base, sort: 'base' },
    { label: messages.quote(), cell: (row) => row.quote, sort: 'quote' },
    { label: claimMessages.rate(), cell: (row) => format.money(row.rate, row.quote), numeric: true },
  ],
  add: messages.addRate(),
  buttons: ({ lacking }) => lacking.map(addRateButton),
  async load({ date, contains, sortBy, direction, skip, take }, { db }) {
    const code = { contains: contains?.toUpperCase() };
    const where = {
      date: date && toDateColumn(date),
      OR: contains ? [{ base: code }, { quote: code }] : undefined,
    };
    const rows = await db.rate.findMany({
      where,
      orderBy: [{ [sortBy]: direction }, { date: 'desc' }, { base: 'asc' }, { quote: 'asc' }],
      skip,
      take,
    });
    return {
      rates: rows.map((row) => ({
        ...row,
        date: fromDateColumn(row.date).toString(),
        rate: row.rate.toFixed(),
      })),
      count: await db.rate.count({ where }),
      lacking: await lackingRates(db),
    };
  },
});

/** Unlike `rates.save`, it lets an edit move the date or the pair, which adds a rate. */
export const saveRate = defineTool({
  name: TOOLS.saveRate,
  title: messages.saveRate(),
  description:
    "Adds or corrects one day's exchange rate, and converts the unpaid claims that rest on it again.",
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  ...saveRateExamples,
  input: z.object({ base: key.base, quote: key.quote, ...fields, date: key.date, version: field.version() }),
  output: rateSchema.extend({ replaces: z.string().nullable(), converted: z.number() }),
  present: (saved, { preview }) => ({
    text: messages.saved({ preview, rate: inWords(saved) }),
    card: {
      title: messages.saveRate(),
      blocks: [
        facts([
          [claimMessages.rate(), inWords(saved)],
          [messages.replaces(), saved.replaces && format.money(saved.replaces, saved.quote)],
          [messages.converted(), format.number(saved.converted)],
        ]),
      ],
    },
  }),
  inject: { book: RateBook },
  async run({ version, rate, ...which }, context, { book }) {
    refuseUnknownCurrency(which.base);
    refuseUnknownCurrency(which.quote);
    const price = new Decimal(rate);
    if (which.base === which.quote || price.isZero()) throw refuse.impossibleRate();
    const replaces = (await lockRate(which, context))?.rate ?? null;
    if (replaces) {
      requireVersion(version, replaces);
      context.undoWith(TOOLS.saveRate, { ...which, rate: replaces });
    } else context.undoWith(TOOLS.removeRate, which);
    const converted = await book.write(context, [{ ...which, rate: price.toFixed(), before: replaces }]);
    return { ...which, rate, replaces, converted };
  },
});

export const removeRate = rates.remove({
  title: messages.removeRate(),
  description:
    "Removes one day's exchange rate, such as one saved for the wrong pair or day, and converts unpaid claims again.",
  ...removeRateExamples,
  output: rateSchema,
  present: (rate, { preview }) => ({
    text: messages.removed({ preview, rate: inWords(rate) }),
    card: { title: messages.removeRate(), blocks: [facts([[claimMessages.rate(), inWords(rate)]])] },
  }),
  inject: { book: RateBook },
  async run({ version: _version, ...known }, context, { book }) {
    await book.write(context, [{ ...known, rate: null, before: known.rate }]);
    context.undoWith(TOOLS.saveRate, known);
    return known;
  },
});
