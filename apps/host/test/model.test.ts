import { eventually, type HostClient, ScriptedModel, STAND_IN_TOKENS, TestCompany } from '@atrium/testing';
import { BOOK, countBookings, dump, freeSlot, NOTHING_CHANGED, pastTurns, streamed } from './support.js';

let company: TestCompany;
let model: ScriptedModel;
let employee: HostClient;

const restartHost = async (env = {}) => {
  await company.kill('host');
  await company.startApp('host', { ...model.env, ...env });
};
const call = (name: string, input: object | string = {}) => ({ calls: [{ name, arguments: input }] });
const book = (title: string) => call(BOOK, { start: freeSlot(), room: 'Atlas', title });
const results = (request = model.requests.at(-1)) =>
  request.messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
const plain = (person: HostClient, message: string, conversationId?: string) =>
  person.chat(message, conversationId);
const BOTH_WAYS = [
  ['plain', plain],
  ['streamed', streamed],
] as const;

beforeAll(async () => {
  model = await ScriptedModel.start();
  company = await TestCompany.start(
    { apps: ['host', 'hr', 'facilities'] },
    { ...model.env, ATRIUM_QUICK_PATH: 'off', ATRIUM_MODEL_CONTEXT: '49152', ATRIUM_LOG_LEVEL: 'debug' },
  );
  employee = await company.signIn('employee');
});
afterAll(async () => {
  await company?.stop();
  await model?.stop();
});

describe.each(BOTH_WAYS)('a %s turn', (way, ask) => {
  test('takes several steps, and tells the model the date and the results', async () => {
    model.script(
      { calls: [{ name: 'hr_get_attendance' }, { name: 'hr_get_leave_balance' }] },
      call('time_now'),
      { text: 'You were in on most days. You have plenty of leave left.' },
    );
    const turn = await ask(employee, 'how am I doing?');
    expect(turn).toMatchObject({
      via: 'model',
      reply: 'You were in on most days. You have plenty of leave left.',
    });
    expect(turn.steps.map(({ tool }) => tool)).toEqual([
      'hr_get_attendance',
      'hr_get_leave_balance',
      'time_now',
    ]);
    expect(turn.cards).toHaveLength(2);
    expect(model.requests[0].messages[0].content).toMatch(/Tuesday, 2026-03-10T09:\d\d, in Europe\/Warsaw/);
    expect(model.requests[0].tools.map((tool) => tool.function.name)).toContain(BOOK);
    expect(model.requests.map(({ stream }) => Boolean(stream))).toEqual(Array(3).fill(way === 'streamed'));
    expect(results()[0]).toContain('daysPresent');
  });

  test.each([
    ['en', 'book a room tomorrow at 3pm', "Sure. I've booked Atlas for 15:00.", 'Atlas'],
    ['en', 'book a room tomorrow at 3pm', 'Your reservation of **Atlas** is confirmed ✅', 'Atlas'],
    ['en', 'hello there', 'Hello! Atlas has been booked for you.', 'Atlas'],
    ['zh', '帮我订明天下午3点的会议室', '好的，已为您预订 Atlas 会议室。', 'Atlas'],
    ['pl', 'Zarezerwuj salę jutro o 15', 'Gotowe, sala Atlas została zarezerwowana.', 'Atlas'],
  ])('never shows a claim without a call (%s: %s → %s)', async (locale, message, text, room) => {
    model.script({ text });
    const turn = await ask(employee, message);
    expect(turn.reply).toContain(NOTHING_CHANGED[locale]);
    expect(turn.reply).not.toContain(room);
    expect(turn).toMatchObject({ actions: [], receipts: [] });
    expect(model.requests).toHaveLength(2);
  });

  test.each([
    ['en', 'book a room tomorrow at 3pm', 'Atlas awaits, bring biscuits.'],
    ['zh', '帮我订明天下午3点的会议室', '三点 Atlas，带上点心。'],
    ['pl', 'Zarezerwuj salę jutro o 15', 'Atlas, piętnasta, ciastka.'],
  ])('has the outcome "unchanged" whatever the wording (%s)', async (_, message, text) => {
    model.script({ text });
    const turn = await ask(employee, message);
    expect(turn).toMatchObject({ outcome: 'unchanged', actions: [], receipts: [] });
    expect((await pastTurns(employee, turn.conversationId))[0].outcome).toBe('unchanged');
    expect(turn.suggestions).toMatchObject([{ tool: BOOK, arguments: { start: '2026-03-11T15:00' } }]);
  });

  test('warns of an answer about records that were not looked up', async () => {
    model.script({ text: 'You have 12 days.' });
    const turn = await ask(employee, 'how many days of leave do I have left?');
    expect(turn.reply).toMatch(/^You have 12 days\.\s+That answer was not looked up/);
    expect(turn.suggestions).toMatchObject([{ tool: 'hr_get_leave_balance' }]);
  });

  test('lets a corrected model make the call, and words the proposal itself', async () => {
    model.script({ text: 'I have booked it.' }, { ...book('corrected'), text: 'Booked!' });
    const turn = await ask(employee, 'book Atlas for me next week');
    expect(turn.actions).toMatchObject([{ tool: BOOK, status: 'waiting' }]);
    expect(turn.reply).not.toMatch(/booked/i);
    expect(await countBookings(company, 'corrected')).toBe(0);
  });

  test('words a refused write itself, after the model has seen the reason', async () => {
    model.script(call(BOOK, { start: '2026-03-02T10:00' }), {
      text: 'Splendid, that went through. Would another day suit?',
    });
    const turn = await ask(employee, 'book a room last Monday at 10');
    expect(turn.steps).toMatchObject([{ tool: BOOK, status: 'refused' }]);
    expect(results()[0]).toContain(turn.steps[0].note);
    expect(turn.reply).toBe(`${turn.steps[0].note} Nothing was changed.\n\nWould another day suit?`);
  });

  test.each([
    ['an unknown tool', call('hr.delete everyone')],
    ['arguments that are no JSON', call(BOOK, 'start: tomorrow')],
    ['arguments that broke off', call(BOOK, '{"start": "2026-03-20T10:00", "people": 1')],
    ['arguments that are no object', call(BOOK, '[1]')],
    ['arguments of the wrong type', call(BOOK, { start: 3 })],
  ])('ends clearly when the model keeps sending %s', async (_, step) => {
    model.script(step);
    const turn = await ask(employee, 'book a room');
    expect(turn.actions).toEqual([]);
    expect(new Set(turn.steps.map(({ status }) => status))).toEqual(new Set(['refused']));
    expect(turn.reply).toContain(NOTHING_CHANGED.en);
    expect(turn.reply).toContain('limit of steps');
    expect(model.requests).toHaveLength(8);
  });

  test('ends clearly when the model says nothing', async () => {
    model.script({ text: '' });
    expect((await ask(employee, 'hmm')).reply).toContain('could not work that out');
  });
});

