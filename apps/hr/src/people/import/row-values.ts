import type { Locale } from '@atrium/contracts';
import { format } from '@atrium/messages';
import { fold, isNothing, keywords } from '@atrium/tabular';
import { type EmployeeRow, invalidRow } from './employee-file.js';
import { type EmploymentStatus, statusOfCell } from './employment-status.js';
import { messages } from './messages.js';

type Values = EmployeeRow['values'];

const HAN = /^\p{Script=Han}+$/u;
const SUFFIX =
  /^(jn?r|sn?r|ii|iii|iv|esq|phd|dphil|[bm]sc|mphil|e?mba|bba|ll[bm]|jd|md|dds|rn|mp[ah]|cpa|cfa|f?cca|acca|aca|cima|[mf]?cipd|s?phr|pmp|ceng|[mo]be|hons|dr|prof|dipl\w*|mgr|inz)$/;
/** In other capitals these are given names. */
const DEGREE = /^[BM](A|S|Eng|Ed)$/;
/** Workday follows a name with the person's number, or their status. */
const ADDITION = /\s*(\((\w*\d{3,}|on leave|terminated|inherited)\)|\[C\])/gi;

const isSuffix = (part: string): boolean =>
  part.split(' ').every((word) => SUFFIX.test(fold(word)) || DEGREE.test(word.replaceAll('.', '')));

/** "Vale, Dora" is Dora Vale, and "Dora Vale, MSc" stays. */
function inUsualOrder(name: string): string {
  const [last = '', first, ...rest] = name.split(/\s*,\s*/);
  return first && !isSuffix(first) && rest.every(isSuffix) ? [`${first} ${last}`, ...rest].join(', ') : name;
}

export function nameIn({ name: given, firstName, lastName }: Values): string | undefined {
  const name = given && inUsualOrder(given.replaceAll(ADDITION, ''));
  // Beside a surname, "Name" may be the first name alone.
  const first = firstName ?? (name && lastName && !fold(name).includes(fold(lastName)) ? name : undefined);
  if (name !== undefined && first !== name) return name;
  if (first && lastName) return HAN.test(first + lastName) ? lastName + first : `${first} ${lastName}`;
  return first ?? lastName;
}

/** A first or a last name alone must not replace a whole one. */
export const isPartOfName = ({ name, firstName, lastName }: Values): boolean =>
  !name && !(firstName && lastName);

/** A number or an email beside the name is surer than the name. */
export function managerIn({ manager }: Values): string | undefined {
  if (manager === undefined || isNothing(manager) || /^no[ _]manager$/i.test(manager)) return undefined;
  const key = /\((\w*\d{3,})\)|<(\S+@\S+)>/.exec(manager);
  return key?.[1] ?? key?.[2] ?? manager.replaceAll(ADDITION, '');
}

const localeCalled = keywords<Locale>({
  en: ['en', 'eng', 'English', '英语', '英文', 'angielski'],
  zh: ['zh', 'cn', 'Chinese', '中文', '汉语', '简体中文', 'chiński'],
  pl: ['pl', 'pol', 'Polish', 'polski', '波兰语'],
});

export function localeIn({ language }: Values): Locale | undefined {
  const locale = language && localeCalled(language.replace(/[-_]\w+$/, ''));
  if (language && !locale) throw invalidRow(messages.badLanguage({ language }));
  return locale || undefined;
}

const isEmployment = (status: EmploymentStatus | undefined): boolean =>
  status === 'active' || status === 'left';

/** As a type of employment, T is temporary and I an intern. */
export const statusesIn = ({ status, contract }: Values): (EmploymentStatus | undefined)[] =>
  [
    ...status,
    ...contract.filter((entry) => entry.value.length > 1 || !isEmployment(statusOfCell(entry))),
  ].map(statusOfCell);

/** The row's last day, once its status agrees with it. `recorded` is the one that the person already has. */
export function lastDayIn(values: Values, today: string, recorded?: string): string | undefined {
  const { status, firstDay, lastDay } = values;
  const statuses = statusesIn(values);
  const unknown = status.find((entry) => !isNothing(entry.value) && !statusOfCell(entry));
  if (unknown && !statuses.some(isEmployment))
    throw invalidRow(messages.unknownStatus({ column: unknown.header, value: unknown.value }));
  if (statuses.includes('left')) {
    if (!lastDay && !recorded) throw invalidRow(messages.leaverWithoutDay());
    return lastDay;
  }
  if (!statuses.includes('active') || !lastDay || lastDay >= today || lastDay === recorded) return lastDay;
  // Someone who was hired again keeps the end of their earlier spell in many systems.
  if (firstDay && lastDay < firstDay) return undefined;
  throw invalidRow(messages.activeButLeft({ date: format.date(lastDay) }));
}
