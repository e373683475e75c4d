import { type HostClient, ScriptedModel, TestCompany } from '@atrium/testing';
import { BOOK, countBookings, freeSlot, NOTHING_CHANGED, pastTurns, proposeBooking } from './support.js';

let company: TestCompany;
let model: ScriptedModel;
let employee: HostClient;

const booking = (title: string, start = freeSlot(), room = 'Atlas') => ({
  name: BOOK,
  arguments: { start, room, title },
});
const idsOf = ({ actions }) => actions.map(({ id }) => id);
const titlesOf = ({ actions }) =>
  actions.filter(({ status }) => status === 'waiting').map((each) => each.arguments.title);
const booked = (...titles: string[]) => Promise.all(titles.map((title) => countBookings(company, title)));
const results = () =>
  model.requests
    .at(-1)
    .messages.filter(({ role }) => role === 'tool')
    .map(({ content }) => content);
const take = async ({ arguments: { start, room } }) =>
  expect((await (await company.signIn('colleague')).call(BOOK, { start, room })).status).toBe(200);

async function planOf(...calls) {
  model.script({ calls }, { text: 'Anything else.' });
  const turn = await employee.chat('rooms, please');
  expect(turn.actions.map(({ status }) => status)).toEqual(calls.map(() => 'waiting'));
  return turn;
}

beforeAll(async () => {
  model = await ScriptedModel.start();
  company = await TestCompany.start({ apps: ['host', 'hr', 'facilities'] }, model.env);
  employee = await company.signIn('employee');
});
afterAll(async () => {
  await company?.stop();
  await model?.stop();
});

describe('a typed yes', () => {
  test.each(['ok thanks', '👍', '好的，谢谢', 'tak'])(
    'after another topic shows the proposal again: %s',
    async (yes) => {
      const { id, conversationId } = await proposeBooking(employee, `later ${yes}`);
      await employee.chat('when is the next payday?', conversationId);
      const again = await employee.chat(yes, conversationId);
      expect(again).toMatchObject({ outcome: 'waiting', receipts: [], actions: [{ id, status: 'waiting' }] });
      expect(await booked(`later ${yes}`)).toEqual([0]);
      expect((await pastTurns(employee, conversationId)).map(idsOf)).toEqual([[id], [], [id]]);

      expect(await employee.chat(yes, conversationId)).toMatchObject({
        outcome: 'changed',
        receipts: [{ actionId: id }],
      });
      expect((await pastTurns(employee, conversationId)).map(({ outcome }) => outcome)).toEqual([
        'changed',
        'unchanged',
        'changed',
        'changed',
      ]);
    },
  );

  test('is to the latest proposal alone, and the button of the earlier one still works', async () => {
    const { id, conversationId } = await proposeBooking(employee, 'earlier');
    await proposeBooking(employee, 'latest', freeSlot(), conversationId);
    await employee.chat('yes', conversationId);
    expect((await employee.chat('ok thanks', conversationId)).receipts).toEqual([]);
    expect(await booked('earlier', 'latest')).toEqual([0, 1]);
    await employee.chat('when is the next payday?', conversationId);
    expect((await employee.confirm(id)).receipts).toHaveLength(1);
  });

  test('to both of two separate proposals shows them together first', async () => {
    const { conversationId } = await proposeBooking(employee, 'apart');
    await proposeBooking(employee, 'apart', freeSlot(), conversationId);
    expect(titlesOf(await employee.chat('yes to both', conversationId))).toEqual(['apart', 'apart']);
    expect(await booked('apart')).toEqual([0]);
    expect((await employee.chat('yes to both', conversationId)).receipts).toHaveLength(2);
  });

  test('after a refused edit does not commit the old terms', async () => {
    const { id, conversationId } = await proposeBooking(employee, 'unedited');
    await employee.edit(id, { start: '2026-03-02T10:00' });
    expect(await employee.chat('ok', conversationId)).toMatchObject({ receipts: [], actions: [{ id }] });
  });

  test("after a button's receipt does not commit the rest", async () => {
    const plan = await planOf(booking('pressed'), booking('unpressed'));
    await employee.confirm(plan.actions[0].id);
    expect(titlesOf(await employee.chat('ok thanks', plan.conversationId))).toEqual(['unpressed']);
    expect(await booked('pressed', 'unpressed')).toEqual([1, 0]);
  });
});

