import type { Choice, FieldMeta, ToolInfo } from '@atrium/contracts';
import { lessonsOf } from '../intents/lessons.js';
import { countWords } from '../intents/lexicon.js';
import { train } from '../intents/train.js';
import { Understanding } from '../intents/understanding.js';
import { list } from '../text/patterns.js';
import type { Shown } from './focus.js';
import { Reader } from './reader.js';
import type { Match } from './reading.js';

// Made-up tools for the reader's tests. No department serves them.

interface Sample {
  name: string;
  title: string;
  writes?: boolean;
  required?: string[];
  fields?: Record<string, Omit<FieldMeta, 'label'>>;
  en: string;
  zh: string;
  pl: string;
}

export function sampleTool({
  name,
  title,
  writes = false,
  required,
  fields = {},
  en,
  zh,
  pl,
}: Sample): ToolInfo {
  return {
    name,
    server: 'sample',
    title,
    description: `${title}.`,
    inputSchema: { type: 'object', required },
    writes,
    previews: writes,
    private: false,
    consoleOnly: false,
    examples: { en: list(en), zh: list(zh), pl: list(pl) },
    fields: Object.fromEntries(Object.entries(fields).map(([label, field]) => [label, { label, ...field }])),
  };
}

export function readerOf(tools: ToolInfo[]): Reader {
  const lessons = lessonsOf(tools);
  return new Reader(tools, new Understanding(train(lessons), countWords(lessons)));
}

/** A match as the focus holds it once it has been proposed or looked up. */
export function shown({ tool, arguments: given, missing }: Match, said: string[] = []): Shown {
  const state = tool.writes ? 'open' : 'read';
  return {
    tool,
    state,
    arguments: given,
    settled: given,
    missing,
    actionId: 'earlier',
    said,
    rows: [],
    buttons: [],
  };
}

function choice(value: string, words = ''): Choice {
  return { value, label: value, words: list(words) };
}

const SLOT: Sample['fields'] = {
  start: { kind: 'dateTime', direction: 'future' },
  end: { kind: 'dateTime', endOf: 'start' },
  people: { kind: 'headCount' },
};
const PERSON_AND_MONTH: Sample['fields'] = {
  month: { kind: 'month', direction: 'past' },
  employee: { kind: 'employee' },
};

