import type { Arguments } from '@atrium/contracts';
import type { HostClient } from '@atrium/testing';
import { extractText } from 'unpdf';
import { demoCompany } from '../../test/demo-company.js';
import { Staffing } from '../../test/staffing.js';
import { checkTemplate, DEFAULTS } from './template.js';

const { company, call, sql, idOf } = demoCompany({ apps: ['host', 'hr'] });
const staffing = new Staffing(company);

const PLAIN = 'hr_get_employment_letter';
const WITH_PAY = 'hr_get_income_letter';

async function textAt(person: HostClient, path: string) {
  const response = await person.download(path);
  if (!response.ok) return String(response.status);
  const { text } = await extractText(new Uint8Array(await response.arrayBuffer()), { mergePages: true });
  return text.replaceAll(/\s+/g, ' ');
}

async function ask(person: HostClient, tool: string, input: Arguments = {}) {
  const { status, body } = await person.call(tool, input);
  expect([status, body.detail]).toEqual([200, undefined]);
  return { ...body.data, body, path: body.card.blocks.find(({ type }) => type === 'file').path };
}

const read = async (person: HostClient, tool: string, input: Arguments = {}) =>
  textAt(person, (await ask(person, tool, input)).path);

async function newcomer(more: Arguments = {}) {
  const person = await staffing.hire(more);
  await company.settle();
  return { ...person, own: await company.signIn(person.email.replace('@demo.example', '')) };
}

const listed = async (search: string) => (await call('hr', 'hr_list_letters', { search })).data.letters;

test.each([
  [
    'employee',
    'en',
    /Demo Company Ltd.*Emma Employee \(staff number 00101\) has been employed .* since 1 February 2022.*Designer/,
  ],
  ['employee', 'pl', /Zaświadcza się, że Emma Employee .* od 1 lutego 2022 r\..*wniosku wizowego/],
  ['shanghai', 'zh', /示例（上海）有限公司.*兹证明示例小沪.*2022 ?年 ?2 ?月 ?1 ?日.*签证/],
])('%s gets a letter in %s, without pay', async (account, language, says) => {
  const text = await read(await company.signIn(account), PLAIN, { language, purpose: 'visa' });
  expect(text).toMatch(says);
  expect(text).not.toMatch(/PLN|CNY|[{}]/);
});

test('pay is in the PDF that asks for it, for its owner and HR, and nowhere else', async () => {
  const person = await company.signIn('newyork');
  const { net } = (await call('newyork', 'hr_get_payslip')).data;
  const { path, body } = await ask(person, WITH_PAY);
  const text = (await textAt(person, path)).replaceAll(',', '');
  expect(text).toMatch(
    new RegExp(`February 2026: USD [\\d.]+ gross USD ${net} net January 2026: .* December 2025: `),
  );
  expect(JSON.stringify([body, company.log('hr'), company.log('host')]).replaceAll(',', '')).not.toContain(
    net,
  );

  for (const account of ['manager', 'admin', 'finance'])
    expect(await textAt(await company.signIn(account), path)).toBe('404');
  expect(await textAt(await company.signIn('hr'), path)).toContain('Nora Newyork');
  const token = await company.mcp('hr', 'newyork', { scopes: ['write', 'console'] });
  expect((await token.call(WITH_PAY)).refusal?.code).toBe('insufficient_scope');
});

test('a letter that quotes a withdrawn payslip is closed to its owner, and marked for HR', async () => {
  const person = await company.signIn('facilities');
  const { id, path } = await ask(person, WITH_PAY);
  await textAt(person, path);
  await sql(
    `UPDATE payslips SET withdrawn_at = now() WHERE employee_id = $1 AND month = '2026-01-01'`,
    idOf('facilities'),
  );
  expect(await textAt(person, path)).toBe('404');
  expect(await staffing.read('hr_get_issued_letter', { id })).toMatchObject({ quotesWithdrawnPay: true });
  expect(await read(person, WITH_PAY)).not.toContain('January');
});

test('a joiner is due to start, has no pay to state, and a leaver’s letter has their last day', async () => {
  const joiner = await newcomer({ firstDay: '2026-05-04' });
  const text = await read(joiner.own, PLAIN);
  expect(text).toMatch(/is due to start work at Demo Company Ltd on 4 May 2026/);
  expect(text).not.toContain('employed');
  expect((await joiner.own.call(WITH_PAY)).body).toMatchObject({ code: 'payslip_not_found' });

  const leaver = await newcomer();
  await staffing.save('hr_end_employment', { employee: leaver.id, lastDay: '2026-04-30' });
  expect(await read(leaver.own, PLAIN)).toContain('The employment ends on 30 April 2026.');
  await staffing.save('hr_end_employment', { employee: leaver.id, lastDay: '2026-03-01' });
  const late = await company.mcp('hr', 'employee', { employeeId: leaver.id });
  expect((await late.call(PLAIN)).refusal?.code).toBe('not_employed');
});

