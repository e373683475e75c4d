import { demoPeople } from '@atrium/demo-company';
import { type McpCaller, TEST_NOW, type TestCompany } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { Temporal } from '@atrium/time';
import { ok } from './support.js';

export const daysAgo = (days: number) => Temporal.PlainDate.from(TEST_NOW).subtract({ days }).toString();
export const LUNCH = { amount: '40', date: daysAgo(2), category: 'meals', description: 'Lunch' };
/** Finance in a company that was just set up, with no employee record. */
export const ADMIN = { employeeId: null, roles: ['finance'] };

export const approve = (caller: McpCaller, { id }) => ok(caller, 'decide_claim', { id, decision: 'approve' });

/** A company that has its people and, at the start of each test, nothing else. */
export function newCompany(): TestCompany {
  const company = testCompany({ apps: ['expenses'], demo: false });
  beforeAll(async () => {
    company.setClock(TEST_NOW);
    const people = demoPeople(Temporal.Instant.from(TEST_NOW)).filter(({ featured }) => featured);
    await company.sql(
      'expenses',
      `INSERT INTO directory.people SELECT (person ->> 'id')::uuid, person, '{}' FROM jsonb_array_elements($1) person`,
      [JSON.stringify(people)],
    );
  });
  beforeEach(() =>
    company.sql(
      'expenses',
      'TRUNCATE claim_steps, claims, batches, rates, rate_writes, allowances, policy_rules',
    ),
  );
  return company;
}
