import { FINGERPRINT_HEADER } from '@atrium/contracts';
import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { byLink, succeed } from './access-support.js';

const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });
let employee: HostClient;

beforeAll(async () => (employee = await company.signIn('employee')));

async function talk(person: HostClient, first: string, ...more: string[]) {
  let turn = await person.chat(first);
  for (const message of more) turn = await person.chat(message, turn.conversationId);
  return turn;
}

test.each([
  ['what is my staff number?', 'Your staff number is 00101.'],
  ['when did I start?', '1 Feb 2022'],
  ['how long have I been here?', '4 years and 1 month'],
  ['what are my hours?', '09:00–17:00'],
  ['who does Colin report to?', 'is Marta Manager'],
  ['when did Colin start?', 'only to them'],
  ["what's Colin's phone number?", '+48 000 000 002'],
  ['what are my hours tomorrow?', '11 Mar 2026'],
  ['who is Gosia?', '4 people match'],
  ['who does Gosia report to?', 'fits several people'],
  ['我的工号是多少？', '你的工号是 00101'],
  ['我什么时候入职的？', '2022年2月1日'],
  ['我在公司多久了？', '4 年 1 个月'],
  ['我的工作时间是什么？', '09:00–17:00'],
  ['Colin向谁汇报？', 'Marta Manager'],
  ['jaki jest mój numer pracownika?', '00101'],
  ['kiedy zaczęłam pracę?', '1 lut 2022'],
  ['jak długo już tu pracuję?', '4 lata i 1 miesiąc'],
  ['jakie są moje godziny pracy?', '09:00–17:00'],
  ['komu podlega Colin?', 'Marta Manager'],
])('“%s” is answered in words', async (message, answer) => {
  expect((await employee.chat(message)).reply).toContain(answer);
});

test.each([
  [['my new phone number is +48 600 100 200'], { phone: '+48 600 100 200' }],
  [['Please change my mobile to 07700 900123, thanks'], { phone: '07700 900123' }],
  [['my number has changed, the new number is (212) 555-0199'], { phone: '(212) 555-0199' }],
  [['我的手机号换成13800138000了'], { phone: '13800138000' }],
  [['zmień mój numer telefonu na 600-100-200'], { phone: '600-100-200' }],
  [['I need to update my phone number', "it's 600 100 300"], { phone: '600 100 300' }],
  [['my phone is 600 100 200', 'no, 600 100 400'], { phone: '600 100 400' }],
  [['I have a new number: 0770 090 0123'], { phone: '0770 090 0123' }],
  [['call me Em from now on'], { preferredName: 'Em' }],
  [['以后叫我小艾吧'], { preferredName: '小艾' }],
  [['mów mi Emka'], { preferredName: 'Emka' }],
  [['remove my phone number'], { phone: undefined }],
  [
    ['my new address is Flat 3, 12 May Street, London SW1 2AB.'],
    { address: 'Flat 3, 12 May Street, London SW1 2AB' },
  ],
  [["I've moved to 5 Friday Road, Leeds"], { address: '5 Friday Road, Leeds' }],
  [['update my home address', 'Rose Cottage, Little Snoring'], { address: 'Rose Cottage, Little Snoring' }],
  [['我搬家了，新地址是上海市徐汇区五一路8号302室'], { address: '上海市徐汇区五一路8号302室' }],
  [
    ['mój nowy adres to Na Skarpie 5 m. 3, 00-950 Warszawa'],
    { address: 'Na Skarpie 5 m. 3, 00-950 Warszawa' },
  ],
  [
    ['my emergency contact is my sister Anna, phone 600 700 800'],
    { emergencyContact: 'my sister Anna, phone 600 700 800' },
  ],
  [
    ['change my emergency contact', 'Tom Sample, mobile 07700 900456'],
    { emergencyContact: 'Tom Sample, mobile 07700 900456' },
  ],
])('%j proposes %j', async ([first, ...more], expected) => {
  const { actions } = await talk(employee, first, ...more);
  const [[name, value]] = Object.entries(expected);
  expect(
    actions.filter(({ status }) => status !== 'cancelled').map((each) => [each.status, each.arguments[name]]),
  ).toEqual([['waiting', value]]);
});

test.each([
  'my phone is broken',
  "Colin's phone number is 600 100 200",
  'call me tomorrow',
  'I moved my meeting to 3pm',
  'my bank account number is 12345678',
  'my email address is emma2@demo.example',
  "don't change my phone number to 600 100 200",
  'is my phone number 600 100 200?',
  'what is the address of the Warsaw office?',
])('“%s” changes no detail', async (message) => {
  const { actions } = await employee.chat(message);
  expect(actions.filter(({ tool }) => /profile|private/.test(tool))).toEqual([]);
});

test('a number in an announcement stays part of it', async () => {
  const manager = await company.signIn('manager');
  const { actions } = await manager.chat('tell my team: my phone number is 600 100 200');
  expect(actions.map(({ tool }) => tool)).toEqual(['intranet_send_announcement']);
});