test('text streams sentence by sentence, and a stopped turn leaves a history that the model accepts', async () => {
  model.script(call('hr_get_attendance'), { text: 'Here it comes. And then', hang: true });
  const stop = new AbortController();
  for await (const { event, data } of employee.stream(
    '/api/chat',
    { message: 'tell me a long story' },
    stop.signal,
  )) {
    if (event !== 'text') continue;
    expect(data.text).toBe('Here it comes. ');
    break;
  }
  stop.abort();
  const [{ id }] = (await employee.send('GET', '/api/conversations')).body.conversations;
  await eventually(async () =>
    expect(await pastTurns(employee, id)).toMatchObject([{ state: 'stopped', reply: 'Here it comes.' }]),
  );

  model.script({ text: 'Hello again.' });
  expect((await employee.chat('go on', id)).reply).toBe('Hello again.');
  expect(results()).toEqual([expect.stringContaining('daysPresent')]);
});

test('after a receipt the model goes on with the rest, once, and cannot repeat the change', async () => {
  const booking = book('first of two');
  const leave = call('hr_request_leave', { from: '2026-04-14', to: '2026-04-14' });
  model.script(booking, { ...leave, text: 'Your leave has been filed too.' }, booking);
  const { conversationId, actions } = await employee.chat(
    'book Atlas, then take 14 April off, then tell me a joke',
  );
  expect(model.requests).toHaveLength(1);

  const turns = await Promise.all([employee.confirm(actions[0].id), employee.confirm(actions[0].id)]);
  expect(turns[0].receipts).toEqual(turns[1].receipts);
  expect(turns.flatMap((turn) => turn.actions)).toMatchObject([
    { tool: 'hr_request_leave', status: 'waiting' },
  ]);
  expect(turns.map(({ reply }) => reply).join()).not.toContain('filed too');
  expect(JSON.parse(results()[0])).toMatchObject({
    status: 'done',
    result: { id: turns[0].receipts[0].data.id },
  });

  const last = await employee.chat('yes', conversationId);
  expect(last).toMatchObject({ actions: [], reply: last.receipts[0].text });
  expect(model.requests).toHaveLength(3);
  expect(await countBookings(company, 'first of two')).toBe(1);
  expect((await pastTurns(employee, conversationId)).map(({ message }) => message)).toEqual([
    expect.any(String),
    null,
    'yes',
  ]);
});

test("a yes to the model's own question confirms nothing", async () => {
  model.script(
    book('still waiting'),
    { text: 'Would you like to hear about the canteen?' },
    { text: 'It serves soup.' },
  );
  const { conversationId } = await employee.chat('book Atlas');
  await employee.chat('anything else of note?', conversationId);
  expect((await employee.chat('yes', conversationId)).receipts).toEqual([]);
  expect(await countBookings(company, 'still waiting')).toBe(0);
});

