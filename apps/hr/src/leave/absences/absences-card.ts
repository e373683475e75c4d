import {
  type BlockDraft,
  button,
  note,
  pagingOutput,
  type Presentation,
  showMore,
  table,
  type Text,
  type View,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { messages as peopleMessages } from '../../people/messages.js';
import { datesOf } from '../requests/messages.js';
import { requestSchema } from '../requests/stored-request.js';
import { dayAxis, spanOn } from './day-axis.js';
import { messages } from './messages.js';

export const SCOPES = ['team', 'office', 'everyone'] as const;
export const RELATIONS = ['self', 'manager', 'otherDepartment'] as const;

export const absencesSchema = z.object({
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
export type Absences = z.infer<typeof absencesSchema>;

function nameOf({ name, relation }: Absences['people'][number]): Text {
  return relation ? messages[relation]({ name }) : name;
}

/** One day is a list of names, and more than a month would not fit a screen. */
const CALENDAR_DAYS = { least: 2, most: 31 };

function calendarOf({ from, to, people }: Absences): BlockDraft | undefined {
  const axis = dayAxis(from, to);
  if (axis.steps.length < CALENDAR_DAYS.least || axis.steps.length > CALENDAR_DAYS.most) return undefined;
  const rows = people.map((person) => ({
    label: nameOf(person),
    person: person.name,
    spans: person.away.map((away) => ({ ...spanOn(axis, away), text: datesOf(away) })),
  }));
  return { type: 'timeline', label: messages.away(), ...axis, rows };
}

export function presentAbsences(absences: Absences, { input }: View<object>): Presentation {
  const { from, to, scope, name = '', people, nextCursor } = absences;
  const dates = format.dates(from, to);
  const names = format.list(people.map(nameOf));
  const text =
    people.length > 0
      ? messages.someOut({ scope, dates, names, more: nextCursor !== null })
      : messages.nobody({ scope, dates, name });
  const away = table(people, [
    {
      label: peopleMessages.employee(),
      cell: (person) => nameOf(person),
      person: ({ name }) => name,
    },
    { label: messages.away(), cell: (person) => format.list(person.away.map(datesOf)) },
  ]);
  const month = from.slice(0, 7);
  const all = {
    from: `${month}-01`,
    to: `${month}-${Temporal.PlainDate.from(from).daysInMonth}`,
    among: scope,
  };
  const wider = scope === 'person' ? [] : SCOPES.slice(SCOPES.indexOf(scope) + 1);
  return {
    text,
    card: {
      title: messages.title(),
      subtitle: dates,
      blocks: [people.length > 0 ? (calendarOf(absences) ?? away) : note(text)],
      followUps: [
        ...showMore('hr_list_absences', input, nextCursor),
        ...wider.map((among) => button(messages[among](), 'hr_list_absences', { from, to, among })),
        ...(from === to && scope !== 'person'
          ? [button(messages.wholeMonth(), 'hr_list_absences', all)]
          : []),
      ],
    },
  };
}