export const SAMPLE_TOOLS = [
  sampleTool({
    name: 'attendance',
    title: 'Attendance',
    fields: PERSON_AND_MONTH,
    en: 'Show my attendance for May, How often was I late?, my attendance record, hours I worked last month, How was my timekeeping?, my punches this week, Did I do overtime?, check my attendance',
    zh: '我五月的考勤, 我迟到了几次, 出勤情况, 打卡记录, 这个星期的考勤, 上月出勤怎么样, 我加了多少班, 查一下考勤',
    pl: 'Pokaż moją obecność w maju, Ile razy się spóźniłem?, moja frekwencja, przepracowane godziny, Jak wyglądała moja frekwencja?, godziny w tym tygodniu, Czy mam nadgodziny?, obecność w zeszłym miesiącu',
  }),
  sampleTool({
    name: 'payslip',
    title: 'Payslip',
    fields: PERSON_AND_MONTH,
    en: 'Open my latest payslip, payslip for June, What was my salary?, my pay stub, Show the payslip for May, How much was I paid?, wage slip please, let me see my pay',
    zh: '查看工资条, 六月的工资单, 我的工资是多少, 看看上个月的工资, 我的薪资单, 发了多少钱, 打开工资条, 工资明细',
    pl: 'Pokaż pasek płacowy, moja wypłata za czerwiec, Ile zarobiłem?, odcinek wypłaty, mój pasek za maj, Ile dostałam pensji?, otwórz listę płac, rozliczenie wynagrodzenia',
  }),
  sampleTool({
    name: 'balance',
    title: 'Leave balance',
    en: 'How much leave do I have left?, my vacation balance, remaining days off, How many days can I still take?, leave entitlement, Do I have holiday left?, unused leave, check my PTO',
    zh: '我还剩几天年假, 假期余额, 还有多少假, 年假还能休几天, 查假期, 我的假用完了吗, 剩余年假, 今年有几天假',
    pl: 'Ile mam jeszcze urlopu?, saldo urlopu, pozostałe dni wolne, Ile dni mi zostało?, wymiar urlopu, Czy mam jeszcze wolne?, zaległy urlop, sprawdź mój limit urlopu',
  }),
  sampleTool({
    name: 'leave',
    title: 'Request leave',
    writes: true,
    required: ['from', 'to'],
    fields: {
      from: { kind: 'date', direction: 'future' },
      to: { kind: 'date', endOf: 'from' },
      type: {
        kind: 'choice',
        fallback: 'annual',
        choices: [choice('annual', 'vacation, 年假'), choice('sick', 'ill, 病假, chory')],
      },
    },
    en: 'Take next Friday off, I want leave from 4 to 8 May, request vacation, I am ill today, I need tomorrow off, I would like some leave in July, book a week of holiday, put me down as sick, a day off on the 9th',
    zh: '下周五请假, 申请年假, 今天请病假, 明天休一天, 我想请假, 5月4日到8日休假, 生病了来不了, 帮我请三天假',
    pl: 'Chcę urlop od 4 do 8 maja, Biorę wolne w piątek, złóż wniosek o urlop, Jestem dziś chory, urlop na jutro, Potrzebuję dnia wolnego, wpisz mi chorobowe, tydzień urlopu od poniedziałku',
  }),
  sampleTool({
    name: 'find',
    title: 'Find free rooms',
    required: ['start'],
    fields: SLOT,
    en: 'Which rooms are free on Monday at 9?, Is a room available now?, find a room for 4 people, any empty rooms this afternoon, What is free at 2?, Is Cedar taken?, room availability, look for a free room',
    zh: '周一九点有空的会议室吗, 找一间空闲会议室, 哪间会议室没人用, 现在有空房间吗, Cedar空着吗, 查会议室空闲情况, 下午哪间空, 有没有空的',
    pl: 'Które sale są wolne w poniedziałek o 9?, znajdź wolną salę, Czy jest teraz wolna sala?, Co jest wolne o 14?, Czy Cedar jest zajęta?, dostępność sal, poszukaj pustej sali, wolne salki po południu',
  }),
  sampleTool({
    name: 'book',
    title: 'Book a room',
    writes: true,
    required: ['start'],
    fields: {
      ...SLOT,
      room: { kind: 'choice', choices: [choice('Cedar'), choice('Maple')] },
      title: { kind: 'summary' },
    },
    en: 'Book a room on Monday at 9, reserve a meeting room for 4 people, I need a room at noon, book Cedar, reserve Cedar on Friday from 2 to 4 for 5, get us a room for the review, a room with Ben and Zoe on Tuesday, grab Maple at 11, How can I reserve a room?',
    zh: '预订周一九点的会议室, 订一间会议室, 我需要一个会议室, 帮我预约周五的会议室, 订Cedar两点到四点, 下午要个房间开会, 如何预订会议室, 房间怎么订, 给我们留个会议室',
    pl: 'Zarezerwuj salę w poniedziałek o 9, Potrzebuję sali dla 4 osób, rezerwacja sali konferencyjnej, zaklep salkę na piątek na 14, Weź Cedar o 11, chcę zarezerwować salę, Jak zająć salę na spotkanie?, zabukuj Maple',
  }),
  sampleTool({
    name: 'bookings',
    title: 'My bookings',
    fields: { from: { kind: 'date', direction: 'future' }, to: { kind: 'date', endOf: 'from' } },
    en: 'Show my bookings, Which rooms have I booked?, my reservations this week, list my rooms, Where is my meeting?, What did I reserve?, upcoming bookings, Do I have a room on Friday?',
    zh: '我的预订, 我订了哪些会议室, 查看我的会议室, 我的会在哪开, 这周订过什么, 预订记录, 周五我有房间吗, 列出预约',
    pl: 'Pokaż moje rezerwacje, Jakie mam rezerwacje?, lista moich sal, Gdzie mam spotkanie?, Co zarezerwowałem?, nadchodzące rezerwacje, Czy mam salę w piątek?, moje salki',
  }),
  sampleTool({
    name: 'claim',
    title: 'Submit an expense',
    writes: true,
    required: ['amount', 'currency', 'date', 'category', 'description'],
    fields: {
      amount: { kind: 'amount' },
      currency: { kind: 'currency' },
      date: { kind: 'date', direction: 'past' },
      category: {
        kind: 'choice',
        fallback: 'other',
        choices: [
          choice('travel', 'taxi, train, hotel, 打车, taksówka, pociąg'),
          choice('meals', 'lunch, dinner, 午餐, obiad'),
          choice('other'),
        ],
      },
      description: { kind: 'summary' },
    },
    en: 'Expense 18 USD for lunch today, claim 60 EUR for a train, I spent $9 on lunch, submit an expense, reimburse my taxi, I paid 30 euros for a cab on Monday, pay me back for dinner, submit a new claim',
    zh: '报销今天的午餐18元, 我要报销, 打车花了60元, 昨天吃饭80元要报销, 提交费用, 火车票120欧元报一下, 我垫了钱, 申请报销',
    pl: 'Rozlicz 18 zł za obiad dzisiaj, Wydałem 60 zł na pociąg, zgłoś wydatek, zwrot 30 EUR za taksówkę, Zapłaciłam wczoraj za hotel, rozlicz wczorajszą kolację, oddajcie mi za bilet, nowy wydatek',
  }),
];
