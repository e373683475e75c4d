import {
  type Column,
  defineRecords,
  defineTool,
  field,
  type Presentation,
  requireVersion,
  table,
  type View,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { refuseUnknownCurrency } from '../claims/checks.js';
import { messages as claimMessages } from '../claims/messages.js';
import { Recalculation } from '../corrections/recalculation.js';
import type { Context } from '../db.js';
import type { Allowance } from '../generated/prisma/client.js';
import { lockPricing } from '../pricing/lock.js';
import { allowanceOn, DISTANCE_UNITS, KINDS, pays, unitChoices } from './allowance.js';
import {
  listAllowancesExamples,
  removeAllowanceExamples,
  saveAllowanceExamples,
} from './allowances.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { warnOfUnusualAllowance } from './unusual.js';

const tools = {
  list: 'expenses_list_allowances',
  save: 'expenses_save_allowance',
  remove: 'expenses_remove_allowance',
};

const allowanceSchema = z.object({
  kind: z.string(),
  currency: z.string(),
  validFrom: z.string(),
  unit: z.string(),
  rate: z.string(),
  version: z.string(),
});
type AllowanceResult = z.infer<typeof allowanceSchema>;

const key = {
  kind: field.custom('choice', z.enum(KINDS))(messages.allowance(), 'Which allowance', {
    choices: KINDS.map((kind) => ({ value: kind, label: messages.kind({ kind }) })),
  }),
  currency: field.currency(claimMessages.officeCurrency(), 'For the offices that use it'),
  validFrom: field.date(messages.validFrom(), 'The first day on which it holds'),
};
const fields = {
  rate: field.custom('amount', z.string().regex(/^(?=.*[1-9])\d{1,8}(\.\d{1,6})?$/))(
    messages.rate(),
    'For one unit of distance, or one day',
  ),
  unit: field
    .custom('choice', z.enum(DISTANCE_UNITS))(
      messages.unit(),
      'For mileage; by default the one in force, or km',
      { choices: unitChoices },
    )
    .optional(),
};

const COLUMNS: Column<AllowanceResult>[] = [
  { label: messages.allowance(), cell: messages.kind, sort: 'kind' },
  { label: messages.rate(), cell: (row) => pays(row, row.currency), sort: 'currency' },
  { label: messages.validFrom(), cell: (row) => format.date(row.validFrom), sort: 'validFrom' },
];

function presentAllowance(title: Message, text: typeof messages.saved) {
  const unsorted = COLUMNS.map((column) => ({ ...column, sort: undefined }));
  return (row: AllowanceResult, { preview }: View): Presentation => ({
    text: text({
      preview,
      kind: messages.kind(row),
      pays: pays(row, row.currency),
      date: format.date(row.validFrom),
    }),
    card: { title, blocks: [table([row], unsorted)] },
  });
}

function toAllowanceResult({ validFrom, rate, version, ...rest }: Allowance): AllowanceResult {
  return {
    ...rest,
    validFrom: fromDateColumn(validFrom).toString(),
    rate: rate.toFixed(),
    version: String(version),
  };
}

function whereKey({ kind = '', currency = '', validFrom = '' }: Partial<AllowanceResult>) {
  return { kind_currency_validFrom: { kind, currency, validFrom: toDateColumn(validFrom) } };
}

async function lockAllowance(
  given: Partial<AllowanceResult>,
  { db }: Context,
): Promise<AllowanceResult | null> {
  refuseUnknownCurrency(given.currency ?? '');
  await lockPricing(db);
  const known = await db.allowance.findUnique({ where: whereKey(given) });
  return known && toAllowanceResult(known);
}

const allowances = defineRecords({
  tools,
  permission: ['finance'],
  key,
  fields,
  find: lockAllowance,
  toArguments: ({ kind, unit }) => ({ unit: kind === 'mileage' ? unit : undefined }),
  notFound: refuse.allowanceNotFound,
});

function undoBySaving(context: Context, known: AllowanceResult): void {
  context.undoWith(tools.save, { ...allowances.argumentsOf(known), version: undefined });
}

export const listAllowances = allowances.list({
  title: messages.allowances(),
  description:
    "The mileage and per diem rates of each office's currency, with the days from which they hold.",
  page: { group: 'admin', order: 50 },
  ...listAllowancesExamples,
  sort: { by: ['kind', 'currency', 'validFrom'], default: 'currency' },
  output: { allowances: z.array(allowanceSchema), count: z.number() },
  rows: 'allowances',
  text: ({ count }) => messages.count({ count }),
  columns: COLUMNS,
  add: messages.saveAllowance(),
  async load({ contains, sortBy, direction, skip, take }, { db }) {
    const where = { currency: { contains: contains?.toUpperCase() } };
    const rows = await db.allowance.findMany({
      where,
      orderBy: [{ [sortBy]: direction }, { currency: 'asc' }, { kind: 'asc' }, { validFrom: 'desc' }],
      skip,
      take,
    });
    return { allowances: rows.map(toAllowanceResult), count: await db.allowance.count({ where }) };
  },
});

/** Unlike `allowances.save`, it lets an edit move the date. That makes a new rate, which overwrites nobody's. */
export const saveAllowance = defineTool({
  name: tools.save,
  title: messages.saveAllowance(),
  description:
    'Sets the mileage or per diem rate of the offices that use a currency, from a day on, and works unpaid claims out again.',
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...saveAllowanceExamples,
  input: z.object({
    kind: key.kind,
    currency: key.currency,
    ...fields,
    validFrom: key.validFrom,
    version: field.version(),
  }),
  output: allowanceSchema,
  present: presentAllowance(messages.saveAllowance(), messages.saved),
  inject: { recalculation: Recalculation },
  async run(input, context, { recalculation }) {
    const { db } = context;
    const { kind, currency, validFrom, rate } = input;
    const known = await lockAllowance(input, context);
    if (known) requireVersion(input.version, known.version);
    // Raising a rate must not turn miles into kilometres.
    const inForce = await allowanceOn(db, kind, currency, validFrom);
    const unit = kind === 'per_diem' ? 'day' : (input.unit ?? inForce?.unit ?? 'km');
    await warnOfUnusualAllowance(context, { ...input, unit }, known);
    if (known) undoBySaving(context, known);
    else context.undoWith(tools.remove, { kind, currency, validFrom });
    const where = whereKey(input);
    await recalculation.around(context, { cause: 'allowance', paid: { kind, currency } }, () =>
      db.allowance.upsert({
        where,
        create: { ...where.kind_currency_validFrom, unit, rate },
        update: { unit, rate, version: { increment: 1 } },
      }),
    );
    return toAllowanceResult(await db.allowance.findUniqueOrThrow({ where }));
  },
});

export const removeAllowance = allowances.remove({
  title: messages.removeAllowance(),
  description:
    'Removes a mileage or per diem rate that was set for the wrong day or currency, and works unpaid claims out again.',
  slow: true,
  ...removeAllowanceExamples,
  output: allowanceSchema,
  present: presentAllowance(messages.removeAllowance(), messages.removed),
  inject: { recalculation: Recalculation },
  async run(known, context, { recalculation }) {
    const { kind, currency } = known;
    undoBySaving(context, known);
    await recalculation.around(context, { cause: 'allowance', paid: { kind, currency } }, () =>
      context.db.allowance.delete({ where: whereKey(known) }),
    );
    return known;
  },
});
