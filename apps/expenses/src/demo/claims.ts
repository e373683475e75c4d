import type { Localized } from '@atrium/contracts';
import { type DemoPerson, Random, stableId } from '@atrium/demo-company';
import { convert, findExchange, type PublishedRate, toAmount } from '@atrium/money';
import { type Temporal, toDateColumn } from '@atrium/time';
import { valueOf } from '../claims/policy.js';
import type { Prisma } from '../generated/prisma/client.js';

type Step = Prisma.ClaimStepCreateManyInput & { at: Date };

export interface DemoClaim {
  claim: Prisma.ClaimCreateManyInput;
  steps: Step[];
}

interface Setting {
  start: Temporal.Instant;
  /** Newest first. */
  ratesByDay: PublishedRate[][];
  payerId: string;
}

type Purchase = [category: string, fewestEuros: number, mostEuros: number, description: Localized];

const TAXI: Purchase = [
  'travel',
  8,
  40,
  { en: 'Taxi to a customer', zh: '打车拜访客户', pl: 'Taksówka do klienta' },
];
const PURCHASES: Purchase[] = [
  TAXI,
  ['travel', 20, 45, { en: 'Taxi to the airport', zh: '打车去机场', pl: 'Taksówka na lotnisko' }],
  ['travel', 25, 90, { en: 'Train ticket', zh: '高铁票', pl: 'Bilet kolejowy' }],
  ['travel', 120, 480, { en: 'Flight to a trade fair', zh: '参展机票', pl: 'Lot na targi' }],
  ['meals', 18, 60, { en: 'Lunch with a customer', zh: '客户午餐', pl: 'Obiad z klientem' }],
  ['meals', 60, 220, { en: 'Team dinner', zh: '团队聚餐', pl: 'Kolacja zespołowa' }],
  ['meals', 6, 20, { en: 'Coffee with a candidate', zh: '与候选人喝咖啡', pl: 'Kawa z kandydatem' }],
  ['lodging', 130, 340, { en: 'Hotel, two nights', zh: '酒店两晚', pl: 'Hotel, dwie noce' }],
  ['supplies', 15, 70, { en: 'Headset', zh: '耳机', pl: 'Słuchawki' }],
  [
    'software',
    9,
    45,
    { en: 'Diagram tool subscription', zh: '绘图软件订阅', pl: 'Subskrypcja programu do diagramów' },
  ],
  ['training', 40, 300, { en: 'Online course', zh: '在线课程', pl: 'Kurs online' }],
  ['communications', 8, 30, { en: 'Roaming', zh: '漫游费', pl: 'Roaming' }],
];

const DAY_MS = 86_400_000;
const FRIDAY = 5;
const ABROAD = ['EUR', 'EUR', 'EUR', 'USD', 'GBP', 'JPY'];
/** Longer than a claim can take from the expense to its payment. */
const DAYS_TO_SETTLE = 18;

/** Every step up to payment or rejection, including those that fall after the start. */
function stepsOf(
  claimId: string,
  person: DemoPerson,
  submittedAt: number,
  payerId: string,
  random: Random,
): Step[] {
  const step = (status: string, actorId: string, days: number): Step => ({
    claimId,
    status,
    actorId,
    at: new Date(submittedAt + days * DAY_MS),
  });
  const submitted = step('submitted', person.id, 0);
  const approverId = person.managerId ?? payerId;
  if (!person.featured && random.chance(0.05))
    return [submitted, step('rejected', approverId, random.between(1, 5))];
  return [
    submitted,
    step('approved', approverId, random.between(1, 5)),
    step('paid', payerId, random.between(7, 14)),
  ];
}

function claimOf(
  person: DemoPerson,
  day: Temporal.PlainDate,
  isLatest: boolean,
  setting: Setting,
): DemoClaim[] {
  const { office } = person;
  const date = day.toString();
  const id = stableId(`claim/${person.id}/${date}`);
  const random = new Random(id);
  const [category, fewest, most, descriptions] = isLatest && person.featured ? TAXI : random.pick(PURCHASES);
  const currency = random.chance(0.2) ? random.pick(ABROAD) : office.currency;
  const rates = setting.ratesByDay.find(([rate]) => rate && rate.date <= date) ?? [];

  const euros = random.between(fewest * 100, most * 100) / 100;
  const fromEuros = findExchange(rates, 'EUR', currency, date);
  const amount =
    currency !== 'EUR' && fromEuros ? convert(euros, fromEuros, currency) : toAmount(euros, currency);
  const exchange = findExchange(rates, currency, office.currency, date);

  const submittedAt = day.toZonedDateTime({
    timeZone: office.timeZone,
    plainTime: '16:00',
  }).epochMilliseconds;
  // Nobody pays their own claim.
  const payerId = person.id === setting.payerId ? (person.managerId ?? setting.payerId) : setting.payerId;
  const steps = stepsOf(id, person, submittedAt, payerId, random).filter(
    ({ at }) => at.getTime() <= setting.start.epochMilliseconds,
  );
  const status = steps.at(-1)?.status;
  if (!status) return [];
  const claim = {
    id,
    employeeId: person.id,
    officeCode: office.code,
    spentOn: toDateColumn(date),
    category,
    description: descriptions[person.locale],
    amount,
    currency,
    ...valueOf({ amount, currency, date }, office.currency, exchange),
    status,
    submittedAt: new Date(submittedAt),
  };
  return [{ claim, steps }];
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

  return people.flatMap((person) => {
    const random = new Random(`claims/${person.id}`);
    const longestGap = person.department === 'Sales' || person.featured ? 45 : 120;
    const claims: DemoClaim[] = [];
    const firstAgo = person.featured ? DAYS_TO_SETTLE : random.between(0, longestGap);
    for (let ago = firstAgo; ago < days.length; ago += random.between(4, longestGap)) {
      const day = days.slice(ago, ago + 3).find(({ dayOfWeek }) => dayOfWeek <= FRIDAY);
      if (day && day.toString() >= person.firstDay)
        claims.push(...claimOf(person, day, ago === firstAgo, setting));
    }
    return claims;
  });
}
