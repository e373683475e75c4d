import { LOCALES } from '@atrium/contracts';
import { defineTool, field, type View } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import { scheduleField } from '../calendar/schedules.js';
import { facts, savedCard, type Shown } from '../organisation/cards.js';
import { officeField } from '../organisation/offices.js';
import { messages } from './messages.js';
import { recordSchema } from './search.js';
import { slipMessages } from './slip-messages.js';

import {
  addEmployeeExamples,
  cancelMoveExamples,
  changeEmployeeExamples,
  endEmploymentExamples,
  resumeEmploymentExamples,
} from './employee-forms.examples.js';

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
export const whom = {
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
  description:
    'Adds a new hire to the staff, who then gets an account under their email. With no staff number they get the next one. Ask for required details; invent none.',
  permission: ['hr'],
  effect: 'add',
  atriumOnly: true,
  ...addEmployeeExamples,
  input: z.object({
    ...details,
    staffNumber: details.staffNumber.optional(),
    firstDay: field.date(messages.firstDay(), 'It may be past or to come'),
  }),
  output,
  resolved: ({ staffNumber }) => ({ staffNumber }),
  present: shown(messages.add()),
});

export const changeForm = defineTool({
  name: 'hr_change_employee',
  title: messages.change(),
  description:
    "Changes an employee's record; what is left out stays. Name, email, number and language change at once; office, department, title, manager and schedule from a date.",
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...changeEmployeeExamples,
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
    firstDay: field.date(messages.firstDay(), 'Only to correct a wrong first day').optional(),
    replaces: field
      .record(
        slipMessages.correctedMove(),
        'Only to correct an earlier change: the date from which that one holds',
      )
      .optional(),
  }),
  output,
  resolved: ({ from }) => ({ from }),
  present: shown(messages.change()),
});

export const cancelMoveForm = defineTool({
  name: 'hr_cancel_move',
  title: slipMessages.cancelMove(),
  description: 'Takes back the change of post that holds from a date, planned or past.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...cancelMoveExamples,
  input: z.object({ ...whom, from: field.date(messages.effectiveFrom(), 'From hr_get_employment') }),
  output,
  present: (person, view) => ({
    card: shown(slipMessages.cancelMove())(person, view).card,
    text: slipMessages.moveCancelled({
      name: person.name,
      date: format.date(view.input.from),
      preview: String(view.preview),
    }),
  }),
});

export const endForm = defineTool({
  name: 'hr_end_employment',
  title: messages.end(),
  description:
    'Offboards an employee: sets or corrects their last day, at the end of which they lose access.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...endEmploymentExamples,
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
  description: 'Takes back a last day as if it had never been set, or with a first day rehires someone.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...resumeEmploymentExamples,
  input: z.object({ ...whom, firstDay: field.date(messages.firstDay(), 'Only for a rehire').optional() }),
  output,
  present: shown(messages.resume()),
});
