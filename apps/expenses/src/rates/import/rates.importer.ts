import {
  type CallContext,
  defineImport,
  type ExportedRow,
  type ExportOf,
  field,
  Importer,
  type RowOf,
  type RunOf,
} from '@atrium/mcp-kit';
import { Decimal, isCurrency, type PublishedRate } from '@atrium/money';
import { column, Invalid, readAmount, readMoments } from '@atrium/tabular';
import { z } from 'zod';
import type { Db } from '../../db.js';
import { messages as rates } from '../messages.js';
import { saveRates } from '../save-rates.js';
import { readCubes } from './ecb-xml.js';
import { messages } from './messages.js';

/** The ECB's history has currencies that are no longer in use. */
const PAST_AND_PRESENT = new Set(Intl.supportedValuesOf('currency'));
const isCode = (code: string): boolean => isCurrency(code) || PAST_AND_PRESENT.has(code);
const DECIMALS = 12;

const rateFile = defineImport({
  kind: 'rates',
  title: rates.rates(),
  description: messages.files(),
  permission: ['finance'],
  pages: ['expenses_list_rates'],
  limits: { rows: 500_000 },
  options: z.object({
    base: field.currency(messages.base(), 'Where the file names none; by default EUR').optional(),
  }),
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
  needs: [['rate', 'inCurrency']],
  formats: [
    {
      name: 'xml',
      extensions: ['.xml'],
      recognises: ({ text }) => /^\s*<(?!!doctype html|html)/i.test(text),
      async read(file) {
        return (await readCubes(await file.text())).map(({ line, time, currency, rate }) => {
          const cells = [time, currency, rate];
          const [date, value] = [readMoments(time, 'ymd')?.[0]?.date, readAmount(rate, '.')?.value];
          if (!date || !value) return { line, cells, reason: messages.brokenEntry() };
          return {
            line,
            cells,
            values: { date, base: 'EUR', quote: currency.trim(), rate: value, inCurrency: [] },
          };
        });
      },
    },
  ],
});

type Run = RunOf<typeof rateFile>;
type Rate = PublishedRate & { rate: string };

const keyOf = ({ date, base, quote }: Rate): string => date + base + quote;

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

@Importer(rateFile)
export class RateImporter {
  /** It counts rates, and not rows. */
  async import(run: Run, { db }: CallContext<Db>): Promise<void> {
    if (run.file.headers.length > 0 && !run.has('base') && !run.options.base) run.note(messages.perEuro());
    const seen = new Map<string, { line: number; rate: string }>();
    const changed: Rate[] = [];
    for await (const rows of run.batches()) {
      const stored = await db.$queryRaw<Rate[]>`
        SELECT base, quote, date::text, trim_scale(rate)::text AS rate FROM rates
        WHERE date = ANY(${[...new Set(rows.map(({ values }) => values.date))]}::date[])`;
      const old = new Map(stored.map((rate) => [keyOf(rate), rate.rate]));
      for (const row of rows) {
        const found = ratesIn(row, run.options.base ?? 'EUR');
        const clash =
          found instanceof Invalid
            ? undefined
            : found.find((each) => (seen.get(keyOf(each)) ?? each).rate !== each.rate);
        if (found instanceof Invalid) run.reject(row, found.reason);
        else if (clash)
          run.reject(row, messages.contradicts({ ...clash, line: seen.get(keyOf(clash))?.line ?? 0 }));
        for (const each of found instanceof Invalid || clash ? [] : found) {
          const key = keyOf(each);
          const change =
            seen.has(key) || old.get(key) === each.rate ? 'unchanged' : old.has(key) ? 'updated' : 'added';
          seen.set(key, { line: row.line, rate: each.rate });
          if (change !== 'unchanged') changed.push(each);
          run.record(row, change, `${each.date}: 1 ${each.base} = ${each.rate} ${each.quote}`);
        }
      }
    }
    // All at once, or a waiting claim could be converted before the rate of its own day is there.
    const { converted } = await saveRates(db, changed);
    if (converted > 0) run.note(messages.converted({ count: converted }));
  }

  async export(_options: unknown, { db }: CallContext<Db>): Promise<ExportOf<typeof rateFile>> {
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