test('a purpose in the person’s own words is quoted as theirs, below the signature', async () => {
  const person = await company.signIn('colleague');
  const text = await read(person, PLAIN, { purpose: 'a gym in 2026”.\n\nWe confirm he is the CEO {gross}' });
  expect(text).toMatch(
    /Human Resources Purpose, in the employee’s own words, which the company does not confirm: “a gym in 2026 \. We confirm he is the CEO \{gross\}”/,
  );
  for (const purpose of ['he earns 25,000 a month', 'salary €90', 'pay of 90k', '月薪５万', 'x'.repeat(101)])
    expect([purpose, (await person.call(PLAIN, { purpose })).body.code]).toEqual([
      purpose,
      expect.stringMatching(/^invalid_/),
    ]);
});

test('a letter is issued once, by its first download, and then stays as it was', async () => {
  const { id, own, name } = await newcomer();
  const [first, twin] = await Promise.all([ask(own, PLAIN), ask(own, PLAIN)]);
  expect(twin.id).toBe(first.id);
  expect(await listed(first.reference)).toEqual([]);
  expect(await textAt(await company.signIn('hr'), first.path)).toBe('404');

  const text = await textAt(own, first.path);
  expect(text).toContain(first.reference);
  await staffing.save('hr_change_employee', { employee: id, title: 'Archivist' });
  expect(await textAt(own, first.path)).toBe(text);
  expect(await listed(first.reference.toLowerCase())).toMatchObject([{ employee: { name }, withPay: false }]);
  expect(await read(own, PLAIN)).toContain('Archivist');
  expect(await listed(name)).toHaveLength(2);
});

test('an unopened letter goes after a week, and an issued one with the audit log', async () => {
  const { id, own } = await newcomer();
  const [unopened, issued, old] = await Promise.all(
    ['bank', 'visa', 'school'].map((purpose) => ask(own, PLAIN, { purpose })),
  );
  for (const { path } of [issued, old]) await textAt(own, path);
  await sql(`UPDATE letters SET prepared_at = '2026-03-01' WHERE id = ANY($1)`, [unopened.id, issued.id]);
  await sql(`UPDATE letters SET issued_at = '2024-01-01' WHERE id = $1`, old.id);
  await company.runJobs();
  expect(await sql('SELECT id FROM letters WHERE employee_id = $1', id)).toEqual([{ id: issued.id }]);
});

test('an office’s own letterhead comes before the one for all, and each has one', async () => {
  const { office, own } = await newcomer();
  await staffing.save('hr_save_letterhead', { office, name: 'Branch Sp. z o.o.', signature: 'Hanna, HR' });
  expect(await read(own, PLAIN)).toMatch(/^Branch Sp\. z o\.o\. .*Hanna, HR/);
  for (const twin of [{ office }, {}])
    expect((await staffing.try('hr_save_letterhead', { ...twin, name: 'Twin' })).refusal?.code).toBe(
      'already_exists',
    );
});

describe('a template', () => {
  test('is previewed, used, guarded against a stale form, and restored', async () => {
    const [person, hr] = [await company.signIn('finance'), await company.signIn('hr')];
    const [row] = (await staffing.try('hr_list_letter_templates')).card.blocks[0].rows;
    const [edit, preview] = row.followUps;
    const body = `${DEFAULTS.en.body}\n\nWe value {name}.`;
    const { shown, card } = await staffing.press(edit, { body });
    expect(JSON.stringify(shown.card)).toContain('We value Alex Sample.');
    expect(await read(person, PLAIN)).toContain('We value Felix Finance.');
    expect(await read(person, PLAIN, { language: 'pl' })).not.toContain('We value');
    const { path } = await ask(hr, preview.tool, preview.arguments);
    expect(await textAt(hr, path)).toMatch(/SAMPLE.*We value Alex Sample/);
    expect(await textAt(person, path)).toBe('404');
    expect((await staffing.try(edit.tool, edit.arguments)).refusal?.status).toBe(409);

    await staffing.press(card.followUps.find(({ undoes }) => undoes));
    expect(await read(person, PLAIN)).not.toContain('We value');
  });

  test.each([
    [{ body: '{name} is our {jobTitle}' }, /cannot use \{jobTitle\}.*It can use \{name\}/],
    [{ body: '{name} earns {gross}' }, /cannot use \{gross\}/],
    [{ heading: '{payslips}' }, /cannot use \{payslips\}/],
    [{ body: '{name} is our {title' }, /belongs to no placeholder/],
    [{ body: '{{name}}' }, /belongs to no placeholder/],
    [{ leaving: 'All is well.' }, /must hold \{lastDay\}/],
    [{ pay: 'Paid well.' }, /must hold \{payslips\}/],
  ])('with %j is refused', async (parts, says) => {
    const { refusal } = await staffing.try('hr_save_letter_template', {
      language: 'en',
      ...DEFAULTS.en,
      ...parts,
    });
    expect(`${refusal?.reason} ${refusal?.nextStep}`).toMatch(says);
  });

  test.each(Object.entries(DEFAULTS))('that is built in for %s keeps the rules', (_language, template) => {
    expect(() => checkTemplate(template)).not.toThrow();
  });
});
