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
  {
    label: peopleMessages.name(),
    cell: ({ name }) => name,
    person: ({ staffNumber }) => staffNumber,
    sort: 'name',
  },
  { label: common.department(), cell: ({ department }) => department, sort: 'department' },
  { label: common.office(), cell: ({ office }) => office, sort: 'office' },
];

/** Those employed in the month, in the posts that they held at its end. */
export function inMonth(month: string, { search, office, department }: PeopleFilter): PeopleFilter {
  const { from, to } = wholeMonth(month);
  return {
    search,
    office,
    department,
    during: { from: from.toString(), to: to.toString() },
    on: to.toString(),
  };
}

export async function judgeMonth(
  context: Context,
  month: string,
  filter: PeopleFilter,
  window: PeopleWindow,
): Promise<{ person: PersonRecord; days: JudgedDay[] }[]> {
  const found = await searchPeople(context, inMonth(month, filter), window);
  const judged = await judgeDays(context, await loadEmployees(context.db, idsOf(found)), wholeMonth(month));
  return found.map((person) => ({ person, days: judged.get(person.id) ?? [] }));
}
