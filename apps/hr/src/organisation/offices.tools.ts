import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  showMore,
  tableInput,
  Tool,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { regionChoices } from '../calendar/regions.js';
import type { Context } from '../db.js';
import { Announcer } from '../people/announcer.js';
import { messages as people } from '../people/messages.js';
import { button, listCard, removedCard, savedCard, table } from './cards.js';
import { lockOrganisation, required, requireUnused } from './checks.js';
import { headCounts } from './head-counts.js';
import { messages } from './messages.js';
import { missingRegion, regionAdvice } from './office-region.js';
import { loadOffices, saveOffice, type StoredOffice } from './offices.js';
import { smallTable } from './small-table.js';
import { listOfficesExamples, removeOfficeExamples, saveOfficeExamples } from './offices.examples.js';

const officeSchema = z.object({
  id: z.string(),
  version: z.string(),
  code: z.string(),
  name: z.string(),
  timeZone: z.string(),
  currency: z.string(),
  holidayRegion: z.string().nullable(),
  recordsFrom: z.string(),
});
const idField = field.record(people.office(), 'Its id, from hr_list_offices', {
  listedBy: 'hr_list_offices',
});

const save = defineTool({
  name: 'hr_save_office',
  title: messages.saveOffice(),
  description: 'Adds an office, or with an id changes one.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...saveOfficeExamples,
  input: z.object({
    id: idField.optional(),
    version: field.version(),
    name: field.text(messages.name(), 'Such as Warsaw'),
    timeZone: field.text(messages.timeZone(), 'An IANA zone, such as Europe/Warsaw'),
    currency: field.currency(messages.currency(), 'ISO 4217'),
    holidayRegion: field
      .text(
        messages.region(),
        "Whose public holidays it keeps: PL, GB-SCT, or none. A new office gets its city's by default.",
        { suggestions: regionChoices },
      )
      .optional(),
    recordsFrom: field
      .date(
        messages.recordsFromField(),
        'Nobody is absent before it, except in periods whose punches are imported. By default today.',
      )
      .optional(),
    clear: field.clear(),
  }),
  output: officeSchema,
  async stored({ id }, { db }: Context) {
    if (!id) return undefined;
    await lockOrganisation(db);
    const { code: _code, ...office } = officeSchema.parse(
      describe(required((await loadOffices(db)).find((each) => each.id === id))),
    );
    return office;
  },
  present(office, view) {
    const shown = savedCard(messages.saveOffice(), office.name, view, [
      [messages.name(), office.name],
      [messages.code(), office.code],
      [messages.timeZone(), office.timeZone],
      [messages.currency(), office.currency],
      [messages.regionColumn(), office.holidayRegion ?? '–'],
      [messages.recordsFrom(), format.date(office.recordsFrom)],
    ]);
    shown.card.blocks.push({
      type: 'note',
      text: messages.recordsFromMeans({ date: format.date(office.recordsFrom) }),
    });
    return shown;
  },
});

const remove = defineTool({
  name: 'hr_remove_office',
  title: messages.removeOffice(),
  description: 'Removes an office in which nobody has ever been placed.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...removeOfficeExamples,
  input: z.object({ id: idField }),
  output: z.object({ id: z.string(), name: z.string() }),
  present: ({ name }, view) => removedCard(messages.removeOffice(), name, view),
});

const list = defineTool({
  name: 'hr_list_offices',
  title: messages.offices(),
  description: "The company's offices, each with its time zone, currency and head count.",
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 30, setupStep: 10 },
  ...listOfficesExamples,
  input: z.object(tableInput(['name', 'people'], 'name')),
  output: z.object({
    offices: z.array(
      officeSchema.extend({
        people: z.number(),
        /** Set where its holidays depend on a region that it lacks. */
        advice: z.string().optional(),
        suggestedRegion: z.string().optional(),
      }),
    ),
    ...pagingOutput,
  }),
  present({ offices, nextCursor }, { input }) {
    const shown = listCard(
      messages.offices(),
      offices.length,
      table(
        offices,
        [
          { label: messages.name(), cell: ({ name }) => name, sort: 'name' },
          { label: messages.timeZone(), cell: ({ timeZone }) => timeZone },
          { label: messages.currency(), cell: ({ currency }) => currency },
          { label: messages.regionColumn(), cell: ({ holidayRegion }) => holidayRegion },
          {
            label: messages.headCount(),
            cell: (row) => format.number(row.people),
            sort: 'people',
            numeric: true,
          },
        ],
        ({ code: _code, advice: _advice, people: count, suggestedRegion: region, ...row }) => [
          button(messages.edit(), save.name, row),
          ...(region
            ? [button(messages.useRegion({ region }), save.name, { ...row, holidayRegion: region })]
            : []),
          ...(count === 0 ? [button(messages.remove(), remove.name, { id: row.id })] : []),
        ],
      ),
      [button(messages.addOffice(), save.name), ...showMore('hr_list_offices', input, nextCursor)],
    );
    for (const { advice } of offices)
      if (advice) shown.card.blocks.push({ type: 'note', tone: 'warning', text: advice });
    return shown;
  },
});

function describe(office: StoredOffice): z.infer<typeof officeSchema> {
  return { ...office, version: String(office.version), recordsFrom: office.recordsFrom.toString() };
}

@Injectable()
export class OfficeTools {
  constructor(private readonly announcer: Announcer) {}

  @Tool(list)
  async list(input: InputOf<typeof list>, context: Context): Promise<OutputOf<typeof list>> {
    const counts = await headCounts(context);
    const all = (await loadOffices(context.db)).map((office) => ({
      ...describe(office),
      people: counts.office(office.id),
    }));
    const { rows, nextCursor } = smallTable(all, input);
    const offices = rows.map(async (row) => ({
      ...row,
      advice: (await regionAdvice(row))?.(context.caller.locale),
      suggestedRegion: await missingRegion(row),
    }));
    return { offices: await Promise.all(offices), nextCursor };
  }

  @Tool(save)
  async save(input: InputOf<typeof save>, context: Context): Promise<OutputOf<typeof save>> {
    const office = await saveOffice(context, input);
    await this.announcer.announceSoon(context.db, { officeId: office.id });
    if (!input.id) context.undoWith(remove.name, { id: office.id });
    return describe(office);
  }

  @Tool(remove)
  async remove({ id }: InputOf<typeof remove>, { db }: Context): Promise<OutputOf<typeof remove>> {
    await lockOrganisation(db);
    const { name } = required((await loadOffices(db)).find((office) => office.id === id));
    await requireUnused(db, name, { officeId: id });
    await db.companyDay.deleteMany({ where: { officeId: id } });
    await db.leaveAllowance.deleteMany({ where: { officeId: id } });
    return db.office.delete({ where: { id } });
  }
}
