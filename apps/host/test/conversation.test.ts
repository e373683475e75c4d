import { type HostClient, ScriptedModel, TestCompany } from '@atrium/testing';
import { BOOK, freeSlot, pastTurns, streamed } from './support.js';

let company: TestCompany;
let model: ScriptedModel;
let employee: HostClient;

const call = (name: string, input: object = {}) => ({ calls: [{ name, arguments: input }] });
const book = () => call(BOOK, { start: freeSlot(), room: 'Atlas' });
const offered = (request = model.requests.at(-1)) => request.tools.map((tool) => tool.function.name);
const plain = (person: HostClient, message: string, conversationId?: string) =>
  person.chat(message, conversationId);

beforeAll(async () => {
  model = await ScriptedModel.start();
  company = await TestCompany.start(
    { apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] },
    { ...model.env, ATRIUM_QUICK_PATH: 'off' },
  );
  employee = await company.signIn('employee');
});
afterAll(async () => {
  await company?.stop();
  await model?.stop();
});

describe.each([
  ['plain', plain],
  ['streamed', streamed],
])("a model's words in a %s turn", (_, ask) => {
  test('stand beside its proposal, and no look-up is recited', async () => {
    const text = 'There is no two-hour overlap. This keeps Shanghai an hour late.';
    model.script(call('facilities_list_bookings'), { ...book(), text });
    const turn = await ask(employee, 'book us a slot with Shanghai');
    expect(turn.reply.split('\n\n')).toEqual([text, expect.stringContaining('confirm')]);
    expect(turn).toMatchObject({ outcome: 'waiting', cards: [], steps: [{ status: 'ok' }] });
    await employee.confirm(turn.actions[0].id);
    expect((await pastTurns(employee, turn.conversationId))[0].reply).toBe(text);
  });

  test('may promise what their own call proposes, and leave no question above the receipt', async () => {
    model.script({ ...book(), text: "I'll book that for you now.\n" });
    const turn = await ask(employee, 'get me Atlas');
    await employee.confirm(turn.actions[0].id);
    expect((await pastTurns(employee, turn.conversationId))[0].reply).toBe("I'll book that for you now.");
  });

  test('keep their digits after a private result', async () => {
    const text = 'None of your 11 claims mentions Berlin.';
    model.script({ calls: [{ name: 'hr_get_payslip' }, { name: 'expenses_list_claims' }] }, { text });
    expect((await ask(employee, 'was my Berlin trip in my last pay?')).reply).toBe(text);
  });

  test('answer a wish for a change that there is no record for', async () => {
    const text = 'You have no leave booked in July.';
    model.script(call('hr_list_leave'), { text });
    expect(await ask(employee, 'cancel my holiday in July')).toMatchObject({
      reply: text,
      outcome: 'unchanged',
    });
    expect(model.requests).toHaveLength(2);
  });

  test('lose only the false sentence, which the model is told once', async () => {
    const claim = 'I have cancelled your booking.';
    model.script(call('facilities_list_bookings'), {
      text: `Sorry to hear that. ${claim} Do you need another room?`,
    });
    const { reply } = await ask(employee, 'the client pulled out, so that meeting is off');
    expect(reply).not.toContain('cancelled');
    for (const honest of ['Sorry to hear that.', 'Do you need another room?'])
      expect(reply.split(honest)).toHaveLength(2);
    expect(model.requests).toHaveLength(3);
    expect(model.requests[2].messages.at(-1).content).toContain(`"${claim}"`);
  });
});

test('a look-up that the person asked for keeps its card beside a proposal', async () => {
  model.script(call('hr_get_leave_balance'), book());
  const turn = await employee.chat('how many days of leave do I have left? And book a room tomorrow at 3');
  expect(turn).toMatchObject({
    cards: [{ title: expect.stringContaining('Leave balance') }],
    outcome: 'waiting',
  });
});

