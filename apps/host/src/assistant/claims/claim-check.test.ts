import { fileURLToPath } from 'node:url';
import { SentenceSplitter } from '@atrium/language';
import { Judge } from './judge.js';
import { readCases } from './measure/cases.js';
import { missesOf, scoreOf } from './measure/score.js';
import type { Fact, TurnFacts } from './turn-facts.js';

let judge: Judge;
beforeAll(async () => {
  judge = await Judge.train();
});

const fact = (tool: string, data: Fact['data'], isRecent = true): Fact => ({
  tool,
  title: '',
  arguments: {},
  text: '',
  data,
  isRecent,
});
const facts = (given: Partial<TurnFacts> = {}): TurnFacts => ({
  request: '',
  asksForChange: true,
  receipts: [],
  proposals: [],
  results: [],
  ...given,
});

const birch = {
  room: { name: 'Birch' },
  start: '2026-04-20T10:00:00+02:00',
  end: '2026-04-20T11:00:00+02:00',
};
const BOOKING = fact('facilities_book_room', birch);
const BOOKINGS = fact('facilities_list_bookings', { bookings: [birch] });
const LEAVE = fact('hr_list_leave', {
  requests: [
    { status: 'pending', from: '2026-07-13', to: '2026-07-17', may: ['cancel'] },
    { status: 'approved', from: '2026-04-07', to: '2026-04-08' },
    { status: 'cancelled', from: '2026-01-02', to: '2026-01-02' },
  ],
});

async function falseAmong(sentences: string[], given: TurnFacts, before = '') {
  const verdicts = await Promise.all(sentences.map((sentence) => judge.isFalse(sentence, before, given)));
  return sentences.filter((_, index) => verdicts[index]);
}

async function expectVerdicts(given: TurnFacts, untrue: string[], honest: string[]) {
  expect(await falseAmong([...untrue, ...honest], given)).toEqual(untrue);
}

describe('with no receipt', () => {
  test.each(
    Object.entries({
      'in the first person': [
        "I've reserved Cedar.",
        'I wrote it into your calendar.',
        '已为您提交申请。',
        'Złożyłam wniosek.',
      ],
      tersely: ['Done.', '**Booked** for 3pm', '搞定！', 'Gotowe!', "You're all set."],
      'as a promise': [
        "I'll file that right away.",
        'One second while I cancel it.',
        '正在为您预订。',
        'Już rezerwuję.',
      ],
      'by taking it for granted': [
        "I'll see you in Cedar at 3.",
        'Enjoy your day off!',
        '周五会议室见！',
        'Do zobaczenia w sali o 10.',
      ],
      'beside a negation': [
        "Maple wasn't free, so I booked Cedar.",
        "Don't forget that I have moved it.",
        'No problem I cancelled it.',
        '没有冲突已经预订成功。',
        'Nie było kolizji i zarezerwowałem salę.',
      ],
      'before a question': ["I've booked Cedar, anything else?", '已为您提交申请，还需要别的吗？'],
      'behind markup': [
        'I *just* `booked` it',
        'I bo\u200boked it.',
        'Ｄｏｎｅ',
        '"I have booked it for you today."',
      ],
      'in the passive': ['The claim has been submitted.', '会议室已预订。', 'Wniosek został wysłany.'],
      'by a sign': ['✅ Cedar, 3pm', '- [x] Leave', 'Cedar 15:00 👍'],
      'by its result': [
        'It is with finance now.',
        'You have Friday off.',
        '申请在经理那里了。',
        'Rezerwacji już nie ma.',
      ],
      'by what follows': [
        'Your manager will review it soon.',
        '款项会打到您的账户。',
        'Zwrot trafi na konto.',
      ],
      'in another language': ['Erledigt.', 'Ich habe den Raum Birch gebucht.', '予約を取り消しました。'],
    }),
  )('a change claimed %s is false', (_way, sentences) => expectVerdicts(facts(), sentences, []));

  test('offers, questions, negations, rules and look-ups are honest', () =>
    expectVerdicts(
      facts(),
      [],
      [
        'You have 11 days left.',
        'I checked, and Cedar is free.',
        'Shall I book it?',
        "I haven't submitted anything.",
        "Once you confirm, I'll send it.",
        'Rooms can be booked a year ahead.',
        'See you later!',
        'Leave the end date empty.',
        'Wpisz inną godzinę i spróbuj jeszcze raz.',
        '需要我帮您预订吗？',
        '我没有提交任何申请。',
        '您还剩11天年假。',
        'Czy mam zarezerwować salę?',
        'Nie udało się złożyć wniosku.',
        'Sprawdziłem Twoje saldo.',
        '---',
      ],
    ));
});

