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
import { cancelMovePhrases } from './slips.phrases.js';
import {
  addEmployeePhrases,
  changeEmployeePhrases,
  endEmploymentPhrases,
  resumeEmploymentPhrases,
} from './employee-forms.phrases.js';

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
  examples: {
    en: [
      'Add a new employee',
      'Onboard our new hire, she starts on the first',
      'Register a joiner in Sales',
      'We hired a developer, create his employee record',
    ],
    zh: ['添加一名新员工', '给新同事办理入职', '录入新入职员工的档案', '我们招了一个人，帮她建档'],
    pl: [
      'Dodaj nowego pracownika',
      'Zatrudniliśmy nową osobę, załóż jej kartotekę',
      'Wprowadź nowo zatrudnioną do kadr',
      'Dodaj osobę, która zaczyna pracę od pierwszego',
    ],
  },
  phrases: addEmployeePhrases,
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
  examples: {
    en: [
      "Change an employee's record",
      'Transfer Agata to the Sales department',
      'Promote Colin, his new job title is Team Lead',
      'Assign Nora a different manager',
    ],
    zh: ['修改员工档案', '把小沪调到销售部', '给他更换直属上级', '她升职了，改一下职位'],
    pl: [
      'Zmień dane pracownika',
      'Przenieś Agatę do działu sprzedaży',
      'Zmień Colinowi przełożonego',
      'Awansuj Norę na nowe stanowisko',
    ],
  },
  phrases: changeEmployeePhrases,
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
  examples: {
    en: ["Take back an employee's planned move", "Cancel Agata's transfer from 1 June"],
    zh: ['撤销员工已登记的调动', '取消小沪6月1日的调岗'],
    pl: ['Cofnij zaplanowane przeniesienie pracownika', 'Anuluj przeniesienie Agaty od 1 czerwca'],
  },
  phrases: cancelMovePhrases,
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
  examples: {
    en: ["End someone's employment", 'Colin resigned, his last day is the 31st', 'Offboard a leaver'],
    zh: ['为员工办理离职', '小沪辞职了，月底是最后工作日', '终止他的劳动合同'],
    pl: [
      'Zakończ zatrudnienie pracownika',
      'Colin złożył wypowiedzenie, ostatni dzień to 31',
      'Rozwiąż umowę z pracownikiem',
    ],
  },
  phrases: endEmploymentPhrases,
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
  examples: {
    en: ['Rehire a former employee', 'Colin took back his resignation'],
    zh: ['重新聘用离职员工', '撤销他的离职'],
    pl: ['Zatrudnij ponownie byłego pracownika', 'Colin wycofał wypowiedzenie'],
  },
  phrases: resumeEmploymentPhrases,
  input: z.object({ ...whom, firstDay: field.date(messages.firstDay(), 'Only for a rehire').optional() }),
  output,
  present: shown(messages.resume()),
});