describe('after a yes', () => {
  test.each([
    'book a room tomorrow at 3',
    'Could you book Atlas for me and Colin, with a projector and a whiteboard?',
    'The client is coming after all, so I need a room',
    'Six of us meet on Friday at 10 and need space, can you arrange that?',
    '帮我订明天下午3点的会议室',
    'zarezerwuj salę na jutro na 15',
  ])('no model is called for a request that was one write: %s', async (message) => {
    model.script(book());
    const turn = await employee.confirm((await employee.chat(message)).actions[0].id);
    expect(turn).toMatchObject({ outcome: 'changed', reply: turn.receipts[0].text });
    expect(model.requests).toHaveLength(1);
  });

  test.each([
    'book Atlas, then withdraw any claim of mine under 200',
    'book a room tomorrow at 3 and tell me which of my claims are small',
    '订明天的会议室，然后撤回200以下的报销',
    'zarezerwuj salę, a potem wycofaj moje drobne wydatki',
  ])('a request with more in it goes on, and the words are shown: %s', async (message) => {
    const text = 'No claim qualified, since all are over 200.';
    model.script(book(), { text });
    const { conversationId } = await employee.chat(message);
    const turn = await employee.chat('yes', conversationId);
    expect(turn).toMatchObject({
      via: 'model',
      outcome: 'changed',
      reply: `${turn.receipts[0].text}\n\n${text}`,
    });
  });

  test('it goes on when the model asked for more than a round takes', async () => {
    const days = Array.from({ length: 13 }, (_, week) =>
      new Date(Date.UTC(2026, 3, 1 + 7 * week)).toISOString().slice(0, 10),
    );
    const calls = days.map((from) => ({ name: 'hr_set_remote', arguments: { from } }));
    model.script({ calls }, { calls: calls.slice(12) });
    const { actions } = await employee.chat('the usual');
    const turn = await employee.confirmAll(actions.map(({ id }) => id));
    expect(turn.receipts).toHaveLength(12);
    expect(turn.actions).toMatchObject([{ status: 'waiting', arguments: { from: days[12] } }]);
  });

  test('it goes on when the model has said that it must, also after an amendment', async () => {
    const first = book();
    model.script(
      { calls: [...first.calls, { name: 'atrium_continue_after_yes' }] },
      { text: 'That is the lot.' },
    );
    const { actions } = await employee.chat('the usual');
    const [edited] = (await employee.edit(actions[0].id, { title: 'Usual' })).actions;
    expect((await employee.confirm(edited.id)).reply).toContain('That is the lot.');
  });
});

describe('a model', () => {
  test('is told whom it serves', async () => {
    model.script({ text: 'Hello.' });
    const told = async (account: string) => {
      await (await company.signIn(account)).chat('a riddle');
      return model.requests.at(-1).messages[0].content;
    };
    const { body } = await employee.call('hr_get_org_chart');
    const me = (await employee.send('GET', '/api/me')).body;
    const own = await told('employee');
    for (const fact of [me.name, 'Warsaw', 'Europe/Warsaw', '"hasReports":false'])
      expect(own).toContain(fact);
    expect(JSON.stringify(body.data)).toContain(/"manager":"([^"]+)"/.exec(own)[1]);
    expect(await told('manager')).toContain('"hasReports":true');
    expect(await told('finance')).toContain('"finance"');
  });

  test.each(['employee', 'manager', 'hr'])(
    'of %s reads under 5,000 tokens, most of them the same each time',
    async (account) => {
      const person = await company.signIn(account);
      model.script({ text: 'Hello.' });
      for (const message of [
        'cancel my leave next week',
        'I drove 40 km to a client',
        '我的会议改到四点',
        'who is away?',
      ])
        await person.chat(message);
      const prompts = model.requests.map(({ tools, messages }) => JSON.stringify([tools, messages]));
      const stable = prompts[0]
        .split('')
        .findIndex((letter, index) => prompts.some((other) => other[index] !== letter));
      for (const { length } of prompts) {
        expect(length / 4).toBeLessThan(5000);
        expect(stable).toBeGreaterThan(length / 2);
      }
    },
  );

  test('can load any other tool by name, and keeps the prefix that it had', async () => {
    const wanted = 'intranet_post_project_update';
    model.script(call('atrium_load_tools', { names: [wanted, 'hr_publish_payslips'] }), { text: 'Hello.' });
    const turn = await employee.chat('payslip');
    expect(JSON.stringify(model.requests[0].tools[0])).toContain(wanted);
    expect(offered()).toEqual([...offered(model.requests[0]), wanted]);
    expect(turn.steps).toEqual([]);
  });

  test('is told when a result was cut, and gets whole rows', async () => {
    model.script(call('hr_find_people', { limit: 200 }), { text: 'Many.' });
    const { steps } = await employee.chat('list everyone');
    const seen = JSON.parse(model.requests[1].messages.at(-1).content.split('\n').at(-1));
    const all = steps[0].data.people;
    expect(seen.cut).toContain(`first ${seen.people.length} of these ${all.length}`);
    expect(seen.people).toEqual(all.slice(0, seen.people.length));
    expect(seen.people.length).toBeGreaterThan(10);
  });
});

test('a command gives the model its prompt, and shows its reads if the model fails', async () => {
  model.script({ text: 'A quiet week.' });
  expect((await employee.chat('/facilities_my_week')).reply).toContain('A quiet week.');
  expect(JSON.stringify(model.requests[0].messages)).toContain('Point out any that overlap');

  model.script({ status: 400 });
  const { steps } = await employee.chat('/facilities_my_week');
  expect(steps).toMatchObject([{ tool: 'facilities_list_bookings', status: 'ok' }]);
});
