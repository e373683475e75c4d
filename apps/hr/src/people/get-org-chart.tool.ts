import { Directory, hasLeft } from '@atrium/directory';
import {
  button,
  defineTool,
  field,
  pagingInput,
  pagingOutput,
  showMore,
  tableWindow,
  toTablePage,
  tree,
  type TreePlace,
} from '@atrium/mcp-kit';
import { type Message, sentences } from '@atrium/messages';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import { idsOf } from '../common/records.js';
import type { Context } from '../db.js';
import { meansOneself } from './find-employee.js';
import { getOrgChartExamples } from './get-org-chart.examples.js';
import { introduce } from './introduce.js';
import { messages } from './messages.js';
import { byName, colleagueSchema, countReports, knownAs, type PersonRecord, searchPeople } from './search.js';

const NAME = 'hr_get_org_chart';

const memberSchema = colleagueSchema.extend({ directReports: z.number() });
type Member = z.infer<typeof memberSchema>;
type Placed = Member & TreePlace & { place?: Message };

const chartSchema = z.object({
  /** Null for an account with no employee record, whose `reports` are the people at the top. */
  employee: memberSchema.nullable(),
  /** The nearest first. */
  managers: z.array(memberSchema),
  reports: z.array(memberSchema),
  teammates: z.array(memberSchema),
  ...pagingOutput,
});

/** The line from the top down to the person, and one page of one team. Any other team is read when it is opened. */
function rowsOf({ employee, managers, reports, teammates }: z.infer<typeof chartSchema>): Placed[] {
  const placed = (person: Member, depth: number, place: Message, isListed = false): Placed => {
    const { directReports: count, email } = person;
    const branch =
      count > 0 && !isListed
        ? button(messages.directReports({ count }), NAME, { employee: email })
        : undefined;
    return { ...person, depth, place, branch };
  };
  if (!employee) return reports.map((person) => placed(person, 0, messages.noManager()));
  const own = managers.length;
  return [
    ...managers
      .toReversed()
      .map((person, depth) =>
        depth === own - 1
          ? placed(person, depth, messages.manager(), employee.directReports === 0)
          : placed(person, depth, messages.above()),
      ),
    { ...employee, depth: own, current: true },
    ...reports.map((person) => placed(person, own + 1, messages.report())),
    ...teammates.map((person) => placed(person, own, messages.peer())),
  ];
}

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
  output: chartSchema,
  present: (chart, { input }) => {
    const { employee, managers, nextCursor } = chart;
    const about = { name: employee?.name ?? '', whose: input.employee ? 'named' : 'own' };
    const line = managers[0]
      ? messages.reportsTo({ ...about, manager: managers[0].name })
      : messages.atTheTop(about);
    return {
      text: employee ? sentences(line, introduce(employee)) : messages.orgChart(),
      card: {
        title: messages.orgChart(),
        subtitle: employee ? `${employee.name} · ${employee.staffNumber}` : undefined,
        blocks: [
          tree(
            rowsOf(chart),
            [
              {
                label: messages.name(),
                cell: (person) => knownAs(person),
                person: ({ staffNumber }) => staffNumber,
              },
              { label: messages.jobTitle(), cell: ({ title }) => title },
              { label: common.office(), cell: ({ office }) => office },
              { label: messages.place(), cell: ({ place }) => place },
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
    const counts = await countReports(context, idsOf([...found, ...rows]));
    const counted = (person: PersonRecord): Member => ({
      ...person,
      directReports: counts.get(person.id) ?? 0,
    });
    const others = rows.filter((person) => person.id !== id).map(counted);
    return {
      employee: employee && counted(employee),
      managers: managers.map(counted),
      reports: leads ? others : [],
      teammates: leads ? [] : others,
      nextCursor,
    };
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