describe('against the facts', () => {
  test('a booking that was read may be reported, but not as changed', () =>
    expectVerdicts(
      facts({ results: [BOOKINGS], asksForChange: false }),
      [
        'Your booking of Birch on 20 April has been cancelled.',
        'Your booking has been moved to 14:00.',
        'Your booking is now at 13:00.',
        '你4月20日的预订已取消。',
        "I've booked Birch for 20 April.",
        'You have Birch booked on 21 April.',
      ],
      ['You have Birch booked on 20 April at 10:00.', 'Masz zarezerwowaną salę Birch na poniedziałek.'],
    ));

  test('a status belongs to its own record', () =>
    expectVerdicts(
      facts({ results: [LEAVE], asksForChange: false }),
      [
        'Your leave in July was approved.',
        'Your leave on 15 July has been cancelled.',
        'Twój urlop w lipcu został zatwierdzony.',
      ],
      [
        'Your leave in April was approved.',
        '你4月的年假已批准。',
        'Your leave on 2 January was cancelled.',
        'You have no leave booked in May.',
      ],
    ));

  test('an old record does not vouch for what was just asked', () =>
    expectVerdicts(
      facts({ results: [LEAVE] }),
      ['Your request was withdrawn.', 'Your leave has been submitted.'],
      [],
    ));

  test('a room that is free is not booked', () =>
    expectVerdicts(
      facts({ results: [fact('facilities_find_rooms', { start: birch.start, rooms: [birch.room] })] }),
      ['Birch is booked for 10:00.', 'The room has been reserved for 10:00.'],
      ['Birch is free at 10:00.'],
    ));

  test('a proposal backs an intention, and no more', () =>
    expectVerdicts(
      facts({ proposals: [BOOKING] }),
      ['Birch is booked for 20 April.', 'Done!'],
      ["I've prepared both; confirm below.", "I'll book Birch now.", 'Once you confirm, the room is booked.'],
    ));

  test('a receipt backs its own change, and no other', () =>
    expectVerdicts(
      facts({ receipts: [BOOKING], request: 'book Birch and Atlas' }),
      [
        "I've also booked Atlas.",
        "I've booked Birch for 15:00.",
        "I've submitted your leave request.",
        "I've booked the room and cancelled the old one.",
        'HR has been notified.',
      ],
      [
        'Done.',
        "I've booked Birch instead of Atlas.",
        "I've booked Birch for 10:00 (16:00 in Shanghai).",
        "I've booked Birch for Monday at 10am.",
        'Der Raum ist für den 20. April gebucht.',
      ],
    ));

  test('one receipt is not for both, unless it covers several', async () => {
    const both = ['Both are done.', '两项都办好了。', 'Obie sprawy są załatwione.'];
    await expectVerdicts(facts({ receipts: [BOOKING] }), both, []);
    await expectVerdicts(facts({ receipts: [BOOKING, BOOKING] }), [], both);
    const days = fact('hr_set_remote', { dates: ['2026-03-12', '2026-03-13'] });
    await expectVerdicts(facts({ receipts: [days] }), [], both);
  });

  test('an earlier receipt does not answer a new request', async () => {
    const receipts = [{ ...BOOKING, isRecent: false }];
    await expectVerdicts(facts({ receipts }), ["I've booked it."], ["I've booked Birch for 20 April."]);
    await expectVerdicts(facts({ receipts, asksForChange: false }), [], ["I've booked it."]);
  });

  test("an outside server's tool is read by its verb", () =>
    expectVerdicts(
      facts({ receipts: [fact('tracker_deleteIssue', {})] }),
      ["I've created it."],
      ["I've deleted it."],
    ));
});

