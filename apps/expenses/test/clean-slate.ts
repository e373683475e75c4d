import type { McpCaller, TestCompany } from '@atrium/testing';
import { asFinance, callers, ok } from './support.js';

export const DAY = '2026-03-09';
export const EUR = { base: 'EUR', quote: 'PLN', date: DAY };
export const HKD = { base: 'HKD', quote: 'PLN', date: DAY };

/** Starts each test of a demo company with no claims and two rates. Returns the usual steps of Emma's claims. */
export function cleanSlate(company: TestCompany) {
  let employee: McpCaller, manager: McpCaller, finance: McpCaller;
  beforeAll(async () => {
    [employee, manager, finance] = await callers(company, 'employee', 'manager', 'finance');
  });
  beforeEach(() =>
    company.sql(
      'expenses',
      `TRUNCATE claim_steps, claims, batches, rates, rate_writes;
       INSERT INTO rates VALUES ('EUR', 'PLN', '2026-03-05', 4.29), ('EUR', 'PLN', '2026-03-06', 4.3);
       DELETE FROM allowances WHERE valid_from >= '2026-01-01';
       DELETE FROM policy_rules WHERE category = 'software'`,
    ),
  );

  return {
    saveRate: (rate: string, key = EUR) => ok(finance, 'save_rate', { ...key, rate }),
    preview: (tool: string, input = {}) => finance.call(`expenses_${tool}`, input, { preview: true }),
    get: ({ id }) => ok(employee, 'get_claim', { id }),
    approve: ({ id }) => ok(manager, 'decide_claim', { id, decision: 'approve' }),
    batch: () => ok(finance, 'create_batch', { currency: 'PLN' }),
    exportBatch: async ({ id }) => (await asFinance(company, `/downloads/batch_payments/${id}`)).text(),
    claim: (change = {}) =>
      ok(employee, 'submit_claim', {
        amount: '4',
        currency: 'EUR',
        date: DAY,
        category: 'meals',
        description: 'Tea',
        ...change,
      }),
    exception: () =>
      ok(employee, 'request_exception', {
        amount: '300',
        currency: 'HKD',
        date: DAY,
        category: 'travel',
        description: 'Flight',
        justification: 'The receipt is lost',
      }),
  };
}
