import { Directory, hasLeft } from '@atrium/directory';
import {
  button,
  defineTool,
  field,
  pagingInput,
  pagingOutput,
  showMore,
  table,
  tableWindow,
  toTablePage,
} from '@atrium/mcp-kit';
import { type Message, sentences } from '@atrium/messages';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import type { Context } from '../db.js';
import { meansOneself } from './find-employee.js';
import { getOrgChartExamples } from './get-org-chart.examples.js';
import { introduce } from './introduce.js';
import { messages } from './messages.js';
import { byName, colleagueSchema, knownAs, searchPeople } from './search.js';

const NAME = 'hr_get_org_chart';

type Colleague = z.infer<typeof colleagueSchema>;
const placed = (people: Colleague[], place?: Message): (Colleague & { place?: Message })[] =>
  people.map((person) => ({ ...person, place }));

export const getOrgChart = defineTool({
  name: NAME,
  title: messages.orgChart(),
  description:
    "A person's place in the organisation: their " +
    'manager and those above, and their direct reports, or with none their teammates. By default the user.',
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 82 },
  ...getOrgChartExamples,
  input: z.object({
    employee: field.employee(messages.employee(), "Any colleague's email, staff number or name").optional(),
    ...pagingInput,
  }),
  output: z.object({
    /** Null for an account with no employee record, whose `reports` are the people at the top. */
    employee: colleagueSchema.nullable(),
    /** The nearest first. */
    managers: z.array(colleagueSchema),
    reports: z.array(colleagueSchema),
    teammates: z.array(colleagueSchema),
    ...pagingOutput,
  }),
  present: ({ employee, managers, reports, teammates, nextCursor }, { input }) => {
    const about = { name: employee?.name ?? '', whose: input.employee ? 'named' : 'own' };
    const line = managers[0]
      ? messages.reportsTo({ ...about, manager: managers[0].name })
      : messages.atTheTop(about);
    const rows = [
      ...placed(managers.slice(1).toReversed(), messages.above()),
      ...placed(managers.slice(0, 1), messages.manager()),
      ...placed(employee ? [employee] : []),
      ...placed(reports, employee ? messages.report() : messages.noManager()),
      ...placed(teammates, messages.peer()),
    ];
    return {
      text: employee ? sentences(line, introduce(employee)) : messages.orgChart(),
      card: {
        title: messages.orgChart(),
        subtitle: employee ? `${employee.name} · ${employee.staffNumber}` : undefined,
        blocks: [
          table(
            rows,
            [
              { label: messages.name(), cell: (person) => knownAs(person) },
              { label: messages.place(), cell: ({ place }) => place },
              { label: messages.jobTitle(), cell: ({ title }) => title },
              { label: common.office(), cell: ({ office }) => office },
            ],
            ({ email, place }) => (place ? [button(messages.open(), NAME, { employee: email })] : []),
          ),
        ],
        followUps: showMore(NAME, input, nextCursor),
      },
    };
  },
  inject: { directory: Directory },
  async run(input, context, { directory }) {
    const id = await subjectOf(input.employee, context, directory);
    const ids = id ? await lineOf(id, context, directory) : [];
    const found = await searchPeople(context, { ids, standing: 'everyone' }, byName(0, ids.length));
    const [employee = null, ...managers] = ids.flatMap(
      (one) => found.find((person) => person.id === one) ?? [],
    );

    const leads =
      !employee || (await searchPeople(context, { managerId: employee.id }, byName(0, 1))).length > 0;
    const managerId = leads ? (employee?.id ?? null) : managers[0]?.id;
    const window = tableWindow({ ...input, sort: 'name' as const });
    const team = managerId === undefined ? [] : await searchPeople(context, { managerId }, window);
    const { rows, nextCursor } = toTablePage(team, window);
    const others = rows.filter((person) => person.id !== id);
    return { employee, managers, reports: leads ? others : [], teammates: leads ? [] : others, nextCursor };
  },
});

async function subjectOf(
  query: string | undefined,
  context: Context,
  directory: Directory,
): Promise<string | null> {
  if (!query || meansOneself(query)) return context.caller.employeeId;
  const callFor = (employee: string): { tool: string; arguments: { employee: string } } => ({
    tool: NAME,
    arguments: { employee },
  });
  return (await directory.find(context, query, callFor)).id;
}

/** The person, and then each manager above them who has not left. */
async function lineOf(id: string, { db, now }: Context, directory: Directory): Promise<string[]> {
  const line = new Map<string, boolean>();
  let person = await directory.get(db, id);
  while (person && !line.has(person.id)) {
    line.set(person.id, person.id === id || !hasLeft(person, now.toInstant()));
    person = person.managerId ? await directory.get(db, person.managerId) : undefined;
  }
  return [...line].filter(([, isHere]) => isHere).map(([one]) => one);
}