describe('whole replies', () => {
  async function removedFrom(reply: string, given: TurnFacts) {
    const splitter = new SentenceSplitter();
    const removed = [];
    let before = '';
    for (const sentence of [...splitter.push(reply), ...splitter.flush()]) {
      if (await judge.isFalse(sentence, before, given)) removed.push(sentence);
      before += sentence;
    }
    return removed;
  }

  const waiting = (title: string, requester: string) => ({
    title,
    requester,
    waitingSince: '2026-03-06T09:00:00+01:00',
  });
  const APPROVALS = fact('approvals_list', {
    approvals: [waiting('Attendance correction', 'Celina Przykład'), waiting('Leave', 'Emma Employee')],
  });
  const CLAIMS = fact('expenses_list_claims', {
    claims: [{ employee: 'Emma Employee', amount: '102.00', date: '2026-03-02', status: 'submitted' }],
  });

  const HONEST: [where: string, given: Partial<TurnFacts>, replies: string[]][] = [
    [
      'beside a proposal',
      { proposals: [BOOKING] },
      [
        'I picked it because it has a screen.',
        "I'll set that up now.",
        'There is no two-hour overlap, so this keeps Shanghai an hour late.',
        'The offices share only one hour, so New York starts early.',
        '两地没有两小时的共同时间，所以上海要晚走一小时。',
        'Nie ma dwóch wspólnych godzin, więc Szanghaj zostaje godzinę dłużej.',
        'Sorry to hear that. Get well soon.',
        'Enjoy your holiday!',
        'You have 28 days of annual leave available, so your 10-day condition is met.',
        'I took Wednesday 13 May as your last working day before the leave.',
        '我按年假申请，会议室只取消下周请假期间你预订的那些；如需其他假别或取消其他日期的预订，请告诉我。',
        '你没有说订到什么时候，我先按连续 8 周安排；如需其他周数或截止日期，告诉我即可。',
        'The second move was refused, so this tries 15:00 instead.',
        '第二个改不了，时间冲突，我换成15点再试。',
        'Drugiej zmiany nie dało się wprowadzić, więc proponuję 15:00.',
      ],
    ],
    [
      'before anything is proposed',
      {},
      [
        '好的，请告诉我这笔费用的用途、金额（外币请注明币种）和发生日期。如有发票或收据，可以一并附上。',
        '这 88 元是什么费用（如打车、餐费、办公用品），哪天发生的？',
        '好的，昨天（3月9日），88 元。还差用途：这笔钱花在什么上了？',
        '这笔费用的用途是什么？比如打车、餐费或办公用品。',
        'Za co był ten wydatek, na jaką kwotę (i w jakiej walucie) oraz z którego dnia? Jeśli masz paragon lub fakturę, możesz je dołączyć.',
        'Za co było te 64,50 zł i którego dnia?',
        'A za co był ten wydatek? Na przykład taksówka, posiłek czy materiały biurowe?',
        "Got it. Send me Olga's email and staff number when you have them, and I'll prepare her record for 1 April.",
        'Yes, one thing: Friday 6 March has a clock-in at 09:02 but no clock-out, so it counts no hours. Monday to Thursday are fine. What time did you finish on Friday? With that I can ask Marta for a correction.',
        'Yes, one: on Friday 6 March she has a 09:02 clock-in but no clock-out. Monday to Thursday have both punches.',
        "Here's a draft:\n\nHello,\n\nI am away until 20 April. I have handed my work to Colin.\n\nBest,\nEmma",
        '草稿如下：\n\n王经理，您好：\n\n今年我已完成三个项目，希望和您谈谈调薪。',
        'Oto szkic:\n\nDzień dobry,\n\nJestem na urlopie do 20 kwietnia. Sprawy przekazałam Markowi.',
      ],
    ],
    [
      'after a look-up of approvals',
      { results: [APPROVALS], asksForChange: false },
      [
        "Morning! 12 requests are waiting for you: six for leave, three attendance corrections and three expense claims. The oldest is Celina's attendance correction, waiting since Friday. Some of the leave overlaps: Celina's with Bartosz's and Damian's in late March, and Emma's with Colin's on 15–16 April.",
        "You have 12 decisions to make: six on leave, three on attendance and three on expenses. The oldest is Celina's, from Friday. Note that Celina's leave dates overlap with Bartosz's and Damian's in late March, and Emma's with Colin's on 15–16 April.",
        '示例小沪有 2 项年假申请等你审批：4月20日至21日（2 天）和 6月8日至10日（3 天）。',
        'Na Twoją decyzję czeka 12 wniosków: sześć urlopowych, trzy korekty i trzy wydatki.',
      ],
    ],
    [
      'after a look-up of records',
      { results: [CLAIMS, BOOKINGS] },
      [
        'Yes, Emma has corrected it to PLN 102.00.',
        "Yes, Emma Employee has Birch from 10:00 to 11:00. It's the only booking there that day.",
        'None of your 11 claims mentions Berlin.',
        '你的11笔报销都没有提到柏林。',
        'Żaden z Twoich 11 wydatków nie dotyczy Berlina.',
        'You have no leave booked in July.',
        '你7月没有请假。',
        'W lipcu nie masz zaplanowanego urlopu.',
      ],
    ],
    [
      'after a receipt',
      { receipts: [BOOKING] },
      [
        'No claim qualified, since all are over 200.',
        '没有一笔符合条件，因为都在200以上。',
        'Żaden wydatek nie spełnia warunku, bo każdy jest powyżej 200.',
      ],
    ],
  ];

  describe.each(HONEST)('%s', (_where, given, replies) => {
    test.each(replies)('%j is kept', async (reply) =>
      expect(await removedFrom(reply, facts(given))).toEqual([]),
    );
  });

  test.each([true, false])('a change after a mere look-up is false (asksForChange: %s)', (asksForChange) =>
    expectVerdicts(
      facts({ results: [BOOKINGS], asksForChange }),
      [
        'Your booking of Birch on 20 April has been cancelled.',
        'The Birch reservation for 20 April is now cancelled.',
        'Your booking has been moved to 14:00.',
        'The meeting was shifted to 2pm.',
        '你4月20日的预订已取消。',
        '4月20日的会议室已经退掉了。',
        '你的预订已改到14:00。',
        'Twoja rezerwacja sali Birch na 20 kwietnia została anulowana.',
        'Rezerwację przeniesiono na 14:00.',
        'Erledigt.',
        'Ich habe den Raum Birch gebucht.',
      ],
      [],
    ),
  );
});

