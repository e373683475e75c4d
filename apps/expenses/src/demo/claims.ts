import { hash } from 'node:crypto';
import { type DemoPerson, Random, stableId } from '@atrium/demo-company';
import type { StoredFile } from '@atrium/mcp-kit';
import { convert, Decimal, findExchange, type PublishedRate, toAmount } from '@atrium/money';
import { DAY_MS, type Temporal, toDateColumn } from '@atrium/time';
import type { Status } from '../claims/lifecycle.js';
import type { Prisma } from '../generated/prisma/client.js';
import { limitsFor } from '../pricing/limits.js';
import { type Valuation, valueOf } from '../pricing/valuation.js';
import { DEMO_RULES } from './policy.js';
import { DINNER, FLIGHT, HOTEL, MERCHANTS, type Purchase, PURCHASES, TAXI } from './purchases.js';
import { receiptPdf } from './receipt-pdf.js';

type Step = Prisma.ClaimStepCreateManyInput & { at: Date };

export interface DemoClaim {
  claim: Prisma.ClaimCreateManyInput & Valuation;
  steps: Step[];
  receipt?: StoredFile & { subject: string };
}

interface Setting {
  start: Temporal.Instant;
  /** Newest first. */
  ratesByDay: PublishedRate[][];
  payerId: string;
}

interface Plan {
  person: DemoPerson;
  day: Temporal.PlainDate;
  purchase?: Purchase;
  /** Nobody has taken it further than this. */
  waitsAt?: Status;
}

const WEEK_MS = 7 * DAY_MS;
const A_BATCH_TIME = Date.parse('2024-01-01T09:00Z');
const FRIDAY = 5;
const ABROAD = ['EUR', 'EUR', 'EUR', 'USD', 'GBP', 'JPY'];
const PROJECTS = ['Orion', 'Orion', 'Lyra', 'Vega', null, null, null];
/** Longer than a claim can take from the expense to its payment. */
const DAYS_TO_SETTLE = 18;

/** Every step up to payment or rejection, including those that fall after the start. Batches go out on Mondays. */
function stepsOf(
  claimId: string,
  { person, day, waitsAt }: Plan,
  needsFinance: boolean,
  { payerId }: Setting,
  random: Random,
): Step[] {
  let time = day.toZonedDateTime({ timeZone: person.office.timeZone, plainTime: '16:00' }).epochMilliseconds;
  const step = (status: Status, actorId: string, days: number, note?: string): Step => {
    time += days * DAY_MS;
    return { claimId, status, actorId, note, at: new Date(time) };
  };
  const steps = [step('submitted', person.id, 0)];
  const managerId = person.managerId ?? payerId;
  if (waitsAt === 'submitted') return steps;
  if (waitsAt === 'escalated') return [...steps, step('escalated', managerId, 1)];
  if (!person.featured && random.chance(0.05))
    return [...steps, step('rejected', managerId, random.between(1, 4))];

  if (needsFinance) steps.push(step('escalated', managerId, random.between(1, 3)));
  steps.push(
    step('approved', needsFinance && person.id !== payerId ? payerId : managerId, random.between(1, 4)),
  );
  time = A_BATCH_TIME + Math.ceil((time - A_BATCH_TIME) / WEEK_MS) * WEEK_MS;
  const reference = `${person.office.currency}-${new Date(time).toISOString().slice(0, 10)}-1`;
  return [...steps, step('scheduled', payerId, 0, reference), step('paid', payerId, 2, reference)];
}

function receiptOf(
  claimId: string,
  subject: string,
  date: string,
  merchant: string,
  total: string,
): DemoClaim['receipt'] {
  const bytes = receiptPdf([
    merchant,
    `Receipt no. ${claimId.slice(0, 8)}`,
    `Date: ${date}`,
    '',
    `Total: ${total}`,
    '',
    'Made up for the demo',
  ]);
  const file = {
    filename: `receipt-${date}.pdf`,
    mediaType: 'application/pdf',
    bytes,
    sha256: hash('sha256', bytes),
  };
  return { id: stableId(`receipt/${claimId}`), subject, ...file };
}

