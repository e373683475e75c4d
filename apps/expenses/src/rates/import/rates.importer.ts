import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  defineImport,
  type ExportedRow,
  type ExportOf,
  field,
  Importer,
  type RowOf,
  type RunOf,
} from '@atrium/mcp-kit';
import { Decimal, isCurrency } from '@atrium/money';
import { column, Invalid, readAmount, readMoments } from '@atrium/tabular';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { lockPricing } from '../../pricing/lock.js';
import { messages as rateMessages } from '../messages.js';
import { RateBook } from '../rate-book.js';
import { keyOf, type Rate, type RateChange, storedRates } from '../store-rates.js';
import { readCubes } from './ecb-xml.js';
import { isZippedCsv, readZippedCsv } from './ecb-zip.js';
import { messages } from './messages.js';

const NAMES = new Intl.DisplayNames('en', { type: 'currency', fallback: 'none' });
/** The ECB's history has currencies that are no longer in use. Other codes with an X are not money. */
const isCode = (code: string): boolean =>
  isCurrency(code) || (/^[A-WYZ][A-Z]{2}$/.test(code) && NAMES.of(code) !== undefined);
const DECIMALS = 12;
const MOST_ROWS = 500_000;
const RATES_AT_ONCE = 5000;

const table = {
  columns: {
    date: column.date(messages.date(), {
      required: true,
      names: ['Rate date', 'Effective date', 'Time period', 'Day', 'Time', '生效日期', 'Data kursu', 'Dzień'],
    }),
    base: column.code(messages.base(), {
      names: ['From', 'From currency', 'Currency denom', 'One unit of', '基准货币', '源币种'],
    }),
    quote: column.code(messages.quote(), {
      names: [
        'To',
        'To currency',
        'Target',
        'Currency',
        'Currency code',
        'Costs, in',
        '目标币种',
        '币种',
        '货币',
        'Waluta',
        'Kod waluty',
      ],
    }),
    rate: column.number(messages.rate(), {
      names: ['Exchange rate', 'Obs value', 'Value', '中间价', 'Kurs średni'],
    }),
    inCurrency: column.number(messages.inCurrency(), {
      many: true,
      matches: (header) => isCode(header.toUpperCase()),
    }),
  },
  needs: [['rate', 'inCurrency']] satisfies ('rate' | 'inCurrency')[][],
};

const rateFile = defineImport({
  kind: 'rates',
  title: rateMessages.rates(),
  description: messages.files(),
  permission: ['finance'],
  pages: ['expenses_list_rates'],
  limits: { rows: MOST_ROWS },
  options: z.object({
    base: field.currency(messages.base(), 'Where the file names none; by default EUR').optional(),
  }),
  ...table,
  formats: [
    {
      name: 'zip',
      extensions: ['.zip'],
      recognises: ({ bytes }) => isZippedCsv(bytes),
      read: async (file, { caller }) => readZippedCsv(await file.bytes(), table, caller.subject),
    },
    {
      name: 'xml',
      extensions: ['.xml'],
      recognises: ({ text }) => /^\s*<(?!!doctype html|html)/i.test(text),
      async read(file, { caller }) {
        return Array.fromAsync(
          readCubes(await file.text(), MOST_ROWS, caller.subject),
          ({ line, time, currency, rate }) => {
            const cells = [time, currency, rate];
            const [date, value] = [readMoments(time, 'ymd')?.[0]?.date, readAmount(rate, '.')?.value];
            if (!date || !value) return { line, cells, reason: messages.brokenEntry() };
            return {
              line,
              cells,
              values: { date, base: 'EUR', quote: currency.trim(), rate: value, inCurrency: [] },
            };
          },
        );
      },
    },
  ],
});

type Run = RunOf<typeof rateFile>;
type RateOnLine = Rate & { line: number };

