import type { McpCaller, TestCompany } from '@atrium/testing';

/** The data of a call that must succeed. */
export async function ok(caller: McpCaller, tool: string, input = {}) {
  const { data, refusal, faultId } = await caller.call(`expenses_${tool}`, input);
  expect(refusal ?? faultId).toBeUndefined();
  return data;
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
