import { Temporal } from '@atrium/time';
import * as fc from 'fast-check';
import { readerOf, SAMPLE_TOOLS, sampleTool, shown } from './sample-tools.js';

// A Wednesday.
const situation = { now: Temporal.ZonedDateTime.from('2027-06-16T10:20[Europe/Warsaw]') };
const reader = readerOf(SAMPLE_TOOLS);

const read = (text) => reader.read(text, situation);
const calls = async (text) => (await read(text)).matches.map((match) => [match.tool.name, match.arguments]);

const follow = (match, text, said = []) => reader.read(text, { ...situation, focus: [[shown(match, said)]] });

const TOMORROW_AT_3 = { start: '2027-06-17T15:00' };
const TAXI = { amount: '42.50', currency: 'EUR', date: '2027-06-15', category: 'travel' };

describe('a single request', () => {
  test.each([
    ['how was my attendance this month?', 'attendance', { month: '2027-06' }],
    ['我这个月的考勤怎么样？', 'attendance', { month: '2027-06' }],
    ['Jak wyglądała moja obecność w tym miesiącu?', 'attendance', { month: '2027-06' }],
    ['show my payslip', 'payslip', {}],

    ['看看我的工资条', 'payslip', {}],
    ['pokaz pasek wyplaty', 'payslip', {}],
    ['book a room tomorrow at 3pm', 'book', TOMORROW_AT_3],
    ['帮我订明天下午三点的会议室', 'book', TOMORROW_AT_3],
    ['zarezerwuj salę na jutro na 15', 'book', TOMORROW_AT_3],
    [
      'reserve Maple tomorrow 3-5pm for six',
      'book',
      { ...TOMORROW_AT_3, end: '2027-06-17T17:00', room: 'Maple', people: 6 },
    ],
    ['expense 42.50 EUR for a taxi yesterday', 'claim', { ...TAXI, description: 'taxi' }],
    ['报销昨天打车的42.50欧元', 'claim', { ...TAXI, description: '打车' }],
    ['Rozlicz 42,50 EUR za wczorajszą taksówkę', 'claim', { ...TAXI, description: 'taksówkę' }],
    ['take next week off', 'leave', { from: '2027-06-21', to: '2027-06-25', type: 'annual' }],
  ])('reads "%s" with confidence', async (text, name, given) => {
    expect(await calls(text)).toEqual([[name, given]]);
    expect(await read(text)).toMatchObject({ confident: true, unmatched: [], matches: [{ missing: [] }] });
  });

  test('reads through typos', async () =>
    expect(await calls('shwo my paylsip for October')).toEqual([['payslip', { month: '2026-10' }]]));

  test.each([
    ['book a room tomorrow', ['start']],
    ['book a room on 31 June at 3pm', ['start']],
    ['I want leave in August', ['from', 'to']],
    ['expense a taxi', ['amount', 'currency', 'date']],
  ])('asks for what "%s" lacks', async (text, missing) => {
    expect((await read(text)).matches).toMatchObject([{ missing }]);
  });

  test.each([
    '',
    'hello',
    'what is the capital of Peru',
    'book a flight tomorrow at 3pm',
    'book a hotel room',
    'payslip for 31 June',
    '今天天气怎么样',
    'zamów pizzę',
  ])('declines "%s"', async (text) => expect(await calls(text)).toEqual([]));

  test('never answers a question about somebody else with the caller’s records', async () => {
    expect(await calls('张伟的工资条')).toEqual([['payslip', { employee: '张伟' }]]);
    expect(await calls("show Anna Lis's payslip")).toEqual([['payslip', { employee: 'Anna Lis' }]]);
    for (const text of [
      "show my manager's payslip",
      'how much leave does Anna have left?',
      '看看他的工资条',
      'pokaż pasek szefa',
    ])
      expect(await calls(text)).toEqual([]);
  });

  test.each(['show my first payslip', 'why is my salary so low?', 'my attendance before May'])(
    'leaves "%s" to a model, where there is one',
    async (text) => expect((await read(text)).confident).toBe(false),
  );

  test('sees that a change is wanted even when no tool makes it', async () => {
    expect(await read('cancel my room tomorrow')).toMatchObject({ matches: [], asksForChange: true });
    expect((await read('which rooms have I booked?')).asksForChange).toBe(false);
  });

  test('offers the nearest tools when it declines', async () => {
    expect((await read('I might take Friday off')).nearest[0].tool.name).toBe('leave');
  });
});

