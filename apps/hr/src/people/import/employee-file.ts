import { defineImport, Refusal, type RowOf, type RunOf } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import { column, fold } from '@atrium/tabular';
import { z } from 'zod';
import { messages as common } from '../../common/messages.js';
import { officeField } from '../../organisation/offices.js';
import { messages as peopleMessages } from '../messages.js';
import { EMAIL_NAMES, NAME_NAMES, STAFF_NUMBER_NAMES, VAGUE_NUMBER_NAMES } from '../staff.js';
import {
  dayColumn,
  flagIn,
  hoursColumn,
  hoursIn,
  isDay,
  mostly,
  shareColumn,
  shareIn,
} from './cell-types.js';
import { doubt } from './doubts.js';
import { statusOfCell } from './employment-status.js';
import { A_MANAGER, HEADERS, isExitDay, isHarmless, isManager, isOwnEmail } from './headers.js';
import { messages } from './messages.js';

/** Under these stands a name or a number. */
const PERSON = ['Employee', 'Worker', 'Person', '员工', 'Pracownik'];

const isOneOf = (names: string[], header: string): boolean =>
  names.some((name) => fold(name) === fold(header));

const areNames = mostly((value) => /\p{L}/u.test(value) && !/@|^[\w-]*\d[\w-]*$/.test(value));
const areEmails = mostly((value) => value.includes('@'));
const areCodes = mostly((value) => /^[\w./-]*\d[\w./-]*$/.test(value));

function areNumbers(values: string[], header: string): boolean {
  if (isOneOf(PERSON, header)) return values.length > 0 && areCodes(values);
  return mostly((value) => !/@|^[\p{L}.,'-]+( [\p{L}.,'-]+)+$/u.test(value))(values);
}

/** Under a header that says "date", a value that is none is a slip in its row. */
function areDays(values: string[], header: string): boolean {
  if (isHarmless(header) || /\(.*(contract|position|job|leave).*\)/i.test(header)) return false;
  return (
    /date|day|日|时间|data|dzień/i.test(header) ||
    mostly((value) => isDay(value) || /^\d{5}$/.test(value))(values)
  );
}

export const employeeFile = defineImport({
  kind: 'employees',
  title: peopleMessages.people(),
  description: messages.files(),
  permission: ['hr'],
  pages: ['hr_list_employees'],
  options: z.object({ office: officeField('For new people whose row names none') }),
  columns: {
    staffNumber: column.code(peopleMessages.staffNumber(), {
      names: [...STAFF_NUMBER_NAMES, ...PERSON, ...HEADERS.staffNumber, ...VAGUE_NUMBER_NAMES],
      fits: areNumbers,
    }),
    email: column.code(peopleMessages.email(), {
      names: [...EMAIL_NAMES, 'User principal name', 'Username', 'Login', 'User ID'],
      matches: isOwnEmail,
      fits: (values, header) =>
        isOneOf([...EMAIL_NAMES, 'Email', '邮箱'], header) || (values.length > 0 && areEmails(values)),
    }),
    name: column.text(peopleMessages.name(), {
      names: [...NAME_NAMES, ...HEADERS.name],
      fits: (values, header) => areNames(values) && !A_MANAGER.test(header) && !/#/.test(header),
    }),
    firstName: column.text(messages.firstName(), { names: HEADERS.firstName, fits: areNames }),
    lastName: column.text(messages.lastName(), { names: HEADERS.lastName, fits: areNames }),
    title: column.text(peopleMessages.jobTitle(), {
      names: HEADERS.title,
      fits: (values, header) =>
        !/#/.test(header) && mostly((value) => !/^(mrs?|ms|mx|miss|dr|pani?)\.?$/i.test(value))(values),
    }),
    department: column.text(common.department(), { names: HEADERS.department }),
    office: column.text(common.office(), { names: HEADERS.office }),
    manager: column.code(peopleMessages.manager(), {
      names: HEADERS.manager,
      matches: isManager,
      // A column may only say who is a manager.
      fits: mostly((value) => /\d/.test(value) || flagIn(value) === undefined),
    }),
    schedule: column.text(common.schedule(), { names: HEADERS.schedule }),
    pattern: column.text(messages.pattern(), { names: HEADERS.pattern }),
    share: shareColumn(messages.share(), {
      names: HEADERS.share,
      fits: mostly((value) => shareIn(value) !== undefined),
    }),
    weeklyHours: hoursColumn(messages.weeklyHours(), {
      names: HEADERS.weeklyHours,
      fits: (values, header) =>
        !/day|daily|month|year/i.test(header) && mostly((value) => hoursIn(value) !== undefined)(values),
    }),
    language: column.text(peopleMessages.language(), { names: ['Locale'] }),
    firstDay: dayColumn(peopleMessages.firstDay(), { names: HEADERS.firstDay, fits: areDays }),
    lastDay: dayColumn(peopleMessages.lastDay(), {
      names: HEADERS.lastDay,
      matches: isExitDay,
      fits: areDays,
    }),
    status: column.text(messages.status(), {
      many: true,
      names: HEADERS.status,
      fits: (values, header) =>
        !isHarmless(header) && mostly((value) => statusOfCell({ header, value }) !== undefined)(values),
    }),
    /** Read like a status, but most of its values are of no concern. */
    contract: column.text(messages.contract(), {
      many: true,
      names: HEADERS.contract,
      fits: (values, header) =>
        !/time|ft/i.test(header) || mostly((value) => statusOfCell({ header, value }) !== undefined)(values),
    }),
    from: dayColumn(peopleMessages.effectiveFrom(), { names: ['Effective date'] }),
    timeZone: column.code(common.timeZone()),
    currency: column.code(common.currency(), { names: ['币种'] }),
  },
  needs: [['staffNumber', 'email']],
  doubt,
});

export type EmployeeRun = RunOf<typeof employeeFile>;
export type EmployeeRow = RowOf<typeof employeeFile>;

export const invalidRow = (reason: Message): Refusal =>
  new Refusal({ code: 'invalid_employee', reason, nextStep: messages.correctRow() });
