// What people leave behind in the release, and what they must find of it after an upgrade.
import assert from 'node:assert/strict';
import { HostClient } from '@atrium/testing';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const CLAIM = {
  amount: '42.50',
  currency: 'PLN',
  date: '2026-03-09',
  category: 'travel',
  description: 'Taxi',
};
const BALANCE = { name: 'hr_get_leave_balance', arguments: {} };
const BOOKING = { name: 'facilities_book_room', arguments: { start: '2026-03-12T10:00', room: 'Atlas' } };
const LEAVE = { name: 'hr_request_leave', arguments: { from: '2026-04-13', to: '2026-04-14' } };
const ABOUT_LEAVE = 'You have enough annual leave for a short trip.';

export async function answerOf(request) {
  const { status, body } = await request;
  assert(status < 300, `${status} ${JSON.stringify(body)}`);
  return body;
}

const publicKeys = (url) => answerOf(new HostClient(url).send('GET', '/.well-known/jwks.json'));
const turnsOf = async (client, id) => (await answerOf(client.send('GET', `/api/conversations/${id}`))).turns;

/** `ReleasedClient` is the release's own, since today's expects today's answers. */
export async function work(url, model, ReleasedClient) {
  const emma = await ReleasedClient.demoLogin(url, 'employee');
  const { token } = await answerOf(
    emma.send('POST', '/api/tokens', { name: 'Script', scopes: ['write', 'pay'], days: 365 }),
  );

  const { fileId } = await answerOf(emma.upload('taxi.png', PNG));
  const { card } = await answerOf(emma.call('expenses_submit_claim', { ...CLAIM, receipt: fileId }));
  await answerOf(emma.call('facilities_create_calendar_feed'));
  const feed = await answerOf(emma.call('facilities_get_calendar_feed'));

  model.script({ calls: [BALANCE] }, { text: ABOUT_LEAVE });
  const { conversationId } = await emma.chat('Could I afford a short trip, leave-wise?');
  model.script({ calls: [BOOKING] }, { text: 'Enjoy the meeting.' });
  const {
    actions: [booking],
  } = await emma.chat('I need Atlas on Thursday at ten', conversationId);
  const {
    receipts: [receipt],
  } = await emma.confirm(booking.id);
  model.script({ calls: [LEAVE] }, { text: 'Enjoy the trip.' });
  const {
    actions: [waiting],
  } = await emma.chat('And 13 and 14 April off', conversationId);

  const turns = await turnsOf(emma, conversationId);
  assert(turns.every(({ via, message }) => via === 'model' || message === null));
  assert.deepEqual(
    turns.flatMap(({ actions }) => actions.map(({ status }) => status)),
    ['done', 'waiting'],
  );
  return {
    tokens: [emma.token, token],
    keys: await publicKeys(url),
    filePath: card.blocks.find(({ type }) => type === 'file').path,
    feedPath: new URL(feed.data.url).pathname,
    conversationId,
    turns,
    receipt,
    waitingId: waiting.id,
  };
}

/** A restore ends the old tokens and feed, and holds the unpaid claims. Returns `left` with what takes their place. */
export async function afterRestore(url, left) {
  for (const token of left.tokens)
    assert.equal((await new HostClient(url, token).send('GET', '/api/me')).status, 401);
  assert.equal((await fetch(url + left.feedPath)).status, 404);
  const finance = await HostClient.demoLogin(url, 'finance');
  await answerOf(finance.call('expenses_clear_held_claims', { outcome: 'not_paid' }));

  const emma = await HostClient.demoLogin(url, 'employee');
  const feed = await answerOf(emma.call('facilities_get_calendar_feed'));
  return { ...left, tokens: [emma.token, emma.token], feedPath: new URL(feed.data.url).pathname };
}

/** Today's answers may hold more than the release's did. */
export async function resume(url, model, left) {
  const [emma, script] = left.tokens.map((token) => new HostClient(url, token));
  for (const client of [emma, script])
    assert.equal((await answerOf(client.send('GET', '/api/me'))).email, 'employee@demo.example');
  const published = JSON.stringify(await publicKeys(url));
  for (const { x } of left.keys.keys) assert(!published.includes(x), "The release's key still counts");
  assert.deepEqual(Buffer.from(await (await script.download(left.filePath)).arrayBuffer()), PNG);
  assert.match(await (await fetch(url + left.feedPath)).text(), /Atlas/);

  const turns = await turnsOf(emma, left.conversationId);
  assert.equal(turns.length, left.turns.length);
  assert.partialDeepStrictEqual(turns, left.turns);

  model.script({ text: 'Is there anything else?' });
  assert.partialDeepStrictEqual((await emma.confirm(left.receipt.actionId)).receipts, [left.receipt]);
  const { bookings } = (await answerOf(script.call('facilities_list_bookings'))).data;
  assert.deepEqual(
    bookings.map(({ id }) => id),
    [left.receipt.data.id],
  );

  const { receipts } = await emma.confirm(left.waitingId);
  assert.equal(receipts.length, 1, 'The waiting action gave no receipt');
  const { requests } = (await answerOf(script.call('hr_list_leave'))).data;
  assert.partialDeepStrictEqual(requests, [{ id: receipts[0].data.id, ...LEAVE.arguments }]);

  model.script({ text: 'We spoke of a trip and a room.' });
  const next = await emma.chat('What did we talk about?', left.conversationId);
  assert.partialDeepStrictEqual(next, { via: 'model', reply: 'We spoke of a trip and a room.' });
  assert.deepEqual(model.refusals, []);
  const history = JSON.stringify(model.requests[0].messages);
  for (const said of [left.turns[0].message, ABOUT_LEAVE])
    assert(history.includes(said), `The model was not reminded of "${said}"`);
}
