import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  showMore,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { button, table } from '../organisation/cards.js';
import { departmentFilter } from '../organisation/departments.js';
import { officeField } from '../organisation/offices.js';
import { messages } from './messages.js';
import { colleagueSchema, countPeople, searchPeople } from './search.js';
import { findPeopleExamples } from './find-people.examples.js';

const definition = defineTool({
  name: 'hr_find_people',
  title: messages.directory(),
  description:
    'Searches the staff directory by name, email, job title, department or office. Gives each ' +
    "colleague's email, title, department, office, time zone and manager.",
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 80 },
  ...findPeopleExamples,
  input: z.object({
    ...tableInput(['name', 'title', 'department', 'office'], 'name'),
    search: field
      .employee(messages.name(), 'Part of a name or job title, an email or a staff number')
      .optional(),
    department: departmentFilter,
    office: officeField('Only this office'),
  }),
  output: z.object({ total: z.number(), people: z.array(colleagueSchema), ...pagingOutput }),
  present: ({ people, total, nextCursor }, { input }) => ({
    text:
      total === 1 && people[0]
        ? messages.profile({ ...people[0], manager: '' })
        : messages.found({ count: total }),
    card: {
      title: messages.directory(),
      blocks: [
        table(
          people,
          [
            { label: messages.name(), cell: ({ name }) => name, sort: 'name' },
            { label: messages.jobTitle(), cell: ({ title }) => title, sort: 'title' },
            { label: messages.department(), cell: ({ department }) => department, sort: 'department' },
            { label: messages.office(), cell: ({ office }) => office, sort: 'office' },
            { label: messages.email(), cell: ({ email }) => email },
          ],
          ({ email }) => [button(messages.orgChart(), 'hr_get_org_chart', { employee: email })],
        ),
      ],
      followUps: showMore('hr_find_people', input, nextCursor),
    },
  }),
});

@Injectable()
export class FindPeopleTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const window = tableWindow(input);
    const [found, total] = await Promise.all([
      searchPeople(context, input, window),
      countPeople(context, input),
    ]);
    const { rows, nextCursor } = toTablePage(found, window);
    return { total, people: rows, nextCursor };
  }
}
