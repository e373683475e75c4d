import type { Locale } from '@atrium/contracts';
import {
  defineTool,
  field,
  type FollowUpDraft,
  type InputOf,
  type OutputOf,
  pagingInput,
  pagingOutput,
  Refusal,
  requireVersion,
  showMore,
  tableWindow,
  type Text,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context, Db } from '../../db.js';
import { typeField } from '../fields.js';
import { loadLeaveTypes, lockLeaveTypes, pickLeaveType } from '../leave-types.js';
import { ACCRUALS, allowanceIn } from '../ledger/earning.js';
import { messages as leaveMessages } from '../messages.js';
import { consoleMessages as messages } from './messages.js';
import { findOffice, officeField } from '../../organisation/offices.js';
import { ALLOWANCE_FACETS, allowanceSchema, type Facets, factsOf } from './policy-facts.js';
import {
  listLeaveAllowancesExamples,
  removeLeaveAllowanceExamples,
  saveLeaveAllowanceExamples,
} from './leave-allowances.examples.js';

type Listed = z.infer<typeof allowanceSchema>;

/** The year of an allowance that has held from the start. */
const ALWAYS = 1900;

const officeName = ({ office }: Listed): Text => office?.name ?? messages.otherOffices();

const FACETS: Facets<Listed> = [
  { label: leaveMessages.type(), value: ({ typeName }) => typeName },
  { label: messages.office(), value: officeName },
  { label: messages.fromYear(), value: ({ fromYear }) => (fromYear === ALWAYS ? '–' : String(fromYear)) },
  ...ALLOWANCE_FACETS,
];

const daysField = field.custom(
  'quantity',
  z
    .string()
    .regex(/^\d{1,3}(\.\d{1,2})?$/)
    .refine((days) => Number(days) <= 366),
);

const saveAllowance = defineTool({
  name: 'hr_save_leave_allowance',
  title: messages.saveAllowance(),
  description:
    'Sets what a type of leave gives from a year on, in one office or in all others. What is left out stays as it was.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...saveLeaveAllowanceExamples,
  input: z.object({
    type: typeField,
    version: field.version(),
    office: officeField('Leave out for all that have no allowance of their own'),
    fromYear: field.year(messages.fromYear(), 'This year by default, and no earlier').optional(),
    yearlyDays: daysField(messages.yearlyDays(), 'For a whole year of five-day weeks'),
    accrual: field
      .custom('choice', z.enum(ACCRUALS))(messages.accrual(), 'When the days are earned', {
        choices: ACCRUALS.map((value) => ({ value, label: messages[value]() })),
      })
      .optional(),
    carryOverDays: daysField(messages.carryOverDays(), 'The most that moves on to the next year').optional(),
    carryOverMonths: field
      .custom('headCount', z.number().int().min(1).max(12))(
        messages.carryOverMonths(),
        'They expire after this month of the next year',
      )
      .optional(),
    importedToo: field
      .flag(
        messages.importedToo(),
        'True for a real raise or cut. Otherwise a balance that was imported for that year stays as its file said.',
      )
      .optional(),
  }),
  output: allowanceSchema,
  present: (allowance, { preview }) => ({
    text: messages.saved({ preview: String(preview), what: allowance.typeName }),
    card: {
      title: messages.saveAllowance(),
      blocks: [
        factsOf(FACETS, allowance),
        { type: 'note', tone: 'info', text: messages.appliesAtOnce({ year: String(allowance.fromYear) }) },
      ],
    },
  }),
});

const removeAllowance = defineTool({
  name: 'hr_remove_leave_allowance',
  title: messages.removeAllowance(),
  description: 'Removes an allowance that begins this year or later. The one before it holds again.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...removeLeaveAllowanceExamples,
  input: z.object({
    id: field.record(leaveMessages.entitled(), 'Its id', { listedBy: 'hr_list_leave_allowances' }),
    version: field.version(),
  }),
  output: allowanceSchema,
  present: (allowance, { preview }) => ({
    text: messages.removed({
      preview: String(preview),
      type: allowance.typeName,
      office: officeName(allowance),
    }),
    card: { title: messages.removeAllowance(), blocks: [factsOf(FACETS, allowance)] },
  }),
});

function buttons(allowance: Listed, thisYear: number): FollowUpDraft[] {
  const { id, version, type, office, fromYear, accrual, carryOverMonths } = allowance;
  const values = {
    type,
    version,
    accrual,
    carryOverMonths,
    office: office?.code,
    fromYear: Math.max(fromYear, thisYear),
    yearlyDays: String(allowance.yearlyDays),
    carryOverDays: String(allowance.carryOverDays),
  };
  const remove = { label: messages.remove(), tool: removeAllowance.name, arguments: { id, version } };
  return [
    { label: messages.edit(), tool: saveAllowance.name, arguments: values },
    ...(fromYear >= thisYear ? [remove] : []),
  ];
}

