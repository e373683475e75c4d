import type { Arguments } from '@atrium/contracts';
import { z } from 'zod';
import type { Cluster } from '../cluster.js';
import type { Run } from './run.js';
import { daysOfRun } from './stories.js';

interface Balance {
  entitled: number;
  used: number;
  pending: number;
  available: number;
  claimedCents: number;
}

export type Balances = Map<string, Balance>;

const days = z.number().nullable().transform(Number);
const answerSchema = z.object({
  data: z.object({
    balances: z.array(
      z.object({ type: z.string(), entitled: days, used: days, pending: days, available: days }),
    ),
  }),
});

/** Each person's annual leave as the product shows it to them, and the sum of their claims. */
export async function readBalances(cluster: Cluster): Promise<Balances> {
  const year = daysOfRun(cluster.startedAt)[0]?.year;
  const claimed = await cluster.sql<{ id: string; cents: number }>(
    'expenses',
    'SELECT employee_id AS id, (sum(home_amount) * 100)::float8 AS cents FROM claims GROUP BY 1',
  );
  const balances: Balances = new Map();
  for (const { id } of cluster.staff) {
    const { body } = await cluster.as(id).call('hr_get_leave_balance', { year });
    const annual = answerSchema.parse(body).data.balances.find(({ type }) => type === 'annual');
    if (!annual) throw new Error(`${id} has no annual leave`);
    balances.set(id, { ...annual, claimedCents: claimed.find((row) => row.id === id)?.cents ?? 0 });
  }
  return balances;
}

/** What the balances must be, worked out from the receipts alone. */
function expectedBalances({ journal, balancesBefore }: Run): Balances {
  const balances = structuredClone(balancesBefore);
  const decisions = journal.done
    .filter(({ tool }) => tool === 'hr_decide_leave')
    .map(({ receipts }) => receipts[0]);
  const statusOf = (request: Arguments): unknown =>
    (decisions.find((each) => each?.id === request.id) ?? request).status;
  for (const {
    tool,
    personId,
    receipts: [receipt = {}],
  } of journal.done) {
    const balance = balances.get(personId) as Balance;
    if (tool === 'expenses_submit_claim') balance.claimedCents += Math.round(Number(receipt.amount) * 100);
    if (tool !== 'hr_request_leave') continue;
    if (statusOf(receipt) === 'approved') balance.used += Number(receipt.days);
    if (statusOf(receipt) === 'pending') balance.pending += Number(receipt.days);
  }
  return balances;
}

export async function ledgersAddUp(run: Run): Promise<string[]> {
  const { cluster } = run;
  const expected = expectedBalances(run);
  const wrong = [...(await readBalances(cluster))].flatMap(([id, balance]) => {
    const due = expected.get(id) as Balance;
    const { email } = cluster.person(id);
    const differences = (['entitled', 'used', 'pending', 'claimedCents'] as const)
      .filter((figure) => balance[figure] !== due[figure])
      .map((figure) => `${email} has ${figure} ${balance[figure]}, and by the receipts ${due[figure]}`);
    return balance.available < Math.min(0, due.available)
      ? [...differences, `${email} is overdrawn`]
      : differences;
  });
  const chargedTwice = await cluster.sql<{ problem: string }>(
    'hr',
    `SELECT format('%s is charged twice for %s', employee_id, date) AS problem
     FROM leave_days JOIN leave_requests ON id = request_id WHERE status IN ('pending', 'approved')
     GROUP BY employee_id, date HAVING sum(CASE WHEN leave_days.half IS NULL THEN 1 ELSE 0.5 END) > 1`,
  );
  const outOfStep = await cluster.sql<{ problem: string }>(
    'expenses',
    `SELECT format('the claim %s is %s, unlike its last step', id, status) AS problem FROM claims
     WHERE status IS DISTINCT FROM (SELECT status FROM claim_steps WHERE claim_id = claims.id ORDER BY id DESC LIMIT 1)`,
  );
  return [...wrong, ...[...chargedTwice, ...outOfStep].map(({ problem }) => problem)];
}
