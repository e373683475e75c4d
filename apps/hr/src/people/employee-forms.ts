import { LOCALES } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import { field, type Presentation, presentSaved, type View } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import type { Context } from '../db.js';
import { officeField } from '../organisation/offices.js';
import { scheduleField } from '../schedules/schedules.js';
import { anyEmployeeField } from './employee-field.js';
import { messages } from './messages.js';
import { recordSchema } from './search.js';

const LANGUAGES = { en: 'English', zh: '中文', pl: 'Polski' };

export const employeeFields = {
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
  department: field.text(common.department(), 'One that is new is added'),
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
  employee: anyEmployeeField,
  version: field.version(),
};

export const savedPersonSchema = recordSchema.extend({ from: z.string().optional() });
export type SavedPerson = z.infer<typeof savedPersonSchema>;

export const presentPerson =
  (title: Message) =>
  (person: SavedPerson, view: View): Presentation =>
    presentSaved(title, person.name, view, [
      [messages.name(), person.name],
      [messages.email(), person.email],
      [messages.staffNumber(), person.staffNumber],
      [messages.effectiveFrom(), person.from && format.date(person.from)],
      [messages.jobTitle(), person.title],
      [common.department(), person.department],
      [common.office(), person.office],
      [messages.manager(), person.manager ?? messages.noManager()],
      [common.schedule(), person.schedule],
      [messages.firstDay(), format.date(person.firstDay)],
      [messages.lastDay(), person.lastDay && format.date(person.lastDay)],
    ]);

export const day = (iso: string): Temporal.PlainDate => Temporal.PlainDate.from(iso);

export async function managerOf(
  context: Context,
  tool: string,
  input: { manager?: string },
  directory: Directory,
): Promise<string | undefined> {
  if (!input.manager) return undefined;
  const found = await directory.find(context, input.manager, (manager) => ({
    tool,
    arguments: { ...input, manager },
  }));
  return found.id;
}
