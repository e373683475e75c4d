import { demoPeople } from '@atrium/demo-company';
import { Temporal } from '@atrium/time';
import { demoClaims } from './claims.js';
import { demoRates } from './rates.js';

// On a Sunday, on a leap day, and as a year begins.
test.each(['2026-03-08T12:00Z', '2028-02-29T23:59Z', '2027-01-01T00:00Z'])('the demo from %s', (text) => {
  const start = Temporal.Instant.from(text);
  const people = demoPeople(start);
  const generate = () => demoClaims(people, demoRates(start), start);
  const all = generate();
  expect(JSON.stringify(generate())).toBe(JSON.stringify(all));

  const claims = all.map(({ claim }) => claim);
  expect(new Set(claims.map(({ id }) => id)).size).toBe(claims.length);
  expect(claims.map(({ status }) => status)).toEqual(
    expect.arrayContaining(['submitted', 'escalated', 'approved', 'paid', 'rejected']),
  );
  const manager = people.find(({ email }) => email === 'manager@demo.example');
  const team = people.filter(({ managerId }) => managerId === manager.id).map(({ id }) => id);
  const waiting = claims.filter(
    ({ status, employeeId }) => status === 'submitted' && team.includes(employeeId),
  );
  expect(waiting.filter(({ receiptId }) => receiptId).length).toBeGreaterThanOrEqual(2);
  expect(claims.filter(({ status, needsFinance }) => status === 'escalated' && !needsFinance)).toEqual([]);
  expect(claims.filter(({ homeAmount }) => homeAmount === null)).toEqual([]);
  expect(
    all.flatMap(({ steps }) => steps).filter(({ at }) => at.getTime() > start.epochMilliseconds),
  ).toEqual([]);

  for (const { id } of people.filter(({ featured }) => featured)) {
    const own = claims.filter(({ employeeId }) => employeeId === id);
    expect(new Set(own.map(({ status }) => status))).toEqual(new Set(['paid']));
  }
});
