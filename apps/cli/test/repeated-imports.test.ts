import { importResultSchema } from '@atrium/contracts';
import { type HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });
const admins = new Map<string, HostClient>();
const ADMIN_OF: Record<string, string> = { rooms: 'facilities', rates: 'finance' };

beforeAll(async () => {
  for (const name of ['hr', 'facilities', 'finance']) admins.set(name, await company.signIn(name));
});

function adminOf(kind: string): HostClient {
  const admin = admins.get(ADMIN_OF[kind] ?? 'hr');
  if (!admin) throw new Error('Nobody is signed in');
  return admin;
}

async function imported(kind: string, file: string, query: Record<string, string> = {}) {
  const { status, body } = await adminOf(kind).import(kind, file, query);
  if (status !== 200) throw new Error(JSON.stringify(body));
  return importResultSchema.parse(body);
}

test.each<[string, (figure: number) => string]>([
  ['leave-balances', (days) => `Employee ID,Available\n102,${days}`],
  ['rooms', (seats) => `Room,Office,Seats\nLarch,Warsaw,${seats}`],
  ['projects', (day) => `Project,Owner,Milestone,Due\nKestrel,hr@demo.example,Launch,2030-01-${day}`],
  ['rates', (cents) => `Date,SEK,NOK\n2019-02-04,10.${cents},9.${cents}`],
  ['holidays', (name) => `Office,Date,To,Name\nWarsaw,2031-08-12,2031-08-13,Retreat ${name}`],
  ['payroll', (pay) => `Employee ID,Month,Salary,Net\n102,2026-03,${pay}00,${pay}00`],
  ['handbook', (days) => `# Bicycles\n\nA bicycle may stay in the cellar for ${days} days.`],
])('the same %s file after a correction changes nothing, unless it is reapplied', async (kind, fileWith) => {
  const first = await imported(kind, fileWith(11), { filename: 'first.txt' });
  const count = first.added + first.updated;
  expect(count).toBeGreaterThan(0);
  expect(await imported(kind, fileWith(12))).toMatchObject({ updated: count });

  const resaved = `\uFEFF${fileWith(11).replaceAll('\n', '\r\n')}\r\n`;
  const again = await imported(kind, resaved, { filename: 'copy.txt' });
  expect(again).toMatchObject({ added: 0, updated: 0, unchanged: count, heldBack: count, rejected: [] });
  expect(again.notes).toContainEqual(expect.stringContaining('already imported on'));
  expect(await imported(kind, fileWith(12), { reapply: 'true' })).toMatchObject({ added: 0, updated: 0 });
  expect(await imported(kind, fileWith(11), { reapply: 'true' })).toMatchObject({ updated: count });
});

test.each([
  [
    'rooms',
    'Room,Office,Seats,Opens\nAlder,Warsaw,4,',
    'Alder,Warsaw,6,08:00',
    /Seats: 4 → 6; .*\(none\) → 08:00$/,
  ],
  [
    'projects',
    'Project,Owner,Milestone,Due\nWren,hr@demo.example,Go,2030-01-15',
    'Wren,manager@demo.example,Go,2030-02-15',
    /→ Marta Manager.*15 Jan 2030 → .*15 Feb 2030$/,
  ],
])('the preview of %s shows old and new values', async (kind, file, row, summary) => {
  await imported(kind, file);
  const { changes } = await imported(kind, file.replace(/\n.*/, `\n${row}`), { dryRun: 'true' });
  expect(changes[0]?.summary).toMatch(summary);
});

test('leave that was taken since does not come back with the same balances', async () => {
  const file = 'Employee ID,Available\n101,14\n103,9';
  await imported('leave-balances', file);
  const employee = await company.signIn('employee');
  const leave = await employee.call('hr_request_leave', { from: '2026-06-15', to: '2026-06-19' });
  expect(leave.status).toBe(200);
  const again = await imported('leave-balances', 'Available;Employee ID\n9,0;103\n14,0;101');
  expect(again).toMatchObject({ updated: 0, unchanged: 2, heldBack: 1 });
  expect(again.notes).toContainEqual(expect.stringMatching(/^Line 3: not applied.*9.*14/));
});

test('a rejected row is tried again, but never wins over the row that it contradicts', async () => {
  const file = 'Employee ID,Available\n104,6\n104,8\n8801,3';
  expect(await imported('leave-balances', file)).toMatchObject({ updated: 1, rejectedCount: 2 });
  await imported('employees', 'Employee ID,Name,Email,Office\n8801,Ugo Late,ugo@firma.example,Warsaw');
  expect(await imported('leave-balances', file)).toMatchObject({
    changes: [{ line: 4 }],
    unchanged: 1,
    rejected: [{ line: 3 }],
  });
  expect(await imported('leave-balances', file)).toMatchObject({
    updated: 0,
    unchanged: 2,
    rejectedCount: 1,
  });
});

test('a preview and a withdrawn import are forgotten, and another title is another file', async () => {
  const file = (month: string) => `Payroll ${month} 2026\nEmployee ID,Salary,Net\n103,700,700`;
  await imported('payroll', file('March'), { dryRun: 'true' });
  const { importId, added } = await imported('payroll', file('March'));
  expect(added).toBe(1);
  expect(await imported('payroll', file('March'))).toMatchObject({ unchanged: 1 });
  await adminOf('payroll').send('POST', `/api/imports/payroll/${importId}/withdraw`);
  expect(await imported('payroll', file('March'))).toMatchObject({ added: 1 });
  expect(await imported('payroll', file('April'))).toMatchObject({ added: 1 });
});