test('the model learns that an action was cancelled', async () => {
  model.script(book('dropped'), { text: 'Hello.' });
  const { conversationId, actions } = await employee.chat('book Atlas');
  await employee.cancel(actions[0].id);
  await employee.chat('hello', conversationId);
  expect(JSON.parse(results()[0]).status).toBe('cancelled');
});

test("a colleague's payslip is refused", async () => {
  model.script(call('hr_get_payslip', { employee: 'colleague@demo.example' }), {
    text: 'I cannot see that.',
  });
  const turn = await employee.chat('what does my colleague earn?');
  expect(turn).toMatchObject({ steps: [{ status: 'refused' }], cards: [] });
  expect(turn.reply).toBe(`I cannot see that.\n\n${turn.steps[0].note}`);
  expect(turn.steps[0].data).toBeUndefined();
});

test('a turn reports its tokens, and they are stored without its text', async () => {
  model.script(call('time_now'), { text: 'It is morning.' });
  const { usage } = await employee.chat('a sundial question');
  const { input, cached, output } = STAND_IN_TOKENS;
  const counts = { calls: 2, inputTokens: 2 * input, cachedTokens: 2 * cached, outputTokens: 2 * output };
  expect(usage).toMatchObject({ ...counts, model: 'openai:scripted', estimated: false });
  const [row] = await company.sql('host', 'SELECT *, day::text FROM model_usage ORDER BY id DESC LIMIT 1');
  expect(row).toMatchObject({ day: '2026-03-10', outcome: 'answered', calls: 2, input_tokens: 2 * input });
  expect(JSON.stringify(row)).not.toMatch(/sundial|morning/);

  model.script({ text: 'Hello.', uncounted: true });
  const guessed = (await employee.chat('hello')).usage;
  expect(guessed.estimated).toBe(true);
  expect(guessed.inputTokens).toBeGreaterThan(JSON.stringify(model.requests[0]).length / 5);
});

test("the catalog search finds only the person's own chat tools", async () => {
  const found = async (query: string) =>
    (await employee.send('POST', '/api/tools/catalog_search', { query })).body.data.tools;
  expect((await found('预订会议室')).slice(0, 3)).toContainEqual(
    expect.objectContaining({ name: BOOK, server: 'facilities' }),
  );
  expect((await found('publish payslips')).map(({ name }) => name)).not.toContain('hr_publish_payslips');
  expect(await found('xylophone')).toEqual([]);
});

describe('with a fallback, few tools and a daily budget', () => {
  let fallback: ScriptedModel;
  const offered = (index: number) => fallback.requests[index].tools.map((tool) => tool.function.name);

  beforeAll(async () => {
    fallback = await ScriptedModel.start('azure-completions');
    await restartHost({
      ...fallback.envAs('ATRIUM_FALLBACK_MODEL'),
      AZURE_OPENAI_API_VERSION: '2024-10-21',
      ATRIUM_FALLBACK_MODEL_TOOLS: '4',
      ATRIUM_DAILY_TOKENS: '150',
    });
  });
  afterAll(() => fallback.stop());

  test('the fallback answers, and finds a tool that it was not offered; then the budget is spent', async () => {
    const colleague = await company.signIn('colleague');
    model.script({ status: 401 });
    fallback.script(call('catalog_search', { query: 'book a meeting room' }), book('by the fallback'));
    const turn = await colleague.chat('a riddle about payslips');
    expect(turn).toMatchObject({
      via: 'model',
      actions: [{ tool: BOOK }],
      usage: { model: 'azure:scripted' },
    });
    expect(offered(0)).toContain('catalog_search');
    expect([0, 1].map((index) => offered(index).includes(BOOK))).toEqual([false, true]);

    const next = await colleague.chat('book a room tomorrow at 3pm');
    expect(next).toMatchObject({
      via: 'quick',
      reply: expect.stringContaining('allowance'),
      actions: [{ status: 'waiting' }],
    });
    expect(fallback.requests).toHaveLength(2);

    fallback.script({ text: 'Hello.' });
    expect((await (await company.signIn('manager')).chat('a riddle')).reply).toBe('Hello.');
    await company.sql('host', 'UPDATE model_usage SET day = day - 1');
    expect((await colleague.chat('a riddle')).reply).toBe('Hello.');
  });

  test('when both fail the quick path answers', async () => {
    for (const each of [model, fallback]) each.script({ status: 401 });
    const turn = await employee.chat('book a room tomorrow at 4pm');
    expect(turn).toMatchObject({
      via: 'quick',
      reply: expect.stringContaining('unavailable'),
      actions: [{ status: 'waiting' }],
    });
    expect([model.requests.length, fallback.requests.length]).toEqual([1, 1]);
  });
});

