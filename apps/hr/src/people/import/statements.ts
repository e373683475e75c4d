import type { Entry } from './entries.js';
import { nameIn } from './row-values.js';
import { weekSaidIn } from './weeks.js';

export type Part =
  | 'name'
  | 'email'
  | 'staffNumber'
  | 'locale'
  | 'title'
  | 'department'
  | 'officeId'
  | 'managerId'
  | 'scheduleId'
  | 'lastDay';
export type Parts = Partial<Record<Part, string | null>>;

/** What a row says of each part of a record. With an effective date, an old value is a new statement. */
export function statementsIn({ row: { values }, managerId }: Entry): Map<Part, string> {
  const dated = (value: string | undefined): string | undefined => value && `${value} ${values.from ?? ''}`;
  const said: [Part, string | undefined][] = [
    ['name', nameIn(values)],
    ['email', values.email?.toLowerCase()],
    ['staffNumber', values.staffNumber],
    ['locale', values.language],
    ['title', dated(values.title)],
    ['department', dated(values.department?.toLowerCase())],
    ['officeId', dated(values.office?.toLowerCase())],
    ['managerId', dated(managerId)],
    ['scheduleId', dated(weekSaidIn(values)?.('en'))],
    ['lastDay', values.lastDay],
  ];
  return new Map(said.flatMap(([part, value]) => (value ? [[part, `${part} ${value}`] as const] : [])));
}