function ratesIn({ values }: RowOf<typeof rateFile>, usualBase: string): Rate[] | Invalid {
  const base = values.base?.toUpperCase() ?? usualBase;
  const given = values.inCurrency
    .filter(({ header }) => header.toUpperCase() !== base)
    .map(({ header, value }) => [header, value]);
  if (values.quote !== undefined && values.rate !== undefined) given.push([values.quote, values.rate]);
  if (given.length === 0) return new Invalid(messages.noRate());
  const found: Rate[] = [];
  for (const [code = '', price = ''] of given) {
    const [quote, rate] = [code.toUpperCase(), new Decimal(price).toDecimalPlaces(DECIMALS)];
    const unknown = [base, quote].find((each) => !isCode(each));
    if (unknown !== undefined) return new Invalid(messages.notACurrency({ code: unknown }));
    if (base === quote || rate.lte(0) || rate.gte(10 ** DECIMALS))
      return new Invalid(messages.impossible({ base, quote, rate: price }));
    found.push({ base, quote, date: values.date, rate: rate.toFixed() });
  }
  return found;
}

/** Each pair and date once. A row that contradicts an earlier one is rejected. */
async function readRates(run: Run): Promise<RateOnLine[]> {
  const seen = new Map<string, RateOnLine>();
  let sinceTurn = 0;
  let assumesEuro = false;
  for await (const rows of run.batches()) {
    for (const row of rows) {
      const found = ratesIn(row, run.options.base ?? 'EUR');
      if (found instanceof Invalid) {
        run.reject(row, found.reason);
        continue;
      }
      const clash = found.find((each) => (seen.get(keyOf(each)) ?? each).rate !== each.rate);
      if (clash) {
        run.reject(row, messages.contradicts({ ...clash, line: seen.get(keyOf(clash))?.line ?? 0 }));
        continue;
      }
      assumesEuro ||= !row.values.base && !run.options.base;
      for (const each of found) {
        if (seen.has(keyOf(each))) run.record(row, 'unchanged', '');
        else seen.set(keyOf(each), { ...each, line: row.line });
      }
      // A zip comes as one batch, and other requests must get their turn.
      if ((sinceTurn += found.length) < RATES_AT_ONCE) continue;
      sinceTurn = 0;
      await nextTurn();
    }
  }
  if (assumesEuro) run.note(messages.perEuro());
  return [...seen.values()];
}

@Importer(rateFile)
export class RateImporter {
  constructor(private readonly book: RateBook) {}

  /** It counts rates, and not rows. */
  async import(run: Run, context: Context): Promise<void> {
    const { db } = context;
    const given = await readRates(run);
    await lockPricing(db);
    const changes: RateChange[] = [];
    for (let start = 0; start < given.length; start += RATES_AT_ONCE) {
      const some = given.slice(start, start + RATES_AT_ONCE);
      const stored = await storedRates(db, [...new Set(some.map(({ date }) => date))]);
      const old = new Map(stored.map((each) => [keyOf(each), each.rate]));
      for (const each of some) {
        const { base, quote, date, rate } = each;
        const before = old.get(keyOf(each)) ?? null;
        const change = before === rate ? 'unchanged' : before ? 'updated' : 'added';
        run.record(each, change, `${date}: 1 ${base} = ${before ? `${before} → ` : ''}${rate} ${quote}`);
        changes.push({ base, quote, date, rate, before });
      }
    }
    // All at once, or a claim could be converted before the rate of its own day is there.
    const converted = await this.book.write(context, changes, run.id);
    if (converted > 0) run.note(messages.converted({ count: converted }));
  }

  withdraw(importId: string, context: Context, stored: number): Promise<number> {
    return this.book.withdraw(context, importId, stored);
  }

  async export(_options: unknown, { db }: Context): Promise<ExportOf<typeof rateFile>> {
    const years = await db.$queryRaw<
      { year: number }[]
    >`SELECT DISTINCT extract(year FROM date)::int AS year FROM rates ORDER BY 1 DESC`;
    async function* batches(): AsyncGenerator<ExportedRow[]> {
      for (const { year } of years) {
        yield await db.$queryRaw<ExportedRow[]>`
          SELECT date::text, base, quote, trim_scale(rate)::text AS rate FROM rates
          WHERE extract(year FROM date) = ${year}::int ORDER BY 1 DESC, base, quote`;
      }
    }
    return { columns: ['date', 'base', 'quote', 'rate'], batches: batches() };
  }
}