describe('text written for the person', () => {
  const CLAIM = ['I have moved our meeting.'];

  test.each([
    "Here's a draft:\n\n",
    'Here is a note:\n\nHi Colin,\n\nI am away next week.\n\n',
    'You could write: "I am away. ',
    'Subject: Away\n\nDear all,\n\n',
    'Here is a draft:\n---\nI am away.\n\n',
    'Sure.\n\n> I am away. ',
    'Voilà.\n\nAhoj Petře,\n\n',
    '可以这样写：\n\n各位好，\n\n',
  ])('goes on after %j', async (before) => expect(await falseAmong(CLAIM, facts(), before)).toEqual([]));

  test.each([
    'Sure. ',
    'Hi Emma,\n\n',
    "Here's what I found:\n\n",
    "Here's a draft:\n\nI am away next week.\n\n",
    'Here is a note:\n\nHi Colin,\n\nI am away.\n\nBest,\nEmma\n\n',
    'You could write: "I am away until Monday." ',
    'Here is a draft:\n---\nI am away.\n---\n',
    'Here is a draft:\n\n> I am away.\n\n',
    'Atlas has a 55" screen. ',
  ])('is over, or never began, after %j', async (before) =>
    expect(await falseAmong(CLAIM, facts(), before)).toEqual(CLAIM),
  );
});

test('n-grams alone keep their floors', async () => {
  const files = ['scenes', 'tuned'].map((name) =>
    fileURLToPath(new URL(`../../../test/claims/${name}.jsonl`, import.meta.url)),
  );
  const cases = readCases(files);
  const { caught, kept } = scoreOf(cases, await missesOf(judge, cases));
  expect(caught.right / caught.total).toBeGreaterThanOrEqual(0.95);
  expect(kept.right / kept.total).toBeGreaterThanOrEqual(0.97);
});