describe('a plan', () => {
  test.each(['yes', 'yes to both', '两个都要', 'tak, oba'])(
    'is asked about once, and made by "%s"',
    async (yes) => {
      const plan = await planOf(booking(`both ${yes}`), booking(`both ${yes}`));
      expect(plan).toMatchObject({
        outcome: 'waiting',
        reply: expect.stringMatching(/^[^\n]*together[^\n]*$/),
      });
      expect(
        (await employee.chat(yes, plan.conversationId)).receipts.map(({ actionId }) => actionId),
      ).toEqual(idsOf(plan));
      expect(await booked(`both ${yes}`)).toEqual([2]);
      expect(model.requests).toHaveLength(1);
    },
  );

  test('is made once by five presses at the same time', async () => {
    const plan = await planOf(booking('five'), booking('five'), booking('five'));
    const turns = await Promise.all(Array.from({ length: 5 }, () => employee.confirmAll(idsOf(plan))));
    expect(turns[0].receipts).toHaveLength(3);
    for (const turn of turns) expect(turn).toEqual(turns[0]);
    expect(await booked('five')).toEqual([3]);
  });

  test('can lose one step and have another edited, and a yes confirms what is left', async () => {
    const plan = await planOf(booking('step 1'), booking('step 2'), booking('step 3'));
    await employee.cancel(plan.actions[1].id);
    await employee.edit(plan.actions[0].id, { title: 'step 1b' });
    expect(titlesOf((await pastTurns(employee, plan.conversationId))[0])).toEqual(['step 1b', 'step 3']);
    const { receipts } = await employee.chat('yes', plan.conversationId);
    expect(receipts.map(({ data }) => data.title)).toEqual(['step 1b', 'step 3']);
    expect(await booked('step 1', 'step 2')).toEqual([0, 0]);
  });

  test('is dropped whole by a no', async () => {
    const plan = await planOf(booking('no'), booking('no'));
    const turn = await employee.chat('no', plan.conversationId);
    expect(turn).toMatchObject({
      outcome: 'unchanged',
      actions: [{ status: 'cancelled' }, { status: 'cancelled' }],
    });
  });

  test('keeps its other steps when the model replaces one', async () => {
    const plan = await planOf(booking('stays'), booking('goes'));
    const drop = { name: 'atrium_drop_proposal', arguments: { proposal: plan.actions[1].id } };
    model.script({ calls: [drop, booking('comes')] });
    const next = await employee.chat('the second should be for someone else', plan.conversationId);
    expect(results().join()).toContain(plan.actions[1].id);
    expect(titlesOf(next).toSorted((a, b) => a.localeCompare(b))).toEqual(['comes', 'stays']);
    await employee.chat('yes', plan.conversationId);
    expect(await booked('stays', 'goes', 'comes')).toEqual([1, 0, 1]);
  });

  test('loses only the step that the model drops, though the message reads as a change of the last', async () => {
    const plan = await planOf(booking('moved'), booking('unmoved'));
    const drop = { name: 'atrium_drop_proposal', arguments: { proposal: plan.actions[0].id } };
    model.script({ calls: [drop, booking('moved anew')] });
    const next = await employee.chat('make it 4pm', plan.conversationId);
    expect(titlesOf(next).toSorted((a, b) => a.localeCompare(b))).toEqual(['moved anew', 'unmoved']);
  });

  test('does not start when its last step no longer holds', async () => {
    const plan = await planOf(booking('would hold'), booking('taken'));
    await take(plan.actions[1]);
    const turn = await employee.confirmAll(idsOf(plan));
    expect(turn).toMatchObject({
      outcome: 'waiting',
      receipts: [],
      actions: [{ status: 'waiting' }, { status: 'refused' }],
    });
    expect(turn.reply).toContain('did not start');
    expect((await employee.confirmAll(idsOf(plan))).receipts).toEqual([]);
    expect(await booked('would hold', 'taken')).toEqual([0, 0]);
    expect(await pastTurns(employee, plan.conversationId)).toHaveLength(2);

    await employee.chat('yes', plan.conversationId);
    expect(await booked('would hold')).toEqual([1]);
  });

  test('does not start when a step was dropped or has expired', async () => {
    const plan = await planOf(booking('partial'), booking('partial'), booking('partial'));
    const [first, dropped, expired] = idsOf(plan);
    await employee.cancel(dropped);
    await company.sql(
      'host',
      `UPDATE actions SET expires_at = expires_at - interval '1 hour' WHERE id = $1`,
      [expired],
    );
    for (const other of [dropped, expired])
      expect((await employee.confirmAll([first, other])).receipts).toEqual([]);
    expect(await booked('partial')).toEqual([0]);
  });

  test('that fails halfway says what was done, and offers the undo', async () => {
    const start = freeSlot();
    const plan = await planOf(booking('winner', start), booking('loser', start));
    const turn = await employee.confirmAll(idsOf(plan));
    expect(turn).toMatchObject({
      outcome: 'changed',
      receipts: [{ data: { title: 'winner' } }],
      actions: [{ status: 'refused' }],
    });
    expect(turn.reply).toMatch(/is booked.*Not done.*Only part/s);
    expect(turn.reply).not.toContain(NOTHING_CHANGED.en);
    expect((await pastTurns(employee, plan.conversationId)).at(-1).suggestions).toEqual(turn.suggestions);

    const [undo] = turn.suggestions;
    const { actions } = await employee.propose(undo.tool, undo.arguments, plan.conversationId);
    await employee.confirm(actions[0].id);
    expect((await employee.call(BOOK, { start, room: 'Atlas' })).status).toBe(200);
  });

  test.each([
    ['asks for the whole plan again', (good, retry) => [good, retry]],
    ['tries only the refused step again', (_good, retry) => [retry]],
  ])('is not shown before the model has heard of a refusal, and %s', async (name, second) => {
    const [good, bad, retry] = [booking(`good ${name}`), booking('bad'), booking(`retry ${name}`)];
    await take(bad);
    model.script({ calls: [good, bad] }, { calls: second(good, retry) });
    const turn = await employee.chat('rooms, please');
    expect(results().map((result) => JSON.parse(result).status)).toEqual(['withheld', 'refused']);
    expect(titlesOf(turn)).toEqual([`good ${name}`, `retry ${name}`]);
    expect(turn.reply).not.toContain(turn.steps[0].note);
  });

  test('names the refusal when the model leaves that step out without a word', async () => {
    const [good, bad] = [booking('alone'), booking('bad')];
    await take(bad);
    model.script({ calls: [bad, good] }, { calls: [good] });
    const turn = await employee.chat('rooms, please');
    expect(titlesOf(turn)).toEqual(['alone']);
    expect(turn.reply).toContain(turn.steps[0].note);
  });

  test('holds only the new steps when the model moves them all', async () => {
    const bad = booking('bad');
    await take(bad);
    model.script({ calls: [booking('old'), bad] }, { calls: [booking('new 1'), booking('new 2')] });
    expect(titlesOf(await employee.chat('rooms, please'))).toEqual(['new 1', 'new 2']);
  });

  test('is not shown by half when the model gives up, but that half is a button', async () => {
    const [good, bad] = [booking('half'), booking('bad')];
    await take(bad);
    model.script({ calls: [good, bad] }, { text: 'The second time is taken. Would another suit?' });
    const turn = await employee.chat('rooms, please');
    expect(turn).toMatchObject({
      outcome: 'unchanged',
      actions: [],
      reply: 'The second time is taken. Would another suit?',
    });
    expect(turn.suggestions).toContainEqual(
      expect.objectContaining({ tool: BOOK, arguments: good.arguments }),
    );
  });

  test('must be of one conversation, and the person’s own', async () => {
    const [one, other] = [await proposeBooking(employee, 'mixed'), await proposeBooking(employee, 'mixed')];
    const theirs = await proposeBooking(await company.signIn('manager'), 'mixed');
    const status = async (ids) => (await employee.send('POST', '/api/actions/confirm', { ids })).status;
    expect(
      await Promise.all([[one.id, other.id], [one.id, theirs.id], [one.id, 'x'], [], 'x'].map(status)),
    ).toEqual([400, 404, 404, 400, 400]);
    expect(await booked('mixed')).toEqual([0]);
    expect((await employee.confirmAll([one.id, one.id])).receipts).toHaveLength(1);
  });

  test('does not start while one of its servers is down', async () => {
    const plan = await planOf({ name: 'hr_set_remote', arguments: { from: '2026-03-13' } }, booking('down'));
    await company.kill('facilities');
    const turn = await employee.confirmAll(idsOf(plan));
    expect(turn).toMatchObject({
      outcome: 'waiting',
      receipts: [],
      reply: expect.stringContaining('facilities server is down'),
    });
    await company.startApp('facilities');
    expect((await employee.confirmAll(idsOf(plan))).receipts).toHaveLength(2);
  });
});