describe('a message that is no order', () => {
  test.each([
    "don't book a room tomorrow at 3",
    "I won't take Friday off",
    "I'm not going to book a room tomorrow",
    'book a room tomorrow at 3, actually no',
    'should I book a room tomorrow at 3?',
    'what if I take Friday off?',
    'if I took Friday off, how much leave would I have left?',
    'did I book a room tomorrow at 3?',
    'I already booked a room tomorrow at 3',
    '别订明天三点的会议室',
    '如果我周五请假',
    'nie rezerwuj sali na jutro',
    'gdybym wziął wolne w piątek',
  ])('proposes no write for "%s"', async (text) => {
    expect((await read(text)).matches.filter(({ tool }) => tool.writes)).toEqual([]);
  });

  test.each(['how do I book a room?', '怎么订会议室？', 'jak zarezerwować salę?'])(
    'offers the form for "%s" without confidence',
    async (text) => {
      expect(await read(text)).toMatchObject({
        confident: false,
        matches: [{ tool: { name: 'book' }, missing: ['start'] }],
      });
    },
  );
});

describe('a request in several parts', () => {
  test.each([
    'show my payslip and book a room tomorrow at 3',
    'show my payslip book a room tomorrow at 3',
    '看下工资条，然后订明天三点的会议室',
    'pokaż pasek i zarezerwuj salę jutro o 15',
  ])('serves both parts of "%s"', async (text) => {
    expect(await calls(text)).toEqual([
      ['payslip', {}],
      ['book', TOMORROW_AT_3],
    ]);
    expect((await read(text)).confident).toBe(false);
  });

  test.each([
    ['book a room tomorrow at 3 and order a pizza', 'order a pizza'],
    ['take Friday off and tell my boss', 'tell my boss'],
    ['water the plants and show my payslip', 'water the plants'],
    ['订明天三点的会议室然后点个外卖', '点个外卖'],
    ['zarezerwuj salę jutro o 15 i zamów kawę', 'zamów kawę'],
    ['book a room every Monday at 10', 'every Monday'],
    ['take half a day off tomorrow', 'half a day'],
  ])('names the part of "%s" that it cannot serve', async (text, part) => {
    expect(await read(text)).toMatchObject({ matches: [{}], unmatched: [part], confident: false });
  });

  test('reads days that follow on as one range', async () => {
    expect(await calls('I want leave on Thursday and Friday')).toEqual([
      ['leave', { from: '2027-06-17', to: '2027-06-18', type: 'annual' }],
    ]);
  });

  test('repeats a call for a second value, and shares what is said once', async () => {
    expect(await calls('book a room on Thursday and Monday at 3')).toEqual([
      ['book', TOMORROW_AT_3],
      ['book', { start: '2027-06-21T15:00' }],
    ]);
    expect((await calls('book Cedar and Maple tomorrow at 3')).map(([, { room }]) => room)).toEqual([
      'Cedar',
      'Maple',
    ]);
  });
});

