import type { Locale } from '@atrium/contracts';
import { defineImport, Refusal, type RowOf, type RunOf } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import { column, fold, keywords } from '@atrium/tabular';
import { z } from 'zod';
import { EMAIL_NAMES, NAME_NAMES, STAFF_NUMBER_NAMES, VAGUE_NUMBER_NAMES } from '../../imports/staff.js';
import { messages as common } from '../../organisation/messages.js';
import { officeField } from '../../organisation/offices.js';
import { messages as people } from '../messages.js';
import { messages } from './messages.js';

const MANAGER = [
  'Manager',
  'Line manager',
  'Supervisor',
  'Reports to',
  '直属上级',
  '直接上级',
  '直接主管',
  '上级',
  '主管',
  '经理',
  '汇报对象',
  'Przełożony',
  'Kierownik',
];
/** An email or a number is surer than a name, so they come first. */
const MANAGER_NAMES = [
  ...['email', 'ID', 'number', 'staff number', 'employee ID', '邮箱', '工号'].flatMap((key) =>
    MANAGER.map((manager) => `${manager} ${key}`),
  ),
  ...['E-mail', 'Nr', 'Numer', 'ID'].flatMap((key) => [`${key} przełożonego`, `${key} kierownika`]),
  ...MANAGER,
  'Manager name',
];

export const employeeFile = defineImport({
  kind: 'employees',
  title: people.people(),
  description: messages.files(),
  permission: ['hr'],
  pages: ['hr_list_employees'],
  options: z.object({ office: officeField('For new people whose row names none') }),
  columns: {
    staffNumber: column.code(people.staffNumber(), { names: [...STAFF_NUMBER_NAMES, ...VAGUE_NUMBER_NAMES] }),
    email: column.code(people.email(), { names: EMAIL_NAMES }),
    name: column.text(people.name(), { names: NAME_NAMES }),
    firstName: column.text(messages.firstName(), { names: ['Given name', 'Forename', 'Imiona'] }),
    lastName: column.text(messages.lastName(), { names: ['Surname', 'Family name', '姓氏'] }),
    title: column.text(people.jobTitle(), { names: ['Position', 'Title', 'Job', 'Role', '岗位', '职务'] }),
    department: column.text(people.department(), {
      names: ['Dept', 'Team', 'Division', '所属部门', '部门名称', 'Departament', 'Zespół'],
    }),
    office: column.text(people.office(), {
      names: [
        'Location',
        'Work location',
        'Office location',
        'Site',
        '办公室',
        '工作地点',
        '地点',
        'Lokalizacja',
        'Oddział',
        'Miejsce pracy',
      ],
    }),
    manager: column.code(people.manager(), { names: MANAGER_NAMES }),
    schedule: column.text(people.schedule(), { names: ['Work schedule', 'Harmonogram'] }),
    language: column.text(people.language(), { names: ['Locale'] }),
    firstDay: column.date(people.firstDay(), {
      names: [
        'Start date',
        'Hire date',
        'Date of hire',
        'Date hired',
        'Join date',
        'Joining date',
        'Date of joining',
        'Joined',
        'Hired',
        'Start',
        '入职时间',
        '入职日',
        'Data zatrudnienia',
        'Data rozpoczęcia',
        'Data rozpoczęcia pracy',
        'Data przyjęcia',
        'Zatrudniony od',
      ],
    }),
    lastDay: column.date(people.lastDay(), {
      names: [
        'End date',
        'Termination date',
        'Leaving date',
        'Exit date',
        'Last working day',
        '离职日期',
        '离职时间',
        'Data zwolnienia',
        'Data zakończenia',
        'Data odejścia',
        'Zatrudniony do',
      ],
    }),
    from: column.date(people.effectiveFrom(), { names: ['Effective date'] }),
    timeZone: column.code(common.timeZone()),
    currency: column.code(common.currency(), { names: ['币种'] }),
  },
  needs: [['staffNumber', 'email']],
});

export type EmployeeRun = RunOf<typeof employeeFile>;
export type EmployeeRow = RowOf<typeof employeeFile>;

export const refuse = (reason: Message): Refusal =>
  new Refusal({ code: 'invalid_employee', reason, nextStep: messages.correctRow() });

const HAN = /^\p{Script=Han}+$/u;

export function nameIn({ name, firstName, lastName }: EmployeeRow['values']): string | undefined {
  // Beside a surname, "Name" may be the first name alone.
  const first = firstName ?? (name && lastName && !fold(name).includes(fold(lastName)) ? name : undefined);
  if (name !== undefined && first !== name) return name;
  if (first && lastName) return HAN.test(first + lastName) ? lastName + first : `${first} ${lastName}`;
  return first ?? lastName;
}

/** A first or a last name alone must not replace a whole one. */
export const isPartOfName = ({ name, firstName, lastName }: EmployeeRow['values']): boolean =>
  !name && !(firstName && lastName);

const localeCalled = keywords<Locale>({
  en: ['en', 'eng', 'English', '英语', '英文', 'angielski'],
  zh: ['zh', 'cn', 'Chinese', '中文', '汉语', '简体中文', 'chiński'],
  pl: ['pl', 'pol', 'Polish', 'polski', '波兰语'],
});

export function localeIn({ language }: EmployeeRow['values']): Locale | undefined {
  const locale = language && localeCalled(language.replace(/[-_]\w+$/, ''));
  if (language && !locale) throw refuse(messages.badLanguage({ language }));
  return locale || undefined;
}