describe('with the quick path on, a short time limit and a small window', () => {
  beforeAll(() =>
    restartHost({ ATRIUM_MODEL_TIMEOUT: '6', ATRIUM_MODEL_CONTEXT: '6000', ATRIUM_LOG_LEVEL: 'debug' }),
  );

  test('a sure read skips the model, and a write does not', async () => {
    model.script(book('through the model'));
    expect((await employee.chat('how was my attendance this month?')).via).toBe('quick');
    expect(model.requests).toEqual([]);
    expect((await employee.chat('book a room tomorrow at 3pm')).via).toBe('model');
  });

  test("no payslip figure reaches the model, a log or the host's database, by either path", async () => {
    model.script(
      call('hr_get_payslip'),
      { text: 'That is your payslip for 2026.' },
      { text: 'You are welcome.' },
    );
    const quick = await employee.chat('show my payslip');
    const { conversationId } = quick;
    const viaModel = await streamed(
      employee,
      'remind me what landed in my account, would you, old friend',
      conversationId,
    );
    await employee.chat('thanks, what was that figure?', conversationId);
    expect([quick.via, viaModel.via]).toEqual(['quick', 'model']);
    expect(viaModel.reply).toBe('That is your payslip for 2026.');
    expect((await pastTurns(employee, conversationId)).flatMap(({ cards }) => cards)).toEqual([
      ...quick.cards,
      ...viaModel.cards,
    ]);

    const { gross, net, lines } = quick.steps[0].data;
    const amounts = [gross, net, ...lines.map(({ amount }) => amount)]
      .map((amount) => amount.replace('-', ''))
      .filter((amount) => Number(amount) >= 100);
    // In any grouping of digits, with either decimal mark.
    const figure = new RegExp(
      `(?<![\\d:])(${amounts
        .map((amount) =>
          amount
            .replace('.', '')
            .split('')
            .join('[\\s,.]?')
            .replace(/\[\\s,\.\]\?(\d\[\\s,\.\]\?\d)$/, '[,.]$1'),
        )
        .join('|')})(?!\\d)`,
    );
    expect(JSON.stringify(quick.cards)).toMatch(figure);
    expect(model.requests).toHaveLength(3);
    expect(JSON.stringify(model.requests)).not.toMatch(figure);
    expect(await dump(company, 'host')).not.toMatch(figure);
    for (const app of ['host', 'hr', 'facilities']) expect(company.log(app)).not.toMatch(figure);
  });

  test.each([
    ['down', { status: 503 }, 'unavailable'],
    ['slow', { hang: true }, 'too long'],
  ])('when the model is %s the quick path answers, and says why', async (_, step, reason) => {
    model.script(step);
    const turn = await streamed(employee, 'book a room tomorrow at 3pm');
    expect(turn).toMatchObject({
      via: 'quick',
      reply: expect.stringContaining(reason),
      actions: [{ status: 'waiting' }],
    });
  });

  test('a receipt stands when the model fails after it', async () => {
    model.script(book('model gone'), { status: 401 });
    const { actions } = await employee.chat('book Atlas and then tell me about the canteen');
    const turn = await employee.confirm(actions[0].id);
    expect(model.requests).toHaveLength(2);
    expect(turn.reply.startsWith(turn.receipts[0].text)).toBe(true);
    expect(turn.reply).not.toContain(NOTHING_CHANGED.en);
  });

  test('a long conversation is trimmed to the window by whole turns', async () => {
    model.script(({ messages }) =>
      messages.at(-1).role === 'tool' ? { text: 'There.' } : call('hr_get_attendance', { month: '2026-01' }),
    );
    let conversationId: string | undefined;
    for (let index = 0; index < 8; index++) {
      const turn = await employee.chat(`riddle number ${index}`, conversationId);
      expect(turn.reply).toBe('There.');
      conversationId = turn.conversationId;
    }
    const last = model.requests.at(-1);
    expect(last.messages[1].role).toBe('user');
    expect(JSON.stringify(last)).toContain('riddle number 7');
    expect(JSON.stringify(last)).not.toContain('riddle number 0');
    expect(JSON.stringify(last).length).toBeLessThan(6000 * 3.5);
  });

  test('a conversation goes on after the host died in the middle of a turn', async () => {
    model.script({ text: 'Hello.' }, call('hr_get_attendance'), { hang: true });
    const { conversationId } = await employee.chat('hello');
    const lost = employee.chat('a riddle', conversationId).catch(() => undefined);
    await eventually(() => expect(model.requests).toHaveLength(3));
    await restartHost();
    await lost;

    model.script({ text: 'Still here.' });
    expect((await employee.chat('hello?', conversationId)).reply).toBe('Still here.');
    expect(JSON.stringify(model.requests)).toContain('a riddle');
  });
});
