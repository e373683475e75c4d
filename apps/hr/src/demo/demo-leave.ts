import { type DemoPerson, Random, stableId } from '@atrium/demo-company';
import { DAY_MS, HOUR_MS, Temporal } from '@atrium/time';
import type { History } from '../calendar/history.js';
import type { LeaveStatus } from '../generated/prisma/enums.js';
import { countDays, type Half, HALVES } from '../leave/charge.js';
import { type Allowance, grantsIn } from '../leave/ledger/earning.js';
import { total } from '../leave/ledger/ledger.js';
import type { DemoDay, Site } from './sites.js';

export interface DemoRequest {
  id: string;
  type: 'annual' | 'sick';
  status: LeaveStatus;
  requestedAt: number;
  firstDay: string;
  lastDay: string;
  days: { date: string; half: Half | null }[];
  note?: string;
}

export interface DemoLeave {
  /** Last year's records begin part of the way through it, so its earlier leave is taken off in one entry. */
  takenBeforeRecords: number;
  /** Pending and approved. */
  requests: DemoRequest[];
  /** Rejected and cancelled. */
  dropped: DemoRequest[];
}

const MOST_CARRIED_OVER = 5;
const KEPT_BY_FEATURED = 15;
const KEPT_FOR_WAITING = 5;
const FEATURED_MANAGER = stableId('employee/00100');

const NOTES = {
  en: ['Family visit', 'A friend’s wedding', 'Moving house', 'Hiking trip'],
  zh: ['回老家探亲', '参加朋友婚礼', '搬家', '带孩子出游'],
  pl: ['Wyjazd z rodziną', 'Wesele przyjaciółki', 'Przeprowadzka', 'Wyjazd w góry'],
};

export function demoAllowance({ office, annualDays }: Site): Allowance {
  return {
    officeId: office.id,
    fromYear: office.recordsFrom.year,
    yearlyDays: annualDays,
    accrual: 'yearly',
    carryOverDays: MOST_CARRIED_OVER,
    carryOverMonths: office.code === 'new-york' ? 6 : 12,
  };
}

export function employedSince(firstDay: Temporal.PlainDate, { office, schedule }: Site): History {
  return {
    employments: [{ firstDay, lastDay: null }],
    placements: [{ validFrom: firstDay, office, schedule, managerId: null, department: '' }],
  };
}

/** One person's annual leave and sickness, from the start of the records until some weeks ahead. */
export function demoLeave(person: DemoPerson, site: Site): DemoLeave {
  const { year } = site.today;
  const allowance = demoAllowance(site);
  const earned = (since: Temporal.PlainDate, of: number): number =>
    total(grantsIn(employedSince(since, site), [allowance], of));
  const joined = Temporal.PlainDate.from(person.firstDay);

  const lastGrant = earned(joined, year - 1);
  const opening = Math.min(lastGrant, earned(site.office.recordsFrom, year - 1) + 3);
  // The featured manager's inbox is never empty, and none of it comes from the ten.
  const waits = !person.featured && person.managerId === FEATURED_MANAGER;
  const plansAhead = !person.featured && !waits;
  const lastYear = requestsIn(year - 1, opening, person, site, plansAhead);
  const left = opening - countDays(lastYear.filter(charges).flatMap(({ days }) => days));
  const carried = allowance.carryOverMonths === 12 ? Math.min(left, MOST_CARRIED_OVER) : 0;
  const kept = person.featured ? KEPT_BY_FEATURED : waits ? KEPT_FOR_WAITING : 0;

  const all = [
    ...lastYear,
    ...requestsIn(year, earned(joined, year) + carried - kept, person, site, plansAhead),
    ...requestsIn(year + 1, earned(joined, year + 1), person, site, plansAhead),
    ...(waits ? waitingRequest(person, site) : []),
  ];
  return {
    takenBeforeRecords: lastGrant - opening,
    requests: all.filter(stands),
    dropped: all.filter((request) => !stands(request)),
  };
}

const stands = ({ status }: DemoRequest): boolean => status === 'pending' || status === 'approved';
const charges = (request: DemoRequest): boolean => request.type === 'annual' && stands(request);

function requestsIn(
  year: number,
  annualBudget: number,
  person: DemoPerson,
  site: Site,
  plansAhead: boolean,
): DemoRequest[] {
  const random = new Random(`leave/${person.staffNumber}/${year}`);
  const open = site.days.filter(
    (day) => day.year === year && day.date >= person.firstDay && (plansAhead || day.end + DAY_MS <= site.now),
  );
  const requests: DemoRequest[] = [];
  let budget = annualBudget;
  for (let index = random.between(2, 25); index < open.length; index += random.between(12, 36)) {
    const type = random.chance(0.2) ? 'sick' : 'annual';
    const half = type === 'annual' && random.chance(0.12) ? random.pick(HALVES) : null;
    const length = half ? 1 : random.pick(type === 'sick' ? [1, 2, 3] : [1, 1, 2, 3, 5, 5, 10]);
    const request = requestFor(person, site, open.slice(index, index + length), type, half, random);
    const cost = request && charges(request) ? countDays(request.days) : 0;
    if (!request || cost > Math.max(0, budget)) continue;
    budget -= cost;
    requests.push(request);
  }
  return requests;
}

function waitingRequest(person: DemoPerson, site: Site): DemoRequest[] {
  const random = new Random(`waiting/${person.staffNumber}`);
  const ahead = site.days.filter(({ start }) => start > site.now + 10 * DAY_MS);
  const first = random.between(0, 15);
  const days = ahead.slice(first, first + random.between(1, KEPT_FOR_WAITING));
  const request = requestFor(person, site, days, 'annual', null, random);
  return request
    ? [{ ...request, status: 'pending', requestedAt: site.now - random.between(2, 30) * HOUR_MS }]
    : [];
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
  const fellThrough = type === 'annual' && random.chance(0.06);
  return {
    id: stableId(`leave/${person.staffNumber}/${first.date}`),
    type,
    status: undecided
      ? 'pending'
      : fellThrough
        ? random.pick(['rejected', 'cancelled'] as const)
        : 'approved',
    requestedAt: Math.min(first.start - notice, now - random.between(0, 4) * DAY_MS),
    firstDay: first.date,
    lastDay: last.date,
    days: days.map(({ date }) => ({ date, half })),
    note: type === 'annual' && random.chance(0.3) ? random.pick(NOTES[person.locale]) : undefined,
  };
}
