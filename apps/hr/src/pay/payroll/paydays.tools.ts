import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  requireVersion,
  showMore,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { findOffice, officeField } from '../../organisation/offices.js';
import { messages as payMessages } from '../messages.js';
import { payrollMessages as messages } from './messages.js';
import { listPaydaysExamples, setPaydayExamples } from './paydays.examples.js';

const paydaySchema = z.object({
  office: z.object({ code: z.string(), name: z.string() }),
  day: z.number().nullable(),
  version: z.string(),
});

const setPayday = defineTool({
  name: 'hr_set_payday',
  title: messages.setPayday(),
  description:
    'Sets the day of the month on which an office pays. On a day off it pays on the working day before.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...setPaydayExamples,
  input: z.object({
    office: officeField("The office's code or name").unwrap(),
    version: field.version(),
    day: field.custom('headCount', z.number().int().min(1).max(31))(messages.dayOfMonth(), '31 for the last'),
  }),
  output: paydaySchema,
  present: ({ office, day }, { preview }) => ({
    text: messages.paydaySaved({ office: office.name, preview: String(preview) }),
    card: {
      title: messages.setPayday(),
      blocks: [
        { type: 'facts', items: [{ label: office.name, value: messages.paydayRule({ day: day ?? 0 }) }] },
      ],
    },
  }),
});

const listPaydays = defineTool({
  name: 'hr_list_paydays',
  title: messages.paydays(),
  description: "Each office's payday.",
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 62 },
  ...listPaydaysExamples,
  input: z.object(tableInput(['name'], 'name')),
  output: z.object({ paydays: z.array(paydaySchema), ...pagingOutput }),
  present({ paydays, nextCursor }, { input }) {
    const columns = [{ label: messages.office(), sort: 'name' }, { label: payMessages.paydayTitle() }];
    const rows = paydays.map(({ office, day, version }) => ({
      cells: [office.name, messages.paydayRule({ day: day ?? 0 })],
      followUps: [
        {
          label: messages.setPayday(),
          tool: setPayday.name,
          arguments: { version, office: office.code, day: day ?? undefined },
        },
      ],
    }));
    return {
      text: messages.paydays(),
      card: {
        title: messages.paydays(),
        blocks: [{ type: 'table', columns, rows }],
        followUps: showMore('hr_list_paydays', input, nextCursor),
      },
    };
  },
});

@Injectable()
export class PaydayTools {
  @Tool(listPaydays)
  async list(input: InputOf<typeof listPaydays>, { db }: Context): Promise<OutputOf<typeof listPaydays>> {
    const window = tableWindow(input);
    const offices = await db.office.findMany({
      where: { name: { contains: window.contains, mode: 'insensitive' } },
      orderBy: [{ name: window.direction }, { id: 'asc' }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(offices, window);
    const rules = new Map((await db.payday.findMany()).map((rule) => [rule.officeId, rule]));
    const paydays = rows.map((office) => {
      const rule = rules.get(office.id);
      return { office, day: rule?.day ?? null, version: String(rule?.version ?? 0) };
    });
    return { paydays, nextCursor };
  }

  @Tool(setPayday)
  async set(
    { day, ...input }: InputOf<typeof setPayday>,
    context: Context,
  ): Promise<OutputOf<typeof setPayday>> {
    const { db } = context;
    const office = await findOffice(db, input.office);
    const old = await db.payday.findUnique({ where: { officeId: office.id } });
    if (old) context.undoWith(setPayday.name, { office: office.code, day: old.day });
    const { version } = await db.payday.upsert({
      where: { officeId: office.id },
      create: { officeId: office.id, day },
      update: { day, version: { increment: 1 } },
    });
    requireVersion(input.version, version - 1);
    return { office, day, version: String(version) };
  }
}
