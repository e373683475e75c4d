import { Directory } from '@atrium/directory';
import {
  type CardDraft,
  defineTool,
  field,
  type InputOf,
  pagingInput,
  pagingOutput,
  showMore,
  tableWindow,
  type Text,
  Tool,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { messages as leaveMessages } from '../messages.js';
import { periodOf } from '../../organisation/checks.js';
import { datesOf } from '../requests/messages.js';
import { requestSchema } from '../requests/stored-request.js';
import { type AbsenceFilter, absentPeople, timesAway } from './absences.js';
import { absenceMessages as messages } from './messages.js';
import { listAbsencesExamples } from './list-absences.examples.js';

const NAME = 'hr_list_absences';
const SCOPES = ['team', 'office', 'everyone'] as const;
const RELATIONS = ['self', 'manager', 'otherDepartment'] as const;
const SCOPE_WORDS = {
  team: ['team', '团队', '组里', 'zespół', 'zespole', 'zespołu'],
  office: ['our office', '办公室里', 'naszego biura', 'naszym biurze'],
  everyone: ['company', '公司里', 'firmie', 'firmy'],
};

const absencesSchema = z.object({
  from: z.string(),
  to: z.string(),
  scope: z.enum([...SCOPES, 'person']),
  /** Set when one person was asked about. */
  name: z.string().optional(),
  // Neither the type nor the note: this is for any colleague.
  people: z.array(
    z.object({
      name: z.string(),
      away: z.array(requestSchema.pick({ from: true, to: true, half: true })),
      /** Set for someone in a team's list who is not simply one of its members. */
      relation: z.enum(RELATIONS).optional(),
    }),
  ),
  ...pagingOutput,
});
type Absences = z.infer<typeof absencesSchema>;

function nameOf({ name, relation }: Absences['people'][number]): Text {
  return relation ? messages[relation]({ name }) : name;
}

function present(absences: Absences, input: object): { text: Text; card: CardDraft } {
  const { from, to, scope, name = '', people, nextCursor } = absences;
  const dates = format.dates(from, to);
  const names = format.list(people.map(nameOf));
  const text =
    people.length > 0
      ? messages.someOut({ scope, dates, names, more: String(nextCursor !== null) })
      : messages.nobody({ scope, dates, name });
  const rows = people.map((person) => ({ cells: [nameOf(person), format.list(person.away.map(datesOf))] }));
  const columns = [{ label: peopleMessages.employee() }, { label: messages.away() }];
  const wider = scope === 'person' ? [] : SCOPES.slice(SCOPES.indexOf(scope) + 1);
  return {
    text,
    card: {
      title: messages.title(),
      subtitle: dates,
      blocks: [rows.length > 0 ? { type: 'table', columns, rows } : { type: 'note', text }],
      followUps: [
        ...showMore(NAME, input, nextCursor),
        ...wider.map((among) => ({ label: messages[among](), tool: NAME, arguments: { from, to, among } })),
      ],
    },
  };
}

const definition = defineTool({
  name: NAME,
  title: messages.title(),
  description:
    "Who is away on approved leave, by default today in the user's team; or whether one named colleague is. " +
    'It gives names and dates only, never the type of leave or the reason.',
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 22 },
  ...listAbsencesExamples,
  input: z.object({
    from: field.date(leaveMessages.from(), 'By default today', { direction: 'future' }).optional(),
    to: field
      .date(leaveMessages.to(), 'Included. By default the same as from.', {
        direction: 'future',
        endOf: 'from',
      })
      .optional(),
    among: field
      .custom('choice', z.enum(SCOPES))(messages.among(), 'By default team', {
        choices: SCOPES.map((value) => ({ value, label: messages[value](), words: SCOPE_WORDS[value] })),
      })
      .optional(),
    employee: field
      .employee(peopleMessages.employee(), "One colleague's email, staff number or name")
      .optional(),
    ...pagingInput,
  }),
  output: absencesSchema,
  present: (absences, { input }) => present(absences, input),
});
type Input = InputOf<typeof definition>;

type Circle = Pick<Absences, 'scope' | 'name'> &
  Pick<AbsenceFilter, 'employeeIds' | 'officeCode'> & { relations?: Map<string, (typeof RELATIONS)[number]> };

@Injectable()
export class ListAbsencesTool {
  constructor(private readonly directory: Directory) {}

  @Tool(definition)
  async run(input: Input, context: Context): Promise<Absences> {
    const from = input.from ?? context.now.toPlainDate().toString();
    const to = input.to ?? from;
    periodOf(from, to);
    const circle = await this.circleOf(context, input);
    const { people, nextCursor } = await absentPeople(
      context.db,
      { ...circle, from, to, statuses: ['approved'] },
      tableWindow({ ...input, sort: 'name' }),
      context.caller.locale,
    );
    const away = await timesAway(
      context.db,
      people.map(({ employee }) => employee.id),
      from,
      to,
    );
    return {
      ...circle,
      from,
      to,
      nextCursor,
      people: people.map(({ employee }) => ({
        name: employee.name,
        away: away.get(employee.id) ?? [],
        relation: circle.relations?.get(employee.id),
      })),
    };
  }

  /** A manager's team is their reports. Anyone else's is their manager, and all who report to that manager. */
  private async circleOf(context: Context, input: Input): Promise<Circle> {
    const { db, caller } = context;
    if (input.employee) {
      const { id, name } = await this.directory.find(context, input.employee, (employee) => ({
        tool: NAME,
        arguments: { ...input, employee },
      }));
      return { scope: 'person', name, employeeIds: [id] };
    }
    const self = caller.employeeId && (await this.directory.get(db, caller.employeeId));
    if (!self || input.among === 'everyone') return { scope: 'everyone' };
    if (input.among === 'office') return { scope: 'office', officeCode: self.office.code };
    const today = context.now.toPlainDate().toString();
    const reports = await this.directory.reportsOf(db, [self.id]);
    if (reports.some(({ lastDay }) => !lastDay || lastDay >= today))
      return { scope: 'team', employeeIds: reports.map(({ id }) => id) };

    const peers = self.managerId ? await this.directory.reportsOf(db, [self.managerId]) : [];
    const relations: Circle['relations'] = new Map([[self.id, 'self']]);
    if (self.managerId) relations.set(self.managerId, 'manager');
    for (const { id, department } of peers)
      if (department !== self.department) relations.set(id, 'otherDepartment');
    return { scope: 'team', relations, employeeIds: [...relations.keys(), ...peers.map(({ id }) => id)] };
  }
}
