import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  requireVersion,
  showMore,
  tableInput,
  Tool,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { Announcer } from '../people/announcer.js';
import { messages as people } from '../people/messages.js';
import { button, listCard, removedCard, savedCard, table } from './cards.js';
import { lockOrganisation, required, requireFreeName, requireUnused } from './checks.js';
import { headCounts } from './head-counts.js';
import { messages } from './messages.js';
import { smallTable } from './small-table.js';
import {
  listDepartmentsPhrases,
  removeDepartmentPhrases,
  saveDepartmentPhrases,
} from './departments.phrases.js';

const departmentSchema = z.object({ id: z.string(), name: z.string() });
const idField = field.record(people.department(), 'Its id, from hr_list_departments', {
  listedBy: 'hr_list_departments',
});

const save = defineTool({
  name: 'hr_save_department',
  title: messages.saveDepartment(),
  description: 'Adds a department, or with an id renames one.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  examples: {
    en: ['Create a new department', 'Rename the Sales department'],
    zh: ['新建一个部门', '给销售部改名'],
    pl: ['Utwórz nowy dział', 'Zmień nazwę działu'],
  },
  phrases: saveDepartmentPhrases,
  input: z.object({
    id: idField.optional(),
    version: field.version(),
    name: field.text(messages.name(), 'Such as Sales'),
  }),
  output: departmentSchema,
  present: ({ name }, view) => savedCard(messages.saveDepartment(), name, view, [[messages.name(), name]]),
});

const remove = defineTool({
  name: 'hr_remove_department',
  title: messages.removeDepartment(),
  description: 'Removes a department in which nobody has ever been placed.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  examples: {
    en: ['Delete an empty department'],
    zh: ['删除一个空部门'],
    pl: ['Usuń pusty dział'],
  },
  phrases: removeDepartmentPhrases,
  input: z.object({ id: idField }),
  output: departmentSchema,
  present: ({ name }, view) => removedCard(messages.removeDepartment(), name, view),
});

const list = defineTool({
  name: 'hr_list_departments',
  title: messages.departments(),
  description: "The company's departments, with their head counts.",
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  examples: {
    en: ['List the departments', 'Head count by department'],
    zh: ['列出所有部门', '各部门有多少人'],
    pl: ['Pokaż listę działów', 'Ile osób liczy każdy dział?'],
  },
  page: { group: 'admin', order: 32 },
  phrases: listDepartmentsPhrases,
  input: z.object(tableInput(['name', 'people'], 'name')),
  output: z.object({
    departments: z.array(departmentSchema.extend({ version: z.string(), people: z.number() })),
    ...pagingOutput,
  }),
  present: ({ departments, nextCursor }, { input }) =>
    listCard(
      messages.departments(),
      departments.length,
      table(
        departments,
        [
          { label: messages.name(), cell: ({ name }) => name, sort: 'name' },
          {
            label: messages.headCount(),
            cell: (row) => format.number(row.people),
            sort: 'people',
            numeric: true,
          },
        ],
        ({ id, version, name, people: count }) => [
          button(messages.edit(), save.name, { id, version, name }),
          ...(count === 0 ? [button(messages.remove(), remove.name, { id })] : []),
        ],
      ),
      [button(messages.addDepartment(), save.name), ...showMore('hr_list_departments', input, nextCursor)],
    ),
});

@Injectable()
export class DepartmentTools {
  constructor(private readonly announcer: Announcer) {}

  @Tool(list)
  async list(input: InputOf<typeof list>, context: Context): Promise<OutputOf<typeof list>> {
    const counts = await headCounts(context);
    const all = (await context.db.department.findMany()).map(({ id, name, version }) => ({
      id,
      name,
      version: String(version),
      people: counts.department(name),
    }));
    const { rows, nextCursor } = smallTable(all, input);
    return { departments: rows, nextCursor };
  }

  @Tool(save)
  async save({ id, version, name }: InputOf<typeof save>, context: Context): Promise<OutputOf<typeof save>> {
    const { db } = context;
    await lockOrganisation(db);
    const all = await db.department.findMany();
    requireFreeName(all, name, id);
    if (id === undefined) {
      const added = await db.department.create({ data: { name } });
      context.undoWith(remove.name, { id: added.id });
      return added;
    }

    const old = required(all.find((department) => department.id === id));
    requireVersion(version, old.version);
    context.undoWith(save.name, { id, name: old.name });
    const saved = await db.department.update({ where: { id }, data: { name, version: { increment: 1 } } });
    await this.announcer.announceSoon(db, { department: name });
    return saved;
  }

  @Tool(remove)
  async remove({ id }: InputOf<typeof remove>, { db }: Context): Promise<OutputOf<typeof remove>> {
    await lockOrganisation(db);
    const { name } = required((await db.department.findMany()).find((department) => department.id === id));
    await requireUnused(db, name, { department: name });
    return db.department.delete({ where: { id } });
  }
}