test('one yes saves a phone and an address, and an undo empties a name that was empty', async () => {
  const person = await company.signIn('finance');
  const plan = await talk(
    person,
    'my new phone number is 600 100 500 and my address is 9 Mill Lane, Leeds',
    'yes',
  );
  expect(plan.receipts).toHaveLength(2);
  expect((await succeed(person, 'hr_get_private_details')).data.address).toBe('9 Mill Lane, Leeds');

  const named = await talk(person, 'call me Flick', 'yes');
  await company.settle();
  expect((await employee.send('GET', '/api/people?search=fli')).body.people).toEqual([
    { name: 'Felix Finance', preferredName: 'Flick', email: 'finance@demo.example' },
  ]);
  expect((await person.send('GET', '/api/me')).body.preferredName).toBe('Flick');
  const booking = { room: 'Atlas', start: '2026-03-18T10:00', attendees: ['Flick'] };
  expect(JSON.stringify((await succeed(employee, 'facilities_book_room', booking)).card)).toContain(
    'Felix Finance',
  );
  await person.chat('undo', named.conversationId);
  await person.chat('yes', named.conversationId);
  expect((await succeed(person, 'hr_get_profile')).data).toMatchObject({
    preferredName: null,
    phone: '600 100 500',
  });
});

test.each([
  [['I need an employment letter'], { withPay: false, language: 'en', purpose: null }],
  [['can I get a letter for my bank saying that I work here?'], { withPay: false, purpose: 'bank' }],
  [['employment letter without my salary please'], { withPay: false }],
  [['I need proof of employment with no pay on it'], { withPay: false }],
  [["an employment letter, but don't mention my salary"], { withPay: false }],
  [['employment certificate without income'], { withPay: false }],
  [['zaświadczenie o zatrudnieniu, ale nie pisz o zarobkach'], { withPay: false }],
  [['I need an employment letter that shows my salary'], { withPay: true }],
  [['I need an employment letter', 'in Polish'], { withPay: false, language: 'pl' }],
  [['办签证要一份英文的在职证明'], { withPay: false, language: 'en', purpose: 'visa' }],
  [['帮我开收入证明'], { withPay: true, language: 'zh' }],
  [
    ['poproszę zaświadczenie o zatrudnieniu do przedszkola'],
    { withPay: false, language: 'pl', purpose: 'school' },
  ],
  [['potrzebuję zaświadczenia o zarobkach do banku'], { withPay: true, purpose: 'bank' }],
])('%j gives a letter with %j', async ([first, ...more], expected) => {
  const { steps, cards } = await talk(employee, first, ...more);
  expect(steps).toMatchObject([{ data: expected }]);
  expect(cards[0].blocks).toContainEqual(expect.objectContaining({ type: 'file' }));
});

test('a refusal of pay that is not understood gives no letter with pay', async () => {
  const { steps } = await employee.chat('在职证明里不要显示薪资');
  expect(steps.map(({ tool }) => tool)).not.toContain('hr_get_income_letter');
});

test('a stored address is shown in chat, and the host keeps none of it', async () => {
  const person = await company.signIn('newyork');
  await succeed(person, 'hr_save_private_details', { address: '4 Medlar Close' });
  expect(JSON.stringify((await person.chat('what address do you have for me?')).cards)).toContain('Medlar');
  await company.settle();
  expect(await company.tablesWith('Medlar')).toEqual([expect.stringMatching(/^hr.*private_details/)]);
});

test('an admin’s link neither reads nor changes an address, and gets no letter with pay', async () => {
  const opened = await byLink(await company.signIn('admin'), 'facilities@demo.example');
  for (const [tool, input] of [
    ['hr_get_private_details', {}],
    ['hr_save_private_details', { address: '1 Admin Way' }],
    ['hr_change_private_details', { address: '1 Admin Way' }],
    ['hr_get_income_letter', {}],
  ] as const)
    expect([tool, (await opened.call(tool, input)).body.code]).toEqual([tool, 'not_vouched_for']);
});

test('details outlast a staff list, are exported, and are erased in every app', async () => {
  const [hr, admin] = [await company.signIn('hr'), await company.signIn('admin')];
  const hire = { name: 'Lee Leaver', email: 'lee@demo.example', title: 'Clerk', department: 'Sales' };
  const post = { office: 'warsaw', schedule: 'Office hours', firstDay: '2025-01-01' };
  const { id, staffNumber } = (await succeed(hr, 'hr_add_employee', { ...hire, ...post })).data;
  await company.settle();
  const person = await company.signIn('lee');
  await succeed(person, 'hr_change_profile', { preferredName: 'Damson', phone: '600 987 654' });
  await succeed(person, 'hr_save_private_details', { address: '1 Sloe Street' });
  await succeed(person, 'hr_get_employment_letter', { purpose: 'a greengage farm' });

  const list = `Staff number,Name,Email,Preferred name,Phone,Address\n${staffNumber},Lee Married,${hire.email},Other,111 222 333,\n`;
  expect((await hr.import('employees', list)).status).toBe(200);
  expect((await succeed(hr, 'hr_get_profile', { employee: 'Damson' })).data).toMatchObject({
    name: 'Lee Married',
    phone: '600 987 654',
  });
  const traces = ['Damson', '600 987 654', 'Sloe', 'greengage'];
  const exported = await (await person.download(`/api/downloads/host/personal-data/${id}`)).text();
  expect(traces.filter((trace) => exported.includes(trace))).toEqual(traces);

  await succeed(hr, 'hr_end_employment', { employee: id, lastDay: '2026-02-27' });
  await company.settle();
  const preview = await admin.send('POST', '/api/tools/system_erase_person?dryRun=true', { id });
  const headers = { [FINGERPRINT_HEADER]: preview.body.preview.fingerprint };
  expect((await admin.send('POST', '/api/tools/system_erase_person', { id }, headers)).status).toBe(200);
  await company.settle();
  for (const trace of [...traces, 'damson'])
    expect([trace, await company.tablesWith(trace)]).toEqual([trace, []]);
});
