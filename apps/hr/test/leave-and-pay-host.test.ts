import type { Arguments, Card, ToolList } from '@atrium/contracts';
import { eventually, type HostClient, TestCompany } from '@atrium/testing';
import type { Payslip } from '../src/pay/payslips.js';

let company: TestCompany;
let employee: HostClient, manager: HostClient, hr: HostClient;

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['host', 'hr'] });
  [employee, manager, hr] = await Promise.all(
    ['employee', 'manager', 'hr'].map((account) => company.signIn(account)),
  );
});
afterAll(() => company.stop());

interface Answer<Data> {
  data: Data;
  card: Card;
  code?: string;
}
const call = async <Data = Arguments>(who: HostClient, tool: string, input: Arguments = {}) =>
  (await who.call(tool, input)).body as Answer<Data>;
const isTold = (who: HostClient, words: RegExp) =>
  eventually(async () =>
    expect((await who.notifications()).map(({ text }) => text)).toContainEqual(expect.stringMatching(words)),
  );
const rowsOf = ({ blocks }: Card) => blocks.flatMap((block) => (block.type === 'table' ? block.rows : []));
const pdfOf = ({ blocks }: Card) => blocks.flatMap((block) => (block.type === 'file' ? [block.path] : []))[0];

describe('leave', () => {
  type Waiting = { approvals: { ref: string; requester: string }[] };

  test("a request reaches the manager's inbox and bell, and the decision its owner", async () => {
    await call(employee, 'hr_request_leave', { from: '2026-04-20', to: '2026-04-21' });
    await isTold(manager, /Emma Employee asks for leave/);
    const { approvals } = (await call<Waiting>(manager, 'approvals_list')).data;
    expect(approvals.length).toBeGreaterThan(2);
    const requests = approvals.filter(({ requester }) => requester === 'Emma Employee').map(({ ref }) => ref);
    expect((await call(manager, 'approvals_decide', { decision: 'approve', requests })).data).toMatchObject({
      decided: 1,
    });
    await isTold(employee, /Your leave for .*20 Apr.* was approved/);
  });

  test("an HR admin's own leave is refused alone and in a batch, whose rest goes through", async () => {
    const director = await company.signIn('director');
    const { data: own } = await call(hr, 'hr_request_leave', { from: '2026-05-11', to: '2026-05-11' });
    await call(manager, 'hr_request_leave', { from: '2026-05-11', to: '2026-05-11' });
    expect((await call(hr, 'hr_decide_leave', { id: own.id, decision: 'approve' })).code).toBe('own_request');
    const { approvals } = (await call<Waiting>(director, 'approvals_list')).data;
    const requests = ['Hanna Humanresources', 'Marta Manager'].map(
      (name) => approvals.find(({ requester }) => requester === name)?.ref,
    );
    const { data } = await call(hr, 'approvals_decide', { decision: 'approve', requests });
    expect(data.results).toMatchObject([{ status: 'refused' }, { status: 'decided' }]);
  });
});

