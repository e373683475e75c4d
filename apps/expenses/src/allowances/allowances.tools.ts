import {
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
import { type Context, lock } from '../db.js';
import type { Allowance } from '../generated/prisma/client.js';
import { messages as policyMessages } from '../policy/messages.js';
import { DISTANCE_UNITS, KINDS, pays, unitChoices } from './allowance.js';
import { messages } from './messages.js';
import { listAllowancesPhrases, saveAllowancePhrases } from './allowances.phrases.js';

const SAVE_ALLOWANCE = 'expenses_save_allowance';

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

const listAllowances = defineTool({
  name: 'expenses_list_allowances',
  title: messages.allowances(),
  description:
    "The mileage and per diem rates of each office's currency, with the days from which they hold.",
  permission: ['finance'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 50 },
  phrases: listAllowancesPhrases,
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
              {
                label: policyMessages.edit(),
                tool: SAVE_ALLOWANCE,
                arguments: { ...each, unit: each.kind === 'mileage' ? each.unit : undefined },
              },
            ],
          })),
        },
      ],
      followUps: [{ label: messages.saveAllowance(), tool: SAVE_ALLOWANCE, arguments: {} }],
    },
  }),
});

const saveAllowance = defineTool({
  name: SAVE_ALLOWANCE,
  title: messages.saveAllowance(),
  description: 'Sets the mileage or per diem rate of the offices that use a currency, from a day on.',
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  examples: {
    en: ['Set a new mileage rate', 'Raise the per diem rate for everyone'],
    zh: ['设置新的里程补贴标准', '上调全员出差补贴标准'],
    pl: ['Ustaw nową stawkę kilometrówki', 'Podnieś stawkę diety dla wszystkich'],
  },
  phrases: saveAllowancePhrases,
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
      .custom('choice', z.enum(DISTANCE_UNITS))(messages.unit(), 'For mileage; km by default', {
        choices: unitChoices,
      })
      .optional(),
    validFrom: field.date(messages.validFrom(), 'The first day on which it holds'),
    version: field.version(),
  }),
  output: allowanceSchema,
  present: (each, { preview }) => ({
    text: messages.saved({
      preview: String(preview),
      kind: messages.kind(each),
      pays: pays(each, each.currency),
      date: format.date(each.validFrom),
    }),
    card: {
      title: messages.saveAllowance(),
      blocks: [
        { type: 'table', columns: COLUMNS.map(({ label }) => ({ label })), rows: [{ cells: cellsOf(each) }] },
      ],
    },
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

@Injectable()
export class Allowances {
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
    const { kind, currency, rate } = input;
    refuseUnknownCurrency(currency);
    const key = { kind, currency, validFrom: toDateColumn(input.validFrom) };
    const where = { kind_currency_validFrom: key };
    await lock(db, 'allowances');
    // An edit that moves the date makes a new rate, which overwrites nobody's.
    const known = await db.allowance.findUnique({ where });
    if (known) requireVersion(input.version, known.version);
    const unit = kind === 'per_diem' ? 'day' : (input.unit ?? 'km');
    if (known) {
      const earlier = { ...toAllowanceResult(known), version: undefined };
      context.undoWith(SAVE_ALLOWANCE, { ...earlier, unit: kind === 'mileage' ? known.unit : undefined });
    }
    return toAllowanceResult(
      await db.allowance.upsert({
        where,
        create: { ...key, unit, rate },
        update: { unit, rate, version: { increment: 1 } },
      }),
    );
  }
}
