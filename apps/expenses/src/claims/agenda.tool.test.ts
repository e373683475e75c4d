import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { callers, ok, TAXI } from '../../test/support.js';

const company = testCompany({ apps: ['expenses'] });
let employee: McpCaller, manager: McpCaller;

beforeAll(async () => {
  [employee, manager] = await callers(company, 'employee', 'manager');
});

const itemOf = async (caller: McpCaller, id: string) =>
  (await ok(caller, 'list_claims_agenda')).items.find((item) => item.id === id);

async function returned(note: string): Promise<string> {
  const { id } = await ok(employee, 'submit_claim', { ...TAXI, currency: 'PLN' });
  expect(await itemOf(employee, id)).toBeUndefined();
  await ok(manager, 'return_claim', { id, note });
  return id;
}

test('a returned claim waits for its owner alone, with the latest reason, until it is changed', async () => {
  const id = await returned('Where to?');
  expect(await itemOf(employee, id)).toMatchObject({
    title: 'Returned claim',
    summary: expect.stringMatching(/^Taxi, PLN\s42\.50, .*: “Where to\?”$/),
    followUps: ['change', 'withdraw', 'get'].map((verb) => ({
      tool: `expenses_${verb}_claim`,
      arguments: { id },
    })),
  });
  expect(await itemOf(manager, id)).toBeUndefined();

  await ok(employee, 'change_claim', { id, description: 'Taxi to the airport' });
  expect(await itemOf(employee, id)).toBeUndefined();
  await ok(manager, 'return_claim', { id, note: 'Which project?' });
  expect((await itemOf(employee, id)).summary).toMatch(/“Which project\?”$/);
  await ok(employee, 'withdraw_claim', { id });
  expect(await itemOf(employee, id)).toBeUndefined();
});

test('one that is held after a restore is listed only if its owner may change it', async () => {
  const id = await returned('Why?');
  const hold = (held: string) =>
    company.sql('expenses', 'UPDATE claims SET held = $2 WHERE id = $1', [id, held]);
  await hold('unanswered');
  expect(await itemOf(employee, id)).toBeUndefined();
  await hold('refiled');
  expect(await itemOf(employee, id)).toMatchObject({ id });
});
