import {
  type BlockDraft,
  button,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  requireVersion,
  tableInput,
  tableWindow,
  type Text,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { refuseUnknownCurrency } from '../claims/checks.js';
import type { Context } from '../db.js';
import { lockBasis } from '../figures/basis.js';
import { Recalculation } from '../figures/recalculation.js';
import type { Allowance } from '../generated/prisma/client.js';
import { messages as policyMessages } from '../policy/messages.js';
import { allowanceOn, DISTANCE_UNITS, KINDS, pays, unitChoices } from './allowance.js';
import {
  listAllowancesExamples,
  removeAllowanceExamples,
  saveAllowanceExamples,
} from './allowances.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { warnOfUnusualAllowance } from './unusual.js';

const SAVE_ALLOWANCE = 'expenses_save_allowance';
const REMOVE_ALLOWANCE = 'expenses_remove_allowance';

const allowanceSchema = z.object({
  kind: z.string(),
  currency: z.string(),
  validFrom: z.string(),
  unit: z.string(),
  rate: z.string(),
  version: z.string(),
});
type AllowanceResult = z.infer<typeof allowanceSchema>;

const COLUMNS = [
  { label: messages.allowance(), sort: 'kind' },
  { label: messages.rate(), sort: 'currency' },
  { label: messages.validFrom(), sort: 'validFrom' },
];

const cellsOf = (each: AllowanceResult): Text[] => [
  messages.kind(each),
  pays(each, each.currency),
  format.date(each.validFrom),
];

const tableOf = (each: AllowanceResult): BlockDraft => ({
  type: 'table',
  columns: COLUMNS.map(({ label }) => ({ label })),
  rows: [{ cells: cellsOf(each) }],
});

const listAllowances = defineTool({
  name: 'expenses_list_allowances',
  title: messages.allowances(),
  description:
    "The mileage and per diem rates of each office's currency, with the days from which they hold.",
  permission: ['finance'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 50 },
  ...listAllowancesExamples,
  input: z.object(tableInput(['kind', 'currency', 'validFrom'], 'currency')),
  output: z.object({ allowances: z.array(allowanceSchema), count: z.number(), ...pagingOutput }),
  present: ({ allowances, count }) => ({
    text: messages.count({ count }),
    card: {
      title: messages.allowances(),
      blocks: [
        {
          type: 'table',
          columns: COLUMNS,
          rows: allowances.map((each) => ({
            cells: cellsOf(each),
            followUps: [
              button(policyMessages.edit(), SAVE_ALLOWANCE, {
                ...each,
                unit: each.kind === 'mileage' ? each.unit : undefined,
              }),
              button(policyMessages.remove(), REMOVE_ALLOWANCE, {
                kind: each.kind,
                currency: each.currency,
                validFrom: each.validFrom,
                version: each.version,
              }),
            ],
          })),
        },
      ],
      followUps: [button(messages.saveAllowance(), SAVE_ALLOWANCE)],
    },
  }),
});

const saveAllowance = defineTool({
  name: SAVE_ALLOWANCE,
  title: messages.saveAllowance(),
  description:
    'Sets the mileage or per diem rate of the offices that use a currency, from a day on, and works unpaid claims out again.',
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...saveAllowanceExamples,
  input: z.object({
    kind: field.custom('choice', z.enum(KINDS))(messages.allowance(), 'Which allowance', {
      choices: KINDS.map((kind) => ({ value: kind, label: messages.kind({ kind }) })),
    }),
    currency: field.currency(policyMessages.officeCurrency(), 'For the offices that use it'),
    rate: field.custom('amount', z.string().regex(/^(?=.*[1-9])\d{1,8}(\.\d{1,6})?$/))(
      messages.rate(),
      'For one unit of distance, or one day',
    ),
    unit: field
      .custom('choice', z.enum(DISTANCE_UNITS))(
        messages.unit(),
        'For mileage; by default the one in force, or km',
        {
          choices: unitChoices,
        },
      )
      .optional(),
    validFrom: field.date(messages.validFrom(), 'The first day on which it holds'),
    version: field.version(),
  }),
  output: allowanceSchema,
  present: (each, { preview }) => ({
    text: messages.saved({
      preview,
      kind: messages.kind(each),
      pays: pays(each, each.currency),
      date: format.date(each.validFrom),
    }),
    card: {
      title: messages.saveAllowance(),
      blocks: [tableOf(each)],
    },
  }),
});

const removeAllowance = defineTool({
  name: REMOVE_ALLOWANCE,
  title: messages.removeAllowance(),
  description:
    'Removes a mileage or per diem rate that was set for the wrong day or currency, and works unpaid claims out again.',
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...removeAllowanceExamples,
  input: saveAllowance.input.pick({ kind: true, currency: true, validFrom: true, version: true }),
  output: allowanceSchema,
  present: (each, { preview }) => ({
    text: messages.removed({
      preview,
      kind: messages.kind(each),
      pays: pays(each, each.currency),
      date: format.date(each.validFrom),
    }),
    card: { title: messages.removeAllowance(), blocks: [tableOf(each)] },
  }),
});

function toAllowanceResult({ validFrom, rate, version, ...rest }: Allowance): AllowanceResult {
  return {
    ...rest,
    validFrom: fromDateColumn(validFrom).toString(),
    rate: rate.toFixed(),
    version: String(version),
  };
}

async function lockAllowance(
  { db }: Context,
  { kind, currency, validFrom, version }: InputOf<typeof removeAllowance>,
) {
  refuseUnknownCurrency(currency);
  const key = { kind, currency, validFrom: toDateColumn(validFrom) };
  const where = { kind_currency_validFrom: key };
  await lockBasis(db);
  // An edit that moves the date makes a new rate, which overwrites nobody's.
  const known = await db.allowance.findUnique({ where });
  if (known) requireVersion(version, known.version);
  const scope = { cause: 'allowance', paid: { kind, currency } } as const;
  return { key, where, known, scope };
}

function undoBySaving(context: Context, known: Allowance): void {
  const unit = known.kind === 'mileage' ? known.unit : undefined;
  context.undoWith(SAVE_ALLOWANCE, { ...toAllowanceResult(known), unit, version: undefined });
}

@Injectable()
export class Allowances {
  constructor(private readonly recalculation: Recalculation) {}

  @Tool(listAllowances)
  async list(
    input: InputOf<typeof listAllowances>,
    { db }: Context,
  ): Promise<OutputOf<typeof listAllowances>> {
    const window = tableWindow(input);
    const where = { currency: { contains: window.contains?.toUpperCase() } };
    const found = await db.allowance.findMany({
      where,
      orderBy: [
        { [window.sortBy]: window.direction },
        { currency: 'asc' },
        { kind: 'asc' },
        { validFrom: 'desc' },
      ],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    return {
      allowances: rows.map(toAllowanceResult),
      count: await db.allowance.count({ where }),
      nextCursor,
    };
  }

  @Tool(saveAllowance)
  async save(input: InputOf<typeof saveAllowance>, context: Context): Promise<AllowanceResult> {
    const { db } = context;
    const { kind, currency, validFrom, rate } = input;
    const { key, where, known, scope } = await lockAllowance(context, input);
    // Raising a rate must not turn miles into kilometres.
    const inForce = await allowanceOn(db, kind, currency, validFrom);
    const unit = kind === 'per_diem' ? 'day' : (input.unit ?? inForce?.unit ?? 'km');
    await warnOfUnusualAllowance(context, { ...input, unit }, known);
    if (known) undoBySaving(context, known);
    else context.undoWith(REMOVE_ALLOWANCE, { kind, currency, validFrom });
    await this.recalculation.around(context, scope, () =>
      db.allowance.upsert({
        where,
        create: { ...key, unit, rate },
        update: { unit, rate, version: { increment: 1 } },
      }),
    );
    return toAllowanceResult(await db.allowance.findUniqueOrThrow({ where }));
  }

  @Tool(removeAllowance)
  async remove(input: InputOf<typeof removeAllowance>, context: Context): Promise<AllowanceResult> {
    const { where, known, scope } = await lockAllowance(context, input);
    if (!known) throw refuse.allowanceNotFound();
    undoBySaving(context, known);
    await this.recalculation.around(context, scope, () => context.db.allowance.delete({ where }));
    return toAllowanceResult(known);
  }
}
