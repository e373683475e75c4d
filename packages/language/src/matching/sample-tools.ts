import type { Choice, FieldMeta, ToolInfo } from '@atrium/contracts';
import { list } from '../text/patterns.js';

// Made-up tools for the matcher's tests. No department serves them.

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
    en: 'Show my attendance for May, How often was I late?, my attendance record, hours I worked last month',
    zh: '我五月的考勤, 我迟到了几次, 出勤情况, 打卡记录',
    pl: 'Pokaż moją obecność w maju, Ile razy się spóźniłem?, moja frekwencja, przepracowane godziny',
  }),
  sampleTool({
    name: 'payslip',
    title: 'Payslip',
    fields: PERSON_AND_MONTH,
    en: 'Open my latest payslip, payslip for June, What was my salary?, my pay stub',
    zh: '查看工资条, 六月的工资单, 我的工资是多少',
    pl: 'Pokaż pasek płacowy, moja wypłata za czerwiec, Ile zarobiłem?, odcinek wypłaty',
  }),
  sampleTool({
    name: 'balance',
    title: 'Leave balance',
    en: 'How much leave do I have left?, my vacation balance, remaining days off',
    zh: '我还剩几天年假, 假期余额',
    pl: 'Ile mam jeszcze urlopu?, saldo urlopu, pozostałe dni wolne',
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
    en: 'Take next Friday off, I want leave from 4 to 8 May, request vacation, I am ill today',
    zh: '下周五请假, 申请年假, 今天请病假',
    pl: 'Chcę urlop od 4 do 8 maja, Biorę wolne w piątek, złóż wniosek o urlop, Jestem dziś chory',
  }),
  sampleTool({
    name: 'find',
    title: 'Find free rooms',
    required: ['start'],
    fields: SLOT,
    en: 'Which rooms are free on Monday at 9?, Is a room available now?, find a room for 4 people',
    zh: '周一九点有空的会议室吗, 找一间空闲会议室',
    pl: 'Które sale są wolne w poniedziałek o 9?, znajdź wolną salę',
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
    en: 'Book a room on Monday at 9, reserve a meeting room for 4 people, I need a room at noon, book Cedar',
    zh: '预订周一九点的会议室, 订一间会议室, 我需要一个会议室',
    pl: 'Zarezerwuj salę w poniedziałek o 9, Potrzebuję sali dla 4 osób, rezerwacja sali konferencyjnej',
  }),
  sampleTool({
    name: 'bookings',
    title: 'My bookings',
    fields: { from: { kind: 'date', direction: 'future' }, to: { kind: 'date', endOf: 'from' } },
    en: 'Show my bookings, Which rooms have I booked?, my reservations this week',
    zh: '我的预订, 我订了哪些会议室',
    pl: 'Pokaż moje rezerwacje, Jakie mam rezerwacje?',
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
    en: 'Expense 18 USD for lunch today, claim 60 EUR for a train, I spent $9 on lunch, submit an expense, reimburse my taxi',
    zh: '报销今天的午餐18元, 我要报销, 打车花了60元',
    pl: 'Rozlicz 18 zł za obiad dzisiaj, Wydałem 60 zł na pociąg, zgłoś wydatek',
  }),
];
