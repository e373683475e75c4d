import type { Arguments } from '@atrium/contracts';
import { TestCompany } from '@atrium/testing';

/** The demo's HR server, running for the length of the test file that imports this. */
export let company: TestCompany;

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['hr'] });
});
afterAll(() => company.stop());

export const as = (account: string) => company.mcp('hr', account);
export const call = async (account: string, tool: string, input: Arguments = {}) =>
  (await as(account)).call(tool, input);
export const idOf = (account: string) => company.caller(account).employeeId;
export const sql = (text: string, ...values: unknown[]) => company.sql('hr', text, values);
