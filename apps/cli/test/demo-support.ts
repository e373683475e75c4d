import { turnSchema } from '@atrium/contracts';
import { HostClient, type RunningStack } from '@atrium/testing';
import { atrium } from './helpers.js';

export const ask = (stack: RunningStack, text: string, ...flags: string[]) =>
  atrium(['ask', text, '--as', 'employee@demo.example', ...flags], stack.env);

export async function askForTurn(stack: RunningStack, text: string, ...flags: string[]) {
  const { code, stdout, stderr } = await ask(stack, text, '--json', ...flags);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return turnSchema.parse(JSON.parse(stdout));
}

export async function read(stack: RunningStack, tool: string, account = 'employee') {
  const person = await HostClient.demoLogin(stack.url, account);
  const { status, body } = await person.send('POST', `/api/tools/${tool}`, {});
  expect(status).toBe(200);
  return (body as { data: Record<string, Record<string, unknown>[]> }).data;
}

/** The booking and the claim that the tests ask for. */
export async function expectBothStored(stack: RunningStack) {
  expect((await read(stack, 'facilities_list_bookings')).bookings).toMatchObject([
    { start: expect.stringMatching(/^2026-03-11T15:00/) },
  ]);
  const { claims = [] } = await read(stack, 'expenses_list_claims');
  expect(claims.filter(({ date }) => date === '2026-03-09')).toContainEqual(
    expect.objectContaining({ amount: '42.50', currency: 'EUR' }),
  );
}
