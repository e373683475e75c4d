import { type DemoPerson, Random, stableId } from '@atrium/demo-company';
import { Temporal } from '@atrium/time';
import type { LeaveEntryKind } from '../generated/prisma/enums.js';
import { countDays, type Half, HALVES } from '../leave/charge.js';
import { allowanceFor } from '../leave/ledger.js';
import type { DemoDay, Site } from './sites.js';

export interface DemoRequest {
  id: string;
  type: 'annual' | 'sick';
  status: 'pending' | 'approved';
  requestedAt: number;
  firstDay: string;
  lastDay: string;
  days: { date: string; half: Half | null }[];
}

export interface DemoLeave {
  entries: { kind: LeaveEntryKind; effectiveOn: string; days: number }[];
  requests: DemoRequest[];
}

const DAY_MS = 86_400_000;
const MOST_CARRIED_OVER = 5;
const KEPT_BY_FEATURED = 15;

/** Last year and this year of one person's annual leave and sickness. */
export function demoLeave(person: DemoPerson, site: Site): DemoLeave {
  const { year } = site.today;
  const employments = [{ firstDay: Temporal.PlainDate.from(person.firstDay), lastDay: null }];
  const [lastGrant, grant] = [year - 1, year].map((of) => allowanceFor(of, site.annualDays, employments)) as [
    number,
    number,
  ];

  // Last year's records begin part of the way through it, with an opening balance.
  const sinceRecords = [{ firstDay: site.office.recordsFrom, lastDay: null }];
  const opening = Math.min(lastGrant, allowanceFor(year - 1, site.annualDays, sinceRecords) + 3);
  const lastYear = requestsIn(year - 1, opening, person, site);
  const left =
    opening - countDays(lastYear.filter(({ type }) => type === 'annual').flatMap(({ days }) => days));
  const carried = Math.min(left, MOST_CARRIED_OVER);
  const thisYear = requestsIn(year, grant + carried - (person.featured ? KEPT_BY_FEATURED : 0), person, site);

  const entries: DemoLeave['entries'] = [
    { kind: 'grant', effectiveOn: `${year - 1}-01-01`, days: lastGrant },
    { kind: 'adjustment', effectiveOn: site.office.recordsFrom.toString(), days: opening - lastGrant },
    { kind: 'carry_over', effectiveOn: `${year - 1}-12-31`, days: -carried },
    { kind: 'expiry', effectiveOn: `${year - 1}-12-31`, days: carried - left },
    { kind: 'carry_over', effectiveOn: `${year}-01-01`, days: carried },
    { kind: 'grant', effectiveOn: `${year}-01-01`, days: grant },
  ];
  return { entries: entries.filter(({ days }) => days !== 0), requests: [...lastYear, ...thisYear] };
}

function requestsIn(year: number, annualBudget: number, person: DemoPerson, site: Site): DemoRequest[] {
  const random = new Random(`leave/${person.staffNumber}/${year}`);
  const open = site.days.filter(
    (day) =>
      day.year === year && day.date >= person.firstDay && !(person.featured && day.end + DAY_MS > site.now),
  );
  const requests: DemoRequest[] = [];
  let budget = annualBudget;
  for (let index = random.between(2, 25); index < open.length; index += random.between(12, 36)) {
    const type = random.chance(0.2) ? 'sick' : 'annual';
    const half = type === 'annual' && random.chance(0.12) ? random.pick(HALVES) : null;
    const length = half ? 1 : random.pick(type === 'sick' ? [1, 2, 3] : [1, 1, 2, 3, 5, 5, 10]);
    const request = requestFor(person, site, open.slice(index, index + length), type, half, random);
    const cost = type === 'annual' ? countDays(request?.days ?? []) : 0;
    if (!request || cost > budget) continue;
    budget -= cost;
    requests.push(request);
  }
  return requests;
}

function requestFor(
  person: DemoPerson,
  { now }: Site,
  days: DemoDay[],
  type: DemoRequest['type'],
  half: Half | null,
  random: Random,
): DemoRequest | undefined {
  const [first, last] = [days[0], days.at(-1)];
  // Nobody plans to be ill.
  if (!first || !last || (type === 'sick' && first.start > now)) return undefined;
  const notice = type === 'sick' ? 0 : random.between(3, 30) * DAY_MS;
  const undecided = first.start > now + 7 * DAY_MS && random.chance(0.4);
  return {
    id: stableId(`leave/${person.staffNumber}/${first.date}`),
    type,
    status: undecided ? 'pending' : 'approved',
    requestedAt: Math.min(first.start - notice, now - random.between(0, 4) * DAY_MS),
    firstDay: first.date,
    lastDay: last.date,
    days: days.map(({ date }) => ({ date, half })),
  };
}
