import { type Column, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import { idsOf } from '../common/records.js';
import type { Context } from '../db.js';
import { departmentFilter } from '../organisation/departments.js';
import { officeField } from '../organisation/offices.js';
import { loadEmployees, ownerSchema } from '../people/employees.js';
import { messages as peopleMessages } from '../people/messages.js';
import { type PeopleFilter, type PeopleWindow, type PersonRecord, searchPeople } from '../people/search.js';
import { wholeMonth } from './attendance.js';
import { judgeDays, type JudgedDay } from './judged-days.js';
import { messages } from './messages.js';

export const monthFilters = {
  month: field.month(messages.month(), 'By default this month', { direction: 'past' }).optional(),
  office: officeField('Only this office'),
  department: departmentFilter,
};

export const PERSON_SORTS = ['name', 'department', 'office'] as const;
export const personSchema = ownerSchema.extend({ department: z.string(), office: z.string() });
export const PERSON_COLUMNS: Column<z.infer<typeof personSchema>>[] = [
  { label: peopleMessages.name(), cell: ({ name }) => name, sort: 'name' },
  { label: common.department(), cell: ({ department }) => department, sort: 'department' },
  { label: common.office(), cell: ({ office }) => office, sort: 'office' },
];

export async function judgeMonth(
  context: Context,
  month: string,
  { search, office, department }: PeopleFilter,
  window: PeopleWindow,
): Promise<{ person: PersonRecord; days: JudgedDay[] }[]> {
  const period = wholeMonth(month);
  const during = { from: period.from.toString(), to: period.to.toString() };
  const found = await searchPeople(context, { search, office, department, during, on: during.to }, window);
  const judged = await judgeDays(context, await loadEmployees(context.db, idsOf(found)), period);
  return found.map((person) => ({ person, days: judged.get(person.id) ?? [] }));
}