describe('a follow-up', () => {
  async function after(first, ...followUps) {
    let [match] = (await read(first)).matches;
    for (const [index, text] of followUps.entries()) {
      const reading = await follow(match, text, [first, ...followUps.slice(0, index)]);
      if (!reading.follows) return undefined;
      [match] = reading.matches;
    }
    return match.arguments;
  }

  test.each([
    [
      ['book a room tomorrow 3-5pm', 'make it 4pm instead'],
      { start: '2027-06-17T16:00', end: '2027-06-17T18:00' },
    ],
    [['book a room tomorrow at 3', 'Friday, not tomorrow'], { start: '2027-06-18T15:00' }],
    [['book a room', 'tomorrow', '3'], TOMORROW_AT_3],
    [['订明天两点的会议室', '改成3点', '六个人'], { ...TOMORROW_AT_3, people: 6 }],
    [['zarezerwuj salę jutro o 14', 'jednak na 15'], TOMORROW_AT_3],
    [['my attendance this month', 'and last month?'], { month: '2027-05' }],
    [['submit an expense', '42.50 euros', 'yesterday', 'a taxi'], { ...TAXI, description: 'taxi' }],
  ])('completes %j', async ([first, ...followUps], given) => {
    expect(await after(first, ...followUps)).toEqual(given);
  });

  test.each([
    'yes',
    'thanks',
    'show my payslip for May',
    "what's the weather on Friday",
    "don't make it 4pm",
    'take Friday off',
  ])('does not take "%s" for one', async (text) =>
    expect(await after('book a room tomorrow at 3', text)).toBeUndefined(),
  );
});

describe('the reader', () => {
  test.each([
    '推迟九九九九九九九九天',
    '推迟九九九九九九九九个月',
    'a day later',
    'make it Thursday',
    'and that day too',
  ])('reads "%s" after a call with a day that is far off or does not exist', async (text) => {
    const tool = SAMPLE_TOOLS.find(({ name }) => name === 'leave');
    for (const given of [
      { from: '2027-02-30', to: '2027-13-01' },
      { from: '2027-07-01', to: '9999-07-01' },
    ]) {
      const { matches } = await follow({ tool, arguments: given, missing: [] }, text);
      expect(JSON.stringify(matches.map((match) => match.arguments))).not.toMatch(/02-30|13-01|\d{5}-/);
    }
  });
  test('learns a new tool from its declaration alone', async () => {
    const bicycle = sampleTool({
      name: 'x1',
      title: 'Borrow a bicycle',
      writes: true,
      required: ['day'],
      fields: { day: { kind: 'date', direction: 'future' } },
      en: 'Borrow a bike on Monday, I need a bicycle',
      zh: '周一借一辆自行车',
      pl: 'Wypożycz rower w poniedziałek',
    });
    const taught = readerOf([...SAMPLE_TOOLS, bicycle]);
    for (const text of [
      'could I borrow a bicycle tomorrow?',
      '我想明天借自行车',
      'chcę wypożyczyć rower na jutro',
    ]) {
      expect(await calls(text)).toEqual([]);
      expect((await taught.read(text, situation)).matches).toEqual([
        { tool: bicycle, arguments: { day: '2027-06-17' }, missing: [] },
      ]);
    }
  });

  test('matches nothing without tools, or in a long paste', async () => {
    expect((await readerOf([]).read('show my payslip', situation)).matches).toEqual([]);
    expect(await read(`Book a room tomorrow at 3. ${'Notes follow. '.repeat(280)}`)).toMatchObject({
      matches: [],
      asksForChange: true,
    });
  });

  test('gives only declared arguments for any jumble of words, and lists the rest as missing', async () => {
    const word = fc.constantFrom(
      ...'book room payslip expense off leave taxi Cedar and , not for at to 3 0 99 4.50 EUR Friday May week hours " Anna\'s 订 会议室 请假 三 点 salę na 👍'.split(
        ' ',
      ),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(word, { maxLength: 9 }),
        fc.array(word, { maxLength: 3 }),
        async (words, followUp) => {
          for (const { tool, arguments: given, missing } of (await read(words.join(' '))).matches) {
            const next = await follow({ tool, arguments: given, missing }, followUp.join(' '));
            const filled = next.follows && next.matches[0]?.arguments;
            expect(Object.keys(tool.fields)).toEqual(
              expect.arrayContaining(Object.keys({ ...given, ...filled })),
            );
            expect(missing).toEqual((tool.inputSchema.required ?? []).filter((name) => !(name in given)));
          }
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  });
});
