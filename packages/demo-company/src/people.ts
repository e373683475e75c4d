import type { Locale, Person, Role } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';
import { NAMES, PREFERRED_NAMES } from './names.js';
import { DEMO_OFFICES, type DemoOffice } from './offices.js';
import { Random, stableId } from './random.js';

export interface DemoPerson extends Person {
  office: DemoOffice;
  title: string;
  grantedRoles: Role[];
  /** One of the ten accounts that the picker offers. They get no leave, booking or open claim after the start. */
  featured: boolean;
}

const { warsaw, shanghai, newYork } = DEMO_OFFICES;
const DIRECTOR = '00001';
const MANAGER = '00100';

type Featured = [
  account: string,
  staffNumber: string,
  name: string,
  office: DemoOffice,
  department: string,
  title: string,
  manager: string | null,
  role?: Role,
];

const FEATURED: Featured[] = [
  ['employee', '00101', 'Emma Employee', warsaw, 'Product', 'Designer', MANAGER],
  ['colleague', '00102', 'Colin Colleague', warsaw, 'Product', 'Analyst', MANAGER],
  ['shanghai', '00103', '示例小沪', shanghai, 'Product', 'Engineer', MANAGER],
  ['newyork', '00104', 'Nora Newyork', newYork, 'Product', 'Researcher', MANAGER],
  ['manager', MANAGER, 'Marta Manager', warsaw, 'Product', 'Product lead', DIRECTOR],
  ['director', DIRECTOR, 'Dorian Director', warsaw, 'Management', 'Managing director', null],
  ['hr', '00201', 'Hanna Humanresources', warsaw, 'People', 'HR admin', DIRECTOR, 'hr'],
  ['finance', '00202', 'Felix Finance', warsaw, 'Finance', 'Finance admin', DIRECTOR, 'finance'],
  [
    'facilities',
    '00203',
    'Fiona Facilities',
    warsaw,
    'Operations',
    'Facilities admin',
    DIRECTOR,
    'facilities',
  ],
  ['admin', '00204', 'Adam Admin', warsaw, 'Operations', 'System admin', DIRECTOR, 'admin'],
];

const TEAMS = [
  { department: 'Engineering', title: 'Engineer', size: 0.4 },
  { department: 'Sales', title: 'Account executive', size: 0.25 },
  { department: 'Support', title: 'Support specialist', size: 0.2 },
  { department: 'Marketing', title: 'Marketing specialist', size: 0.15 },
];

const HEAD_COUNTS: [office: DemoOffice, count: number, firstStaffNumber: number][] = [
  [warsaw, 80, 1001],
  [shanghai, 60, 2001],
  [newYork, 50, 3001],
];

export const FEATURED_EMAILS = FEATURED.map(([account]) => `${account}@demo.example`);

const idOf = (staffNumber: string): string => stableId(`employee/${staffNumber}`);

function featuredPeople(today: Temporal.PlainDate): DemoPerson[] {
  return FEATURED.map(([account, staffNumber, name, office, department, title, manager, role]) => ({
    id: idOf(staffNumber),
    staffNumber,
    name,
    email: `${account}@demo.example`,
    locale: office === shanghai ? 'zh' : 'en',
    department,
    title,
    managerId: manager && idOf(manager),
    office,
    firstDay: `${today.year - 4}-02-01`,
    lastDay: null,
    grantedRoles: role ? [role] : [],
    featured: true,
  }));
}

function nameOf(locale: Locale, index: number): string {
  const { given, family } = NAMES[locale];
  const round = Math.floor(index / given.length);
  const position = index % given.length;
  const parts = [given[position], family[(position + round) % family.length]];
  return locale === 'zh' ? parts.toReversed().join('') : parts.join(' ');
}

function officePeople(
  office: DemoOffice,
  count: number,
  firstNumber: number,
  today: Temporal.PlainDate,
): DemoPerson[] {
  const people: DemoPerson[] = [];
  for (const { department, title, size } of TEAMS) {
    const leadNumber = String(firstNumber + people.length).padStart(5, '0');
    for (let member = 0; member < Math.round(count * size); member++) {
      const staffNumber = String(firstNumber + people.length).padStart(5, '0');
      const isLead = staffNumber === leadNumber;
      const daysEmployed = new Random(`hired/${staffNumber}`).between(isLead ? 800 : 45, 2500);
      const name = nameOf(office.locale, people.length);
      const preferredName = PREFERRED_NAMES[name.split(' ')[0] ?? ''];
      people.push({
        id: idOf(staffNumber),
        staffNumber,
        name,
        ...(preferredName && { preferredName }),
        email: `staff${staffNumber}@demo.example`,
        locale: office.locale,
        department,
        title: isLead ? `${department} lead` : title,
        managerId: idOf(isLead ? DIRECTOR : leadNumber),
        office,
        firstDay: today.subtract({ days: daysEmployed }).toString(),
        lastDay: null,
        grantedRoles: [],
        featured: false,
      });
    }
  }
  return people;
}

/** The rest of the featured manager's team. Unlike the ten, they may have requests that wait for her. */
function productTeam(today: Temporal.PlainDate): DemoPerson[] {
  const [model] = featuredPeople(today);
  return ['Engineer', 'Tester', 'Writer', 'Designer'].flatMap((title, index) => {
    const staffNumber = `0${1081 + index}`;
    const own = {
      id: idOf(staffNumber),
      name: nameOf('pl', 80 + index),
      email: `staff${staffNumber}@demo.example`,
    };
    return model ? [{ ...model, ...own, staffNumber, title, locale: warsaw.locale, featured: false }] : [];
  });
}

/** About 200 people, the same for the same start. */
export function demoPeople(start: Temporal.Instant): DemoPerson[] {
  const today = start.toZonedDateTimeISO('UTC').toPlainDate();
  return [
    ...featuredPeople(today),
    ...HEAD_COUNTS.flatMap(([office, count, firstNumber]) => officePeople(office, count, firstNumber, today)),
    ...productTeam(today),
  ];
}
