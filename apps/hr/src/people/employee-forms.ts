import { LOCALES } from '@atrium/contracts';
import { defineTool, field, type View } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import { scheduleField } from '../calendar/schedules.js';
import { facts, savedCard, type Shown } from '../organisation/cards.js';
import { officeField } from '../organisation/offices.js';
import { messages } from './messages.js';
import { recordSchema } from './search.js';

const LANGUAGES = { en: 'English', zh: '中文', pl: 'Polski' };

const details = {
  name: field.text(messages.name(), 'Their full name'),
  email: field.custom('text', z.string().trim().max(254).pipe(z.email()))(
    messages.email(),
    'They sign in with it',
  ),
  staffNumber: field.custom('text', z.string().trim().min(1).max(40))(
    messages.staffNumber(),
    'As the time clock knows it',
  ),
  title: field.text(messages.jobTitle(), 'Their job'),
  department: field.text(messages.department(), 'One that is new is added'),
  office: officeField('Where they work. It may be left out if there is only one.'),
  manager: field.employee(messages.manager(), "Their manager's email, staff number or name").optional(),
  schedule: scheduleField,
  locale: field
    .custom('choice', z.enum(LOCALES))(messages.language(), 'For their notifications', {
      choices: LOCALES.map((value) => ({ value, label: LANGUAGES[value] })),
    })
    .optional(),
};
const whom = {
  employee: field.employee(messages.employee(), 'An email, staff number or name'),
  version: field.version(),
};

const output = recordSchema.extend({ from: z.string().optional() });
export type SavedPerson = z.infer<typeof output>;

const shown =
  (title: Message) =>
  (person: SavedPerson, view: View): Shown =>
    savedCard(title, person.name, view, [
      [messages.name(), person.name],
      [messages.email(), person.email],
      [messages.staffNumber(), person.staffNumber],
      [messages.effectiveFrom(), person.from && format.date(person.from)],
      [messages.jobTitle(), person.title],
      [messages.department(), person.department],
      [messages.office(), person.office],
      [messages.manager(), person.manager ?? messages.noManager()],
      [messages.schedule(), person.schedule],
      [messages.firstDay(), format.date(person.firstDay)],
      [messages.lastDay(), person.lastDay && format.date(person.lastDay)],
    ]);

export const addForm = defineTool({
  name: 'hr_add_employee',
  title: messages.add(),
  description: 'Adds an employee, who then gets an account under their email.',
  permission: ['hr'],
  effect: 'add',
  consoleOnly: true,
  input: z.object({ ...details, firstDay: field.date(messages.firstDay(), 'It may be past or to come') }),
  output,
  present: shown(messages.add()),
});

export const changeForm = defineTool({
  name: 'hr_change_employee',
  title: messages.change(),
  description:
    'Changes what is given. Name, email, number and language change at once; office, department, title, ' +
    'manager and schedule from a date, so that earlier days keep theirs.',
  permission: ['hr'],
  effect: 'change',
  consoleOnly: true,
  input: z.object({
    ...whom,
    from: field.date(messages.effectiveFrom(), 'By default today').optional(),
    ...details,
    name: details.name.optional(),
    email: details.email.optional(),
    staffNumber: details.staffNumber.optional(),
    title: details.title.optional(),
    department: details.department.optional(),
    noManager: field.flag(messages.noManager(), 'True to leave them with no manager').optional(),
  }),
  output,
  resolved: ({ from }) => ({ from }),
  present: shown(messages.change()),
});

export const endForm = defineTool({
  name: 'hr_end_employment',
  title: messages.end(),
  description: "Sets someone's last day, at the end of which they lose access.",
  permission: ['hr'],
  effect: 'change',
  consoleOnly: true,
  input: z.object({ ...whom, lastDay: field.date(messages.lastDay(), 'Their last day of employment') }),
  output,
  present: ({ name, staffNumber }, { preview, input }) => {
    const date = format.date(input.lastDay);
    const block = facts([
      [messages.name(), name],
      [messages.staffNumber(), staffNumber],
      [messages.lastDay(), date],
    ]);
    return {
      text: messages.ended({ name, date, preview: String(preview) }),
      card: { title: messages.end(), blocks: [block] },
    };
  },
});

export const resumeForm = defineTool({
  name: 'hr_resume_employment',
  title: messages.resume(),
  description: 'Takes back a last day that has not passed, or with a first day rehires someone.',
  permission: ['hr'],
  effect: 'change',
  consoleOnly: true,
  input: z.object({ ...whom, firstDay: field.date(messages.firstDay(), 'Only for a rehire').optional() }),
  output,
  present: shown(messages.resume()),
});