describe('pay', () => {
  const entry = {
    employee: '101',
    month: '2026-03',
    earnings: 'Wynagrodzenie zasadnicze: 12345,67; Nadgodziny: 765.43',
    deductions: 'Income tax: 2468.02',
    net: '10643.08',
  };
  const march = (who = employee) => call<Payslip>(who, 'hr_get_payslip', { month: '2026-03' });

  test('the totals for a year are those of its payslips, which are listed to their owner only', async () => {
    const { payslips } = (await call<{ payslips: Payslip[] }>(hr, 'hr_list_payslips', { limit: 2 })).data;
    expect(payslips).toMatchObject(
      ['2026-02', '2026-01'].map((month) => ({ month, employee: { staffNumber: '00201' } })),
    );
    const cents = payslips.reduce((total, { net }) => total + Math.round(Number(net) * 100), 0);
    expect((await call(hr, 'hr_get_pay_summary')).data).toMatchObject({
      year: 2026,
      net: (cents / 100).toFixed(2),
    });
  });

  test("paydays follow the payslips and the office's rule", async () => {
    expect((await call(employee, 'hr_get_payday')).data).toMatchObject({
      last: '2026-02-27',
      next: '2026-03-31',
    });
    await call(hr, 'hr_set_payday', { office: 'warsaw', day: 28, version: '1' });
    expect((await call(employee, 'hr_get_payday')).data).toMatchObject({
      last: '2026-02-27',
      next: '2026-03-27',
    });
    expect((await call(hr, 'hr_set_payday', { office: 'warsaw', day: 5, version: '1' })).code).toBe(
      'edited_meanwhile',
    );
  });

  test.each([
    ['payslip_does_not_add_up', { net: '10643.09' }],
    ['invalid_amount', { currency: 'JPY' }],
    ['unknown_currency', { currency: 'ZZZ' }],
    ['invalid_pay_lines', { earnings: 'Base 100' }],
    ['invalid_arguments', { net: '-5' }],
    ['month_out_of_reach', { month: '2062-03' }],
    ['ambiguous_employee', { employee: 'Sample' }],
  ])('%s: %j is refused, quotes no figure and stores nothing', async (code, change) => {
    const answer = await call(hr, 'hr_save_payslip', { ...entry, ...change });
    expect(answer.code).toBe(code);
    expect(JSON.stringify(answer)).not.toMatch(/12345|10643/);
    expect(await company.sql('hr', 'SELECT FROM payslips WHERE published_at IS NULL')).toEqual([]);
  });

  test('a payslip is invisible until it is published, and a yes covers only the drafts that were shown', async () => {
    const mcp = await company.mcp('hr', 'hr');
    expect((await mcp.call('hr_save_payslip', entry, { idempotencyKey: 'save' })).data).toMatchObject({
      outcome: 'added',
    });
    expect((await call(hr, 'hr_save_payslip', entry)).data).toMatchObject({ outcome: 'unchanged' });
    expect((await march()).code).toBe('payslip_not_found');
    const draftPdf = pdfOf(
      (await call(hr, 'hr_get_payslip_versions', { employee: '101', month: '2026-03' })).card,
    );
    expect((await employee.download(draftPdf)).status).toBe(404);

    const { actions } = await hr.propose('hr_publish_payslips', { month: '2026-03' });
    await call(hr, 'hr_save_payslip', { ...entry, employee: '102' });
    expect((await hr.confirm(actions[0].id)).receipts).toEqual([]);
    expect((await call(hr, 'hr_discard_payslips', { month: '2026-03', employee: '102' })).data).toMatchObject(
      { discarded: 1 },
    );
    expect((await call(hr, 'hr_publish_payslips', { month: '2026-03' })).data).toMatchObject({
      published: 1,
    });
    expect((await call(hr, 'hr_publish_payslips', { month: '2026-03' })).data).toMatchObject({
      published: 0,
    });

    const { data, card } = await march();
    expect(data).toMatchObject({
      gross: '13111.10',
      net: '10643.08',
      lines: [{ label: 'Base salary' }, { label: 'Nadgodziny' }, {}],
    });
    await isTold(employee, /Your payslip for March 2026 is ready/);
    const downloads = await Promise.all([employee, hr, manager].map((who) => who.download(pdfOf(card))));
    expect(downloads.map(({ status }) => status)).toEqual([200, 200, 404]);
  });

  test('the difference from last month is explained line by line', async () => {
    const { cards, steps } = await employee.chat('Why is my pay different from last month?');
    expect(steps).toMatchObject([{ tool: 'hr_compare_payslips', status: 'ok' }]);
    expect(JSON.stringify(cards)).toMatch(/Net pay is|Nadgodziny/);
    const { card } = await call(employee, 'hr_compare_payslips');
    expect(JSON.stringify(card.blocks[0])).toMatch(
      /Nadgodziny is new: PLN\s765.43.*Meal allowance is no longer there/,
    );
  });

  test('a correction keeps the old version, and a withdrawal hides both', async () => {
    const { card } = await call(hr, 'hr_review_payroll', { search: 'emma', sort: '-net' });
    const form = rowsOf(card)[0].followUps?.find(({ tool }) => tool === 'hr_save_payslip')?.arguments;
    const correction = { ...form, deductions: 'Income tax: 2468.01', net: '10643.09' };
    expect((await call(hr, 'hr_save_payslip', correction)).data).toMatchObject({ version: 2 });
    expect((await call(hr, 'hr_save_payslip', form)).code).toBe('edited_meanwhile');
    expect((await march()).data).toMatchObject({ version: 1, net: '10643.08' });
    await call(hr, 'hr_publish_payslips', { month: '2026-03' });
    expect((await march()).data).toMatchObject({ version: 2, net: '10643.09' });

    expect((await call(hr, 'hr_withdraw_payslips', { month: '2026-03' })).data).toMatchObject({
      withdrawn: 1,
    });
    expect((await march()).code).toBe('payslip_not_found');
    const { data } = await call(hr, 'hr_get_payslip_versions', { employee: '101', month: '2026-03' });
    expect(data.versions).toMatchObject([
      { status: 'draft', net: '10643.09', lines: [{}, {}, {}] },
      { status: 'withdrawn', net: '10643.09' },
      { status: 'withdrawn', net: '10643.08' },
    ]);
    const { runs } = (await call(hr, 'hr_list_payroll_runs', { limit: 2 })).data;
    expect(runs).toMatchObject([
      { month: '2026-03', drafts: 1, published: 0 },
      { month: '2026-02', drafts: 0 },
    ]);
  });

  test('no figure is in any table but the payslips, nor in a log, and a conversation refuses the form', async () => {
    await expect(hr.propose('hr_save_payslip', entry)).rejects.toThrow('private_arguments');
    for (const app of ['host', 'hr']) {
      const tables = await company.sql<{ name: string; xml: string }>(
        app,
        `SELECT table_name AS name, query_to_xml(format('SELECT * FROM %I.%I', table_schema, table_name), false, false, '')::text AS xml
         FROM information_schema.tables
         WHERE table_schema NOT IN ('pg_catalog', 'information_schema') AND table_name <> 'punches'`,
      );
      const figures = /12,?345[.,]67|10,?643\.0[89]|2,?468\.0[12]/;
      const holding = tables.filter(({ xml }) => figures.test(xml)).map(({ name }) => name);
      expect(holding.toSorted()).toEqual(app === 'hr' ? ['payslip_lines', 'payslips'] : []);
      expect(company.log(app)).not.toMatch(figures);
    }
  });
});

test('every page of leave and pay answers with no arguments, and ten of these tools are everyday ones', async () => {
  const toolsOf = async (who: HostClient) =>
    ((await who.send('GET', '/api/tools')).body as ToolList).tools.filter(({ name }) =>
      /^hr_.*(leave|pay|absences|team_calendar)/.test(name),
    );
  const offered = (await toolsOf(employee)).filter(
    ({ consoleOnly, atriumOnly }) => !consoleOnly && !atriumOnly,
  );
  expect(offered).toHaveLength(10);
  expect(offered.filter(({ description }) => description.length >= 400)).toEqual([]);
  const pages = (await toolsOf(hr)).filter(({ page }) => page);
  expect(pages.length).toBeGreaterThan(10);
  for (const { name } of pages) expect([name, (await hr.call(name)).status]).toEqual([name, 200]);
});
