import type { Action, Turn } from '@atrium/contracts';
import { text } from 'node:stream/consumers';
import { serveOnLoopback } from '@atrium/testing';
import { atrium } from './helpers.js';

// A scripted host gives the answers that a real one gives only when something fails at the right moment.

const action = (id: string, status: Action['status']): Action => ({
  id,
  status,
  tool: 'lockers_take',
  title: `Locker ${id}`,
  arguments: {},
  expiresAt: '2026-03-10T10:00:00Z',
});

const receipt = (actionId: string) => ({
  actionId,
  tool: 'lockers_take',
  data: {},
  text: 'Yours.',
  card: { title: 'Locker', blocks: [] },
});

const turn = (parts: Partial<Turn>): Turn => ({
  conversationId: 'c',
  reply: '',
  via: 'quick',
  outcome: 'waiting',
  steps: [],
  cards: [],
  actions: [],
  receipts: [],
  suggestions: [],
  ...parts,
});

async function askWithYes(answers: (object | 'lost')[], ...flags: string[]) {
  const requests: string[] = [];
  const bodies: string[] = [];
  const host = await serveOnLoopback((request, response) => {
    requests.push(`${String(request.headers['atrium-channel'])} ${request.url}`);
    void text(request).then((body) => {
      bodies.push(body);
      const answer = answers.shift();
      return answer === 'lost' ? response.destroy() : response.end(JSON.stringify(answer));
    });
  });
  const result = await atrium(['ask', 'a locker', '--yes', ...flags], {
    ATRIUM_URL: host.url,
    ATRIUM_TOKEN: 't',
  });
  await host.close();
  return { ...result, requests, bodies };
}

test('repeats a yes whose answer was lost, and waits for the outcome', async () => {
  const { code, stdout, requests } = await askWithYes(
    [
      turn({ actions: [action('a', 'waiting')] }),
      'lost',
      turn({ actions: [action('a', 'confirmed')] }),
      action('a', 'done'),
      turn({ outcome: 'changed', receipts: [receipt('a')] }),
    ],
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'changed', actions: [], receipts: [receipt('a')] });
  expect(requests.slice(0, 3)).toEqual([
    'cli /api/chat',
    'cli /api/actions/a/confirm',
    'cli /api/actions/a/confirm',
  ]);
  expect(code).toBe(0);
});

test('confirms what the model proposes after a yes, and fails if any of it is refused', async () => {
  const { code, stdout } = await askWithYes(
    [
      turn({ actions: [action('a', 'waiting')] }),
      turn({ receipts: [receipt('a')], actions: [action('b', 'waiting')] }),
      turn({ actions: [action('b', 'refused')] }),
    ],
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ receipts: [receipt('a')], actions: [action('b', 'refused')] });
  expect(code).toBe(3);
});

test("says one yes to a plan, of ten changes at most, and ends a model's reply with the outcome", async () => {
  const ids = 'a b c d e f g h i j k'.split(' ');
  const { code, stdout, requests, bodies } = await askWithYes([
    turn({ via: 'model', reply: '= Nothing was changed', actions: ids.map((id) => action(id, 'waiting')) }),
    turn({ outcome: 'changed', receipts: ids.slice(0, 10).map(receipt) }),
  ]);
  expect(requests).toEqual(['cli /api/chat', 'cli /api/actions/confirm']);
  expect(JSON.parse(bodies[1])).toEqual({ ids: ids.slice(0, 10) });
  expect(stdout).toMatch(
    /^> = Nothing.*2\. Locker b.*“Locker k” was not done.\n= Changed, as the receipt shows\n$/s,
  );
  expect(code).toBe(0);
});

test('does not confirm what is left of a plan that was not started', async () => {
  const { code, stdout, requests } = await askWithYes(
    [
      turn({ actions: [action('a', 'waiting'), action('b', 'waiting')] }),
      turn({ actions: [action('a', 'waiting'), action('b', 'refused')] }),
    ],
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'waiting', receipts: [] });
  expect([code, requests.length]).toEqual([3, 2]);
});

test('never says that nothing was changed when the outcome is unknown', async () => {
  const { code, stdout } = await askWithYes([
    turn({ actions: [action('a', 'waiting')] }),
    turn({ actions: [action('a', 'unknown')] }),
  ]);
  expect(stdout).toContain('not yet known');
  expect(stdout).not.toContain('Nothing was changed');
  expect(code).toBe(3);
});