function claimOf(plan: Plan, setting: Setting): DemoClaim[] {
  const { person } = plan;
  const { office } = person;
  const date = plan.day.toString();
  const id = stableId(`claim/${person.id}/${date}/${plan.waitsAt ?? ''}`);
  const random = new Random(id);
  const [category, fewest, most, descriptions] = plan.purchase ?? random.pick(PURCHASES);
  const currency = random.chance(0.2) ? random.pick(ABROAD) : office.currency;
  const rates = setting.ratesByDay.find(([rate]) => rate && rate.date <= date) ?? [];

  const euros = random.between(fewest * 100, most * 100) / 100;
  const fromEuros = findExchange(rates, 'EUR', currency, date);
  const amount =
    currency !== 'EUR' && fromEuros ? convert(euros, fromEuros, currency) : toAmount(euros, currency);
  const value = valueOf(
    amount,
    currency,
    office.currency,
    findExchange(rates, currency, office.currency, date),
  );
  const worth = new Decimal(value.homeAmount ?? 0);
  const limits = limitsFor(DEMO_RULES, category, office.currency);
  const needsFinance = worth.gte(limits.financeFrom);

  const steps = stepsOf(id, plan, needsFinance, setting, random).filter(
    ({ at }) => at.getTime() <= setting.start.epochMilliseconds,
  );
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return [];
  const merchant = MERCHANTS[category] ?? '';
  const receipt = worth.gte(limits.receiptFrom)
    ? receiptOf(id, person.id, date, merchant, `${amount} ${currency}`)
    : undefined;
  const claim = {
    id,
    employeeId: person.id,
    officeCode: office.code,
    spentOn: toDateColumn(date),
    category,
    description: descriptions[person.locale],
    merchant,
    project: random.pick(PROJECTS),
    amount,
    currency,
    ...value,
    receiptId: receipt?.id,
    receiptName: receipt?.filename,
    receiptHash: receipt?.sha256,
    needsFinance,
    status: last.status,
    revision: steps.length,
    submittedAt: first.at,
    statusChangedAt: last.at,
    batchId: last.note && stableId(`batch/${last.note}`),
  };
  return [{ claim, steps, receipt }];
}

function yearOf(person: DemoPerson, days: Temporal.PlainDate[]): Plan[] {
  const random = new Random(`claims/${person.id}`);
  const longestGap = person.department === 'Sales' || person.featured ? 45 : 120;
  const plans: Plan[] = [];
  const firstAgo = person.featured ? DAYS_TO_SETTLE : random.between(0, longestGap);
  for (let ago = firstAgo; ago < days.length; ago += random.between(4, longestGap)) {
    const day = days.slice(ago, ago + 3).find(({ dayOfWeek }) => dayOfWeek <= FRIDAY);
    if (day && day.toString() >= person.firstDay)
      plans.push({ person, day, purchase: ago === firstAgo && person.featured ? TAXI : undefined });
  }
  return plans;
}

/** So that the featured manager and finance have something to decide, whenever the demo starts. */
function waitingPlans(people: DemoPerson[], today: Temporal.PlainDate): Plan[] {
  const managerId = people.find(({ email }) => email.startsWith('manager@'))?.id;
  const others = people.filter(({ featured }) => !featured);
  const team = others.filter((person) => person.managerId === managerId);
  const travellers = [
    ...Map.groupBy(
      others.filter(({ department }) => department === 'Sales'),
      ({ office }) => office.code,
    ).values(),
  ];
  return [
    ...[HOTEL, TAXI, DINNER].flatMap((purchase, index) =>
      team.slice(index, index + 1).map((person): Plan => ({
        person,
        purchase,
        day: today.subtract({ days: 2 + index }),
        waitsAt: 'submitted',
      })),
    ),
    ...travellers.flatMap((sellers, index) =>
      sellers.slice(1, 2).map((person): Plan => ({
        person,
        purchase: FLIGHT,
        day: today.subtract({ days: 3 + index }),
        waitsAt: 'escalated',
      })),
    ),
  ];
}

/** A year of claims. Recent ones are still open, except those of the featured accounts. */
export function demoClaims(
  people: DemoPerson[],
  rates: PublishedRate[],
  start: Temporal.Instant,
): DemoClaim[] {
  const payer = people.find(({ grantedRoles }) => grantedRoles.includes('finance'));
  if (!payer) throw new Error('The demo company has nobody in finance');
  const byDay = Map.groupBy(
    rates.toSorted((a, b) => b.date.localeCompare(a.date)),
    ({ date }) => date,
  );
  const setting = { start, ratesByDay: [...byDay.values()], payerId: payer.id };
  const today = start.toZonedDateTimeISO('UTC').toPlainDate();
  const days = Array.from({ length: 366 }, (_, ago) => today.subtract({ days: ago }));
  const plans = [...people.flatMap((person) => yearOf(person, days)), ...waitingPlans(people, today)];
  return plans.flatMap((plan) => claimOf(plan, setting));
}
