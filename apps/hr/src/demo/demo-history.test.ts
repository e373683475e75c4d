import { sum } from '@atrium/money';
import { Temporal } from '@atrium/time';
import { day } from '../../test/histories.js';
import { countDays } from '../leave/charge.js';
import { balanceOf } from '../leave/ledger/balance.js';
import { type DemoEmployee, demoHistory } from './demo-history.js';
import { demoAllowance, employedSince } from './demo-leave.js';

function annualLeft({ person, takenBeforeRecords, requests, site }: DemoEmployee, year: number) {
  const effectiveOn = site.office.recordsFrom.toString();
  const account = {
    history: employedSince(day(person.firstDay), site),
    allowances: [demoAllowance(site)],
    entries: [{ kind: 'adjustment' as const, effectiveOn, days: -takenBeforeRecords }],
    spent: requests
      .filter(({ type }) => type === 'annual')
      .flatMap(({ id, days }) =>
        days.map((one) => ({
          requestId: id,
          date: one.date,
          days: countDays([one]),
          status: 'approved' as const,
        })),
      ),
  };
  return balanceOf(account, year, site.today.toString()).available;
}

test.each([
  ['the first of a month', '2026-06-01T00:05Z'],
  ['a Sunday', '2026-08-16T12:00Z'],
  ['late December', '2026-12-28T09:00Z'],
  ['a moment when the offices are in different years', '2026-12-31T20:00Z'],
  ['a leap day', '2028-02-29T15:00Z'],
])('the demo holds together when it starts on %s', async (_, iso) => {
  const start = Temporal.Instant.from(iso);
  const { staff } = await demoHistory(start);
  const failing = (people: DemoEmployee[], holds: (employee: DemoEmployee) => boolean) =>
    people.filter((employee) => !holds(employee)).map(({ person }) => person.email);
  const leaveDates = ({ requests }: DemoEmployee) =>
    requests.flatMap(({ days }) => days.map(({ date }) => date));

  const featured = staff.filter(({ person }) => person.featured);
  expect(featured).toHaveLength(10);
  expect(failing(featured, (one) => annualLeft(one, one.site.today.year) >= 15)).toEqual([]);
  expect(
    failing(featured, (one) => leaveDates(one).every((date) => date < one.site.today.toString())),
  ).toEqual([]);
  expect(failing(featured, ({ payslips, punches }) => payslips.length >= 12 && punches.length > 400)).toEqual(
    [],
  );

  expect(failing(staff, (one) => annualLeft(one, one.site.today.year) >= 0)).toEqual([]);
  expect(failing(staff, (one) => annualLeft(one, one.site.today.year - 1) === 0)).toEqual([]);
  expect(failing(staff, (one) => new Set(leaveDates(one)).size === leaveDates(one).length)).toEqual([]);
  expect(failing(staff, ({ punches }) => punches.every((at) => at <= start.epochMilliseconds))).toEqual([]);
  const waiting = staff.filter(({ corrections }) => corrections.some(({ status }) => status === 'pending'));
  expect(failing(waiting, ({ person }) => !person.featured)).toEqual([]);
  expect(waiting.filter(({ person }) => person.managerId === featured[0].person.managerId)).toHaveLength(3);
  const addsUp = ({ lines, net, publishedAt }: DemoEmployee['payslips'][number]) =>
    publishedAt <= start.epochMilliseconds &&
    sum(lines.map(({ kind, amount }) => (kind === 'earning' ? amount : `-${amount}`))).equals(net);
  expect(failing(staff, ({ payslips }) => payslips.every(addsUp))).toEqual([]);
});

test('the same start gives the same history', async () => {
  const make = async () => {
    const { staff } = await demoHistory(Temporal.Instant.from('2026-03-10T08:00Z'));
    return JSON.stringify(staff.map((employee) => ({ ...employee, site: undefined })));
  };
  expect((await make()) === (await make())).toBe(true);
});
