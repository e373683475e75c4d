import { type Arguments, importResultSchema } from '@atrium/contracts';
import { type McpCaller, TestCompany } from '@atrium/testing';

/** An empty company's HR server, running for the length of the test file that imports this. */
export let company: TestCompany;
export let admin: McpCaller;
let token: string;

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['hr'], demo: false });
  const who = { employeeId: null, roles: ['hr'] };
  admin = await company.mcp('hr', 'admin', who);
  token = await company.issuer.mint(company.caller('admin', who), 'hr', 3600);
});
afterAll(() => company.stop());

export async function post(path: string, body?: string) {
  const headers = { authorization: `Bearer ${token}` };
  return (await fetch(`${company.url('hr')}/imports/${path}`, { method: 'POST', headers, body })).json();
}

export async function imported(kind: string, file: string) {
  const answer = await post(kind, file);
  const { data } = importResultSchema.safeParse(answer);
  if (!data) throw new Error(JSON.stringify(answer));
  return data;
}

export const withdraw = (kind: string, { importId }: { importId: string }) =>
  post(`${kind}/${importId}/withdraw`);

export async function ok<Data = Arguments>(tool: string, input: Arguments = {}) {
  const reply = await admin.call(tool, input);
  expect([reply.refusal, reply.faultId]).toEqual([undefined, undefined]);
  return reply.data as Data;
}

let made = 0;

/** Gives its code. */
export async function addOffice(city: string, timeZone: string, more: Arguments = {}) {
  const office = { name: `${city} ${++made}`, timeZone, currency: 'EUR', ...more };
  return (await ok<{ code: string }>('hr_save_office', office)).code;
}

/** Gives their staff number. */
export async function addPerson(office: string) {
  const staffNumber = String(1000 + ++made);
  const email = `${staffNumber}@firm.example`;
  const post = { office, title: 'Clerk', department: 'Sales', firstDay: '2024-01-01' };
  await ok('hr_add_employee', { staffNumber, email, name: `Clerk ${staffNumber}`, ...post });
  return staffNumber;
}

export function orders<Item>(items: Item[]): Item[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}
