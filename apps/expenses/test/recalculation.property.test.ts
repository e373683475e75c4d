import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import * as fc from 'fast-check';
import { callers, importRates, ok, withdrawRates } from './support.js';

// The demo has no rates for these, so a run is alone with them.
const CURRENCIES = ['MXN', 'THB'];
const DAYS = ['2026-01-20', '2026-01-30', '2026-02-03', '2026-02-04', '2026-02-18', '2026-03-02'];

const company = testCompany({ apps: ['expenses'] });
let employee: McpCaller, manager: McpCaller, finance: McpCaller;

beforeAll(async () => {
  [employee, manager, finance] = await callers(company, 'employee', 'manager', 'finance');
});

const date = fc.constantFrom(...DAYS);
const currency = fc.constantFrom(...CURRENCIES);
const key = { base: fc.constantFrom('EUR', 'PLN'), quote: currency, date };
const rate = fc.constantFrom('0.5', '4.31', '18.7', '43.1');
const step = <Name extends string, Given>(name: Name, given: fc.Arbitrary<Given>) =>
  given.map((input) => ({ name, input }));
const steps = fc.array(
  fc.oneof(
    step('expense', fc.record({ currency, date, amount: fc.constantFrom('4', '333.33', '9000') })),
    step('expense', fc.record({ currency, date, amount: fc.constant('1200') })),
    step(
      'mileage',
      fc.record({ date, distance: fc.constantFrom('84', '1900'), unit: fc.constantFrom('km', 'mi') }),
    ),
    step('save_rate', fc.record({ ...key, rate })),
    step('remove_rate', fc.record(key)),
    step('import', fc.array(fc.record({ ...key, rate }), { minLength: 1, maxLength: 4 })),
    step('withdraw', fc.nat()),
    step(
      'allowance',
      fc.record({
        validFrom: date,
        rate: fc.constantFrom('0.89', '11.5'),
        unit: fc.constantFrom('km', 'mi'),
      }),
    ),
    step(
      'rule',
      fc.record({ cap: fc.constantFrom('100', '5000'), financeFrom: fc.constantFrom('50', '3000') }),
    ),
    step('approve', fc.nat()),
    step('batch', fc.constant(null)),
  ),
  { minLength: 15, maxLength: 25 },
);

const figuresOf = ({ amount, homeAmount, rate, rateDate, allowance, needsFinance, flags }) => ({
  amount,
  homeAmount,
  rate,
  rateDate,
  allowance,
  needsFinance,
  flags: flags.filter((flag: string) => flag !== 'same_expense').toSorted(),
});

async function reset(): Promise<void> {
  await company.sql(
    'expenses',
    `TRUNCATE claim_steps, claims, batches, rate_writes;
     DELETE FROM rates WHERE quote IN ('MXN', 'THB');
     DELETE FROM allowances WHERE valid_from >= '2026-01-01';
     DELETE FROM policy_rules WHERE category = 'travel'`,
  );
}

test('after any order of changes, each open claim equals one that is filed afresh', async () => {
  const property = fc.asyncProperty(steps, async (run) => {
    await reset();
    const filed: { id: string; tool: string; input: object }[] = [];
    const imports: string[] = [];
    const file = async (tool: string, input: object) => {
      const { data } = await employee.call(`expenses_${tool}`, input);
      if (data) filed.push({ id: data.id, tool, input });
    };
    // A step may be refused, as it may be for a person. None may fail.
    const attempt = async (caller: McpCaller, tool: string, input: object) =>
      expect((await caller.call(`expenses_${tool}`, input)).faultId).toBeUndefined();

    for (const { name, input } of run) {
      if (name === 'expense')
        await file('request_exception', {
          ...input,
          category: 'travel',
          description: 'Bus',
          justification: 'Abroad',
        });
      else if (name === 'mileage') await file('claim_mileage', input);
      else if (name === 'allowance')
        await ok(finance, 'save_allowance', { ...input, kind: 'mileage', currency: 'PLN' });
      else if (name === 'rule') await ok(finance, 'save_rule', { ...input, category: 'travel' });
      else if (name === 'batch') await attempt(finance, 'create_batch', { currency: 'PLN' });
      else if (name === 'approve') {
        const id = filed[input % filed.length]?.id;
        for (const decider of [manager, finance])
          await attempt(decider, 'decide_claim', { id, decision: 'approve' });
      } else if (name === 'import') {
        const lines = input.map((each) => [each.date, each.base, each.quote, each.rate].join());
        imports.push(
          (await importRates(company, ['Date,From,To,Rate', ...lines].join('\n'), 'reapply=true')).importId,
        );
      } else if (name === 'withdraw') {
        for (const id of imports.splice(input % imports.length, 1)) await withdrawRates(company, id);
      } else await attempt(finance, name, input);
    }

    for (const { id, tool, input } of filed) {
      const claim = await ok(employee, 'get_claim', { id });
      const afresh = await employee.call(`expenses_${tool}`, input, { preview: true });
      // Mileage cannot be filed over a cap, so the refusal stands for its flag.
      expect(figuresOf(claim)).toMatchObject(
        afresh.data ? figuresOf(afresh.data) : { flags: [afresh.refusal.code] },
      );
    }
    expect((await ok(finance, 'list_stale_claims')).count).toBe(0);
    const wrong = await company.sql(
      'expenses',
      `SELECT id FROM batches WHERE status = 'open' AND (total, claim_count) <>
         (SELECT sum(home_amount), count(*)::int FROM claims WHERE batch_id = batches.id AND status = 'scheduled')
       UNION SELECT id FROM claims WHERE status IN ('approved', 'scheduled') AND home_amount IS NULL`,
    );
    expect(wrong).toEqual([]);
  });
  await fc.assert(property, { seed: 20260310, numRuns: 20, endOnFailure: true });
});
