import type { McpCaller, TestCompany } from '@atrium/testing';

export const SUBMIT = 'expenses_submit_claim';
export const LIST = 'expenses_list_claims';
export const EXCEPTION = 'expenses_request_exception';
export const LOST = { justification: 'The receipt was lost' };
export const TAXI = {
  amount: '42.50',
  currency: 'EUR',
  date: '2026-03-09',
  category: 'travel',
  description: 'Taxi',
};

/** The data of a call that must succeed. */
export async function ok(caller: McpCaller, tool: string, input = {}) {
  const { data, refusal, faultId } = await caller.call(`expenses_${tool}`, input);
  expect(refusal ?? faultId).toBeUndefined();
  return data;
}

/** The code with which a call is refused. */
export async function refusal(caller: McpCaller, tool: string, input = {}) {
  return (await caller.call(`expenses_${tool}`, input)).refusal?.code;
}

export function callers(company: TestCompany, ...accounts: string[]): Promise<McpCaller[]> {
  return Promise.all(accounts.map((account) => company.mcp('expenses', account)));
}

/** Stores a rate, and works no claim out again. */
export function publish(company: TestCompany, base: string, quote: string, date: string, rate: string) {
  return company.sql(
    'expenses',
    'INSERT INTO rates VALUES ($1, $2, $3, $4) ON CONFLICT (base, quote, date) DO UPDATE SET rate = excluded.rate',
    [base, quote, date, rate],
  );
}

/** Makes a call, and then presses its card's Undo. */
export async function doAndUndo(caller: McpCaller, tool: string, input: object) {
  const { card } = await caller.call(`expenses_${tool}`, input);
  const undo = card.followUps.find(({ undoes }) => undoes);
  expect((await caller.call(undo.tool, undo.arguments)).data).toBeDefined();
}

/** A request of finance's to one of the server's own routes. */
export async function asFinance(company: TestCompany, path: string, body?: Uint8Array | string) {
  const token = await company.issuer.mint(company.caller('finance'), 'expenses', 60);
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' };
  return fetch(
    company.url('expenses') + path,
    body === undefined ? { headers } : { method: 'POST', headers, body },
  );
}

export async function importRates(company: TestCompany, file: Uint8Array | string, query = '') {
  return (await asFinance(company, `/imports/rates?${query}`, file)).json();
}

export async function withdrawRates(company: TestCompany, importId: string) {
  expect((await asFinance(company, `/imports/rates/${importId}/withdraw`, '')).status).toBe(200);
}
