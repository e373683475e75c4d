import { defineRecords, field, pageByName } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import { requireFreeName } from '../common/records.js';
import { announceSoon } from './announce-soon.js';
import { lockOrganisation, requireUnused } from './checks.js';
import {
  listDepartmentsExamples,
  removeDepartmentExamples,
  saveDepartmentExamples,
} from './departments.examples.js';
import { headCountColumn, headCountOutput, headCounts, totalPeopleOf } from './head-counts.js';
import { messages } from './messages.js';

const tools = { list: 'hr_list_departments', save: 'hr_save_department', remove: 'hr_remove_department' };
const department = z.object({ id: z.string(), name: z.string() });

const departments = defineRecords({
  tools,
  permission: ['hr'],
  key: { id: field.record(common.department(), `Its id, from ${tools.list}`, { listedBy: tools.list }) },
  fields: { name: field.text(common.name(), 'Such as Sales') },
  async find({ id }, { db }) {
    await lockOrganisation(db);
    return (await db.department.findMany()).find((each) => each.id === id);
  },
});

export const listDepartments = departments.list({
  title: messages.departments(),
  description: "The company's departments, with their head counts.",
  ...listDepartmentsExamples,
  page: { group: 'admin', order: 32 },
  sort: { by: ['name', 'people'], default: 'name' },
  output: {
    ...headCountOutput,
    departments: z.array(department.extend({ version: z.string(), people: z.number() })),
  },
  rows: 'departments',
  columns: ({ totalPeople }) => [
    { label: common.name(), cell: (row) => row.name, sort: 'name' },
    headCountColumn(totalPeople),
  ],
  add: messages.addDepartment(),
  removable: (row) => row.people === 0,
  async load(query, context) {
    const counts = await headCounts(context);
    const all = await context.db.department.findMany();
    const rows = all.map((row) => ({
      ...row,
      version: `${row.version}`,
      people: counts.department(row.name),
    }));
    return { totalPeople: totalPeopleOf(rows, query), departments: pageByName(rows, query) };
  },
});

export const saveDepartment = departments.save({
  title: messages.saveDepartment(),
  description: 'Adds a department, or with an id renames one.',
  ...saveDepartmentExamples,
  output: department,
  shows: ({ name }) => [[common.name(), name]],
  async run({ id, name }, { db }) {
    requireFreeName(await db.department.findMany(), name, id);
    if (!id) return db.department.create({ data: { name } });
    const saved = await db.department.update({ where: { id }, data: { name, version: { increment: 1 } } });
    await announceSoon(db, { department: name });
    return saved;
  },
});

export const removeDepartment = departments.remove({
  title: messages.removeDepartment(),
  description: 'Removes a department in which nobody has ever been placed.',
  ...removeDepartmentExamples,
  output: department,
  async run({ id, name }, { db }) {
    await requireUnused(db, name, { department: name });
    return db.department.delete({ where: { id } });
  },
});
