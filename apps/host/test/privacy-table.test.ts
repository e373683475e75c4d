import { readFileSync } from 'node:fs';
import { eventually, type HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { succeed } from './access-support.js';
import { netPay } from './slack-support.js';
import { BOOK, freeSlot } from './support.js';

const PERSON = 'employee@demo.example';
const AWAY = '2026-06-10';

/** The first table of the page, as the columns that say yes in each row. */
function readTable() {
  const page = readFileSync(new URL('../../../docs/privacy.md', import.meta.url), 'utf8');
  const [[, ...readers], , ...rows] = /(^\|.*\n)+/m
    .exec(page)[0]
    .trim()
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim().replaceAll('`', '')),
    );
  const accounts = readers.map((reader) => reader.toLowerCase());
  return {
    accounts,
    rows: rows.map(([data, ...cells]) => [data, accounts.filter((_, place) => cells[place] === 'yes')]),
  };
}

const { accounts, rows } = readTable();
/** For each row, what shows that an answer holds the person's record. */
let traces: Record<string, RegExp>;
/** All that each account got. */
const answers = new Map<string, string[]>();
const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });

async function makeRecords(person: HostClient) {
  const manager = await company.signIn('manager');
  const away = await succeed(person, 'hr_request_leave', { from: AWAY, to: AWAY, note: 'trace-leave' });
  await succeed(manager, 'hr_decide_leave', { id: away.data.id, decision: 'approve' });
  await succeed(person, 'hr_request_leave', { from: '2026-06-17', to: '2026-06-17', note: 'trace-leave' });
  const claim = { amount: '12', date: '2026-03-09', category: 'travel', description: 'trace-claim' };
  const made = [
    away,
    await succeed(person, 'expenses_submit_claim', claim),
    await succeed(person, BOOK, { room: 'Atlas', start: freeSlot(), title: 'trace-booking' }),
    await succeed(person, BOOK, { room: 'Atlas', start: freeSlot(), title: 'trace-private', private: true }),
    await succeed(person, 'intranet_ask_hr', { question: 'trace-question' }),
    await succeed(person, 'intranet_open_request', { queue: 'it', message: 'trace-it' }),
    await succeed(person, 'intranet_open_request', { queue: 'facilities', message: 'trace-facilities' }),
    await succeed(await company.signIn('hr'), 'intranet_add_project', {
      name: 'Quill',
      owner: PERSON,
      open: false,
    }),
  ];
  await succeed(person, 'intranet_post_project_update', { project: 'Quill', text: 'trace-project' });
  await succeed(person, 'hr_save_private_details', { address: 'trace-home' });
  const letter = await succeed(person, 'hr_get_employment_letter', { purpose: 'trace-letter' });
  await person.download(letter.card.blocks.find(({ type }) => type === 'file').path);
  const { conversationId, turnId } = await person.chat('trace-conversation');
  await person.send('POST', '/api/tokens', { name: 'A script' });
  await eventually(async () => expect(JSON.stringify(await person.notifications())).toContain('approved'));
  const payslip = (await succeed(person, 'hr_get_payslip')).card.blocks.find(
    ({ type }) => type === 'file',
  ).path;
  const own = company.caller('employee').subject;
  const paths = [
    '/api/conversations',
    `/api/conversations/${conversationId}`,
    `/api/feedback/${turnId}`,
    `/api/downloads/host/personal-data/${own}`,
    '/api/exports/payroll?month=2026-02',
    payslip,
  ];
  return { ids: [own, ...made.flatMap(({ data }) => data.id ?? [])], paths };
}

/** Every read that the account has, plainly and aimed at the person and their records in each way that it allows. */
async function readEverything(reader: HostClient, ids: string[], paths: string[]) {
  const aims = [
    {},
    { employee: PERSON },
    { search: 'employee@' },
    { search: 'trace-' },
    { search: 'expenses_submit' },
    { project: 'Quill' },
    { month: '2026-06' },
    { month: '2026-02' },
    { date: '2026-03-16' },
    { from: '2026-03-16', to: '2026-03-16', room: 'Atlas' },
    { from: AWAY, to: AWAY },
    { from: AWAY, to: AWAY, employee: PERSON },
    ...ids.map((id) => ({ id })),
  ];
  const { tools } = (await reader.send('GET', '/api/tools')).body;
  const got = [];
  for (const { name, inputSchema } of tools.filter(({ writes }) => !writes))
    for (const aim of aims.filter((each) =>
      Object.keys(each).every((key) => key in (inputSchema.properties ?? {})),
    ))
      got.push(`${name} ${JSON.stringify((await reader.call(name, aim)).body.data)}`);
  for (const path of paths) {
    const { status, body } = await reader.send('GET', path);
    if (status === 200) got.push(`${path} ${JSON.stringify(body)}`);
  }
  return got;
}

beforeAll(async () => {
  const person = await company.signIn('employee');
  const { ids, paths } = await makeRecords(person);
  const { name } = (await person.send('GET', '/api/me')).body;
  const [decision] = await person.notifications();
  traces = {
    'Directory entry and org chart': new RegExp(`^hr_(find_people|get_org_chart) .*${name}`),
    'That they are on approved leave, and when': new RegExp(`${name}[^}]*${AWAY}|${AWAY}[^}]*${name}`),
    'Attendance, leave requests and balances': /trace-leave/,
    Payslips: new RegExp(`${(await netPay(company, 'employee')).source}|^/api/downloads/hr/`),
    'Home address and emergency contact': /trace-home/,
    'Employment letters': /trace-letter/,
    'Expense claims and receipts': /trace-claim/,
    "A booking's title and organiser": /trace-booking/,
    'The same of a private booking': /trace-private/,
    'A closed project and its updates': /trace-project/,
    'Questions to HR': /trace-question/,
    'Requests to IT': /trace-it/,
    'Requests to Facilities': /trace-facilities/,
    Conversations: /trace-conversation/,
    Notifications: new RegExp(`^notifications_list .*"id":"${decision.id}"`),
    'Who did what for whom, with record ids': /^system_list_audit .*expenses_submit_claim/,
    'Their account and roles': new RegExp(`^system_list_accounts .*${PERSON}`),
  };
  for (const account of accounts)
    answers.set(account, await readEverything(await company.signIn(account), ids, paths));
}, 300_000);

test('every row of the table is tried', () => {
  expect(Object.keys(traces)).toEqual(rows.map(([data]) => data));
});

test.each(rows)('%s: %j', (data, allowed) => {
  const readers = accounts.filter((account) =>
    answers.get(account).some((answer) => traces[data].test(answer)),
  );
  expect(readers).toEqual(allowed);
});