const listAllowances = defineTool({
  name: 'hr_list_leave_allowances',
  title: messages.allowances(),
  description: 'What each type of leave gives this year and later, by office.',
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 51 },
  ...listLeaveAllowancesExamples,
  input: z.object(pagingInput),
  output: z.object({ year: z.number(), allowances: z.array(allowanceSchema), ...pagingOutput }),
  present: ({ year, allowances, nextCursor }, { input }) => ({
    text: messages.allowances(),
    card: {
      title: messages.allowances(),
      blocks: [
        {
          type: 'table',
          columns: FACETS.map(({ label }) => ({ label })),
          rows: allowances.map((one) => ({
            cells: FACETS.map(({ value }) => value(one)),
            followUps: buttons(one, year),
          })),
        },
      ],
      followUps: [
        { label: messages.saveAllowance(), tool: saveAllowance.name, arguments: {} },
        ...showMore('hr_list_leave_allowances', input, nextCursor),
      ],
    },
  }),
});

/** Those that hold in `year` or begin later. */
export async function currentAllowances(db: Db, year: number, locale: Locale): Promise<Listed[]> {
  const offices = new Map((await db.office.findMany()).map((office) => [office.id, office]));
  return (await loadLeaveTypes(db)).flatMap(({ code, name, version, allowances }) =>
    allowances
      .filter((one) => one.fromYear > year || allowanceIn(allowances, one.officeId, year) === one)
      .map((one) => ({
        ...one,
        type: code,
        typeName: name(locale),
        version: String(version),
        office: offices.get(one.officeId ?? '') ?? null,
      }))
      .toSorted(
        (a, b) =>
          (b.office ? 1 : 0) - (a.office ? 1 : 0) ||
          (a.office?.name ?? '').localeCompare(b.office?.name ?? '') ||
          a.fromYear - b.fromYear,
      ),
  );
}

function requireOpenYear(year: number, { now }: Context): void {
  if (year >= now.year) return;
  throw new Refusal({
    code: 'year_closed',
    reason: messages.yearClosed(),
    nextStep: messages.setFromThisYear(),
  });
}

async function requireAllowance({ db, now, caller }: Context, id: string): Promise<Listed> {
  const allowance = (await currentAllowances(db, now.year, caller.locale)).find((one) => one.id === id);
  if (allowance) return allowance;
  throw new Refusal({
    code: 'allowance_not_found',
    status: 404,
    reason: messages.noAllowance(),
    nextStep: messages.reopenList(),
  });
}

async function noteChange(db: Db, code: string): Promise<void> {
  await db.leaveType.update({ where: { code }, data: { version: { increment: 1 } } });
}

@Injectable()
export class LeaveAllowanceTools {
  @Tool(listAllowances)
  async list(
    input: InputOf<typeof listAllowances>,
    { db, now, caller }: Context,
  ): Promise<OutputOf<typeof listAllowances>> {
    const window = tableWindow({ ...input, sort: 'type' });
    const all = await currentAllowances(db, now.year, caller.locale);
    const { rows, nextCursor } = toTablePage(all.slice(window.skip), window);
    return { year: now.year, allowances: rows, nextCursor };
  }

  @Tool(saveAllowance)
  async save(input: InputOf<typeof saveAllowance>, context: Context): Promise<Listed> {
    const { db, now } = context;
    const type = pickLeaveType(await lockLeaveTypes(db), input.type);
    requireVersion(input.version, type.version);
    const fromYear = input.fromYear ?? now.year;
    requireOpenYear(fromYear, context);
    const officeId = input.office ? (await findOffice(db, input.office)).id : null;
    const old = allowanceIn(type.allowances, officeId, fromYear);

    const place = { typeCode: type.code, officeId, fromYear };
    await db.leaveAllowance.deleteMany({ where: place });
    const { id } = await db.leaveAllowance.create({
      data: {
        ...place,
        yearlyDays: input.yearlyDays,
        accrual: input.accrual ?? old?.accrual,
        carryOverDays: input.carryOverDays ?? old?.carryOverDays,
        carryOverMonths: input.carryOverMonths ?? old?.carryOverMonths,
      },
    });
    await noteChange(db, type.code);
    if (input.importedToo)
      await db.leaveChange.create({
        data: { cause: 'allowance_for_all', officeId, since: toDateColumn(`${fromYear}-01-01`) },
      });
    return requireAllowance(context, id);
  }

  @Tool(removeAllowance)
  async remove({ id, version }: InputOf<typeof removeAllowance>, context: Context): Promise<Listed> {
    const { db } = context;
    await lockLeaveTypes(db);
    const allowance = await requireAllowance(context, id);
    requireVersion(version, allowance.version);
    requireOpenYear(allowance.fromYear, context);
    await db.leaveAllowance.delete({ where: { id } });
    await noteChange(db, allowance.type);
    return allowance;
  }
}
