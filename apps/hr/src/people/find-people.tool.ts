import { button, defineList, field, tableInput } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import { departmentFilter } from '../organisation/departments.js';
import { officeField } from '../organisation/offices.js';
import { findPeopleExamples } from './find-people.examples.js';
import { introduce } from './introduce.js';
import { messages } from './messages.js';
import { colleagueSchema, countPeople, knownAs, searchPeople } from './search.js';

export const findPeople = defineList({
  name: 'hr_find_people',
  title: messages.directory(),
  description:
    'Searches the staff directory by name, preferred name, email, job title, department or office. Gives each ' +
    "colleague's email, phone, title, department, office, time zone and manager.",
  permission: 'signed-in',
  page: { group: 'own', order: 80 },
  ...findPeopleExamples,
  filters: {
    ...tableInput(['name', 'title', 'department', 'office'], 'name'),
    search: field
      .employee(messages.name(), 'Part of a name or job title, an email or a staff number')
      .optional(),
    department: departmentFilter,
    office: officeField('Only this office'),
  },
  output: { total: z.number(), people: z.array(colleagueSchema) },
  rows: 'people',
  columns: [
    { label: messages.name(), cell: knownAs, person: ({ staffNumber }) => staffNumber, sort: 'name' },
    { label: messages.jobTitle(), cell: ({ title }) => title, sort: 'title' },
    { label: common.department(), cell: ({ department }) => department, sort: 'department' },
    { label: common.office(), cell: ({ office }) => office, sort: 'office' },
    { label: messages.email(), cell: ({ email }) => email },
    { label: messages.phone(), cell: ({ phone }) => phone },
  ],
  rowButtons: ({ email }) => [button(messages.orgChart(), 'hr_get_org_chart', { employee: email })],
  text: ({ people, total }) =>
    total === 1 && people[0] ? introduce(people[0]) : messages.found({ count: total }),
  async load(query, context) {
    const [people, total] = await Promise.all([
      searchPeople(context, query, query),
      countPeople(context, query),
    ]);
    return { total, people };
  },
});
