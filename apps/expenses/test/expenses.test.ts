import { randomUUID } from 'node:crypto';
import { META } from '@atrium/contracts';
import { type McpCaller, TestCompany } from '@atrium/testing';

const SUBMIT = 'expenses_submit_claim';
const LIST = 'expenses_list_claims';
const EXCEPTION = 'expenses_request_exception';
const LOST = { justification: 'The receipt was lost' };
const TAXI = {
  amount: '42.50',
  currency: 'EUR',
  date: '2026-03-09',
  category: 'travel',
  description: 'Taxi',
};

let company: TestCompany;
let employee: McpCaller;
let newYork: McpCaller;

const rows = (value: unknown) => value as Record<string, unknown>[];
const stored = (description: string) =>
  company.sql('expenses', 'SELECT amount::text, description FROM claims WHERE description = $1', [
    description,
  ]);
const publish = (base: string, quote: string, date: string, rate: string) =>
  company.sql(
    'expenses',
    'INSERT INTO rates VALUES ($1, $2, $3, $4) ON CONFLICT (base, quote, date) DO UPDATE SET rate = excluded.rate',
    [base, quote, date, rate],
  );

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['expenses'] });
  employee = await company.mcp('expenses', 'employee');
  newYork = await company.mcp('expenses', 'newyork');
});
afterAll(() => company.stop());

test('the fields say enough to fill a claim without a model', async () => {
  const { tools } = await employee.client.listTools();
  const travel = { value: 'travel', words: expect.arrayContaining(['taxi', '打车', 'taksówka']) };
  expect(tools.find(({ name }) => name === SUBMIT)?._meta?.[META.tool]).toMatchObject({
    fields: {
      amount: { kind: 'amount' },
      currency: { kind: 'currency' },
      date: { kind: 'date', direction: 'past' },
      category: { fallback: 'other', choices: expect.arrayContaining([expect.objectContaining(travel)]) },
      description: { kind: 'summary' },
    },
  });
});

describe('submitting', () => {
  test('a preview is a proposal that stores nothing, and the yes stores one claim', async () => {
    const description = '<b>{taxi}</b> 100% "quoted"';
    await publish('EUR', 'PLN', '2026-03-09', '4.25');
    const { preview, text, card, data } = await employee.call(
      SUBMIT,
      { ...TAXI, category: 'Taxi', description },
      { preview: true },
    );
    expect(text).toMatch(/^Submit a claim for EUR\s42\.50 \(PLN\s180\.63\).*\?$/);
    expect(JSON.stringify(card)).not.toContain(data?.id);
    expect(preview?.arguments).toEqual({ ...TAXI, description });
    expect(await stored(description)).toEqual([]);

    const yes = { fingerprint: preview?.fingerprint, idempotencyKey: randomUUID() };
    const receipt = await employee.call(SUBMIT, preview?.arguments, yes);
    expect(receipt.data).toMatchObject({
      ...TAXI,
      id: expect.any(String),
      description,
      homeAmount: '180.63',
      homeCurrency: 'PLN',
      rate: '4.25',
      rateDate: '2026-03-09',
      flags: [],
      status: 'submitted',
    });
    expect(await employee.call(SUBMIT, preview?.arguments, yes)).toEqual(receipt);
    expect(await stored(description)).toEqual([{ amount: '42.5000', description }]);
  });

  test('a rate that changes between the preview and the yes needs a new yes', async () => {
    const claim = { ...TAXI, amount: '20', date: '2026-03-02' };
    const { preview } = await employee.call(SUBMIT, claim, { preview: true });
    await publish('EUR', 'PLN', claim.date, '5');
    const { refusal } = await employee.call(SUBMIT, claim, { fingerprint: preview?.fingerprint });
    expect(refusal?.code).toBe('terms_changed');
  });

  test("a Sunday's expense takes Friday's rate, and reading it converts nothing afresh", async () => {
    await publish('EUR', 'USD', '2026-03-06', '1.10');
    await publish('EUR', 'USD', '2026-03-09', '1.20');
    const { data } = await newYork.call(SUBMIT, { ...TAXI, amount: '100', date: '2026-03-08' });
    expect(data).toMatchObject({
      amount: '100.00',
      homeAmount: '110.00',
      homeCurrency: 'USD',
      rateDate: '2026-03-06',
    });

    await publish('EUR', 'USD', '2026-03-06', '1.30');
    expect((await newYork.call(LIST, { from: '2026-03-08', to: '2026-03-08' })).data?.claims).toEqual([data]);
  });

  test('inverse and cross rates lose nothing', async () => {
    await publish('USD', 'IQD', '2026-03-01', '1310');
    const dinars = { ...TAXI, ...LOST, amount: '1000000', currency: 'IQD' };
    expect((await newYork.call(EXCEPTION, dinars)).data?.homeAmount).toBe('763.36');

    await publish('EUR', 'JPY', '2026-03-03', '160');
    await publish('EUR', 'PLN', '2026-03-03', '4.3');
    const yen = { ...TAXI, ...LOST, amount: '50000', currency: 'JPY', date: '2026-03-03' };
    expect((await employee.call(EXCEPTION, yen)).data).toMatchObject({
      amount: '50000',
      homeAmount: '1343.75',
    });
  });

  test('three decimals are stored exactly, and a claim with no rate is kept', async () => {
    const { data, text } = await employee.call(SUBMIT, { ...TAXI, amount: '12.345', currency: 'JOD' });
    expect(data).toMatchObject({
      amount: '12.345',
      homeAmount: null,
      rate: null,
      flags: ['no_rate'],
      needsFinance: true,
      status: 'submitted',
    });
    expect(text).toContain('no rate from JOD to PLN');
  });

  test('the largest amount is stored exactly', async () => {
    const amount = '999999999999.99';
    expect((await employee.call(EXCEPTION, { ...TAXI, ...LOST, amount })).data).toMatchObject({ amount });
  });

  test("with no currency it is the office's, and the yes is to that currency", async () => {
    const claim = { ...TAXI, amount: '199.99', currency: undefined };
    expect((await employee.call(SUBMIT, claim, { preview: true })).preview?.arguments.currency).toBe('PLN');
    expect((await newYork.call(SUBMIT, claim)).data).toMatchObject({ currency: 'USD', flags: [] });
  });

  test.each(['2026-03-10', '2025-12-10'])('%s is within the 90 days', async (date) => {
    expect((await employee.call(SUBMIT, { ...TAXI, date })).data).toMatchObject({ date, rateDate: date });
  });

  test("today is the caller's own day", async () => {
    const westerner = await company.mcp('expenses', 'employee', { timeZone: 'Pacific/Honolulu' });
    expect((await westerner.call(SUBMIT, { ...TAXI, date: '2026-03-10' })).refusal?.code).toBe(
      'in_the_future',
    );
  });

  test.each([
    ['too_many_decimals', { amount: '1500.50', currency: 'JPY' }, 'JPY have no decimals'],
    ['too_many_decimals', { amount: '1.005' }, 'at most 2 decimals'],
    ['unknown_currency', { currency: 'XXX' }, 'XXX'],
    ['in_the_future', { date: '2026-03-11' }, '11 Mar 2026'],
    ['too_old', { date: '2025-12-09' }, 'is 90 days'],
    ['receipt_required', { amount: '200', currency: 'PLN' }, 'needs a receipt'],
    ['receipt_required', { amount: '60' }, 'needs a receipt'],
    ['over_cap', { amount: '4000.01', currency: 'PLN', category: 'meals' }, 'cap for “Meals”'],
    ['unknown_file', { receipt: randomUUID() }, ''],
    ['invalid_arguments', { date: '2026-02-30' }, 'Date'],
    ['unknown_category', { category: 'yachts' }, 'yachts'],
    ['invalid_arguments', { amount: '0.00' }, 'Amount'],
    ['invalid_arguments', { amount: '-5' }, 'Amount'],
    ['missing_arguments', { amount: undefined }, 'Amount'],
  ])('is refused as %s: %j', async (code, change, reason) => {
    const { refusal } = await employee.call(SUBMIT, { ...TAXI, description: 'Refused', ...change });
    expect(refusal).toMatchObject({ code, reason: expect.stringContaining(reason) });
    expect(await stored('Refused')).toEqual([]);
  });

  test.each([
    ['zh', /^已提交.*42\.50/],
    ['pl', /^Złożono wniosek o zwrot 42,50\sEUR/],
  ] as const)('answers in %s', async (locale, text) => {
    const caller = await company.mcp('expenses', 'employee', { locale });
    expect((await caller.call(SUBMIT, TAXI)).text).toMatch(text);
  });
});

describe('listing', () => {
  test.each(['colleague', 'manager', 'finance'])(
    "%s's pages hold each of their own claims once, and no one else's",
    async (account) => {
      const caller = await company.mcp('expenses', account);
      await Promise.all([1, 2, 3, 4].map(() => caller.call(SUBMIT, TAXI)));
      const listed = [];
      let cursor: unknown;
      do {
        const { data } = await caller.call(LIST, { limit: 3, cursor });
        listed.push(...rows(data?.claims).map(({ id }) => ({ id })));
        cursor = data?.nextCursor;
      } while (cursor);
      expect(listed).toEqual(
        await company.sql(
          'expenses',
          'SELECT id FROM claims WHERE employee_id = $1 ORDER BY spent_on DESC, submitted_at DESC, id DESC',
          [company.caller(account).employeeId],
        ),
      );
    },
  );

  test("totals are in the office's currency, cover every page, and count what has no rate", async () => {
    const director = await company.mcp('expenses', 'director');
    const meal = { ...TAXI, category: 'meals', date: '2026-03-04' };
    await publish('EUR', 'PLN', meal.date, '4');
    await director.call(EXCEPTION, { ...meal, ...LOST, amount: '100' });
    await director.call(SUBMIT, { ...meal, amount: '12.50', currency: 'PLN' });
    await director.call(SUBMIT, { ...meal, amount: '7', currency: 'JOD' });
    await director.call(SUBMIT, { ...meal, category: 'travel' });
    const { data } = await director.call(LIST, {
      from: meal.date,
      to: meal.date,
      category: 'meals',
      limit: 1,
    });
    expect(data?.totals).toEqual([
      { status: 'submitted', count: 3, homeAmount: '412.50', homeCurrency: 'PLN', unconverted: 1 },
    ]);
  });

  test('a status filter says what it left out', async () => {
    const hr = await company.mcp('expenses', 'hr');
    const waiting = (await hr.call(SUBMIT, TAXI)).data;
    const { data, text, card } = await hr.call(LIST, { status: 'paid' });
    expect(new Set(rows(data?.claims).map(({ status }) => status))).toEqual(new Set(['paid']));
    expect(text).toContain('Awaiting approval (1)');
    expect((await hr.call(LIST, card?.followUps?.at(-1)?.arguments)).data?.claims).toContainEqual(waiting);
    expect((await hr.call(LIST, { status: 'pending' })).data?.claims).toEqual([waiting]);
  });

  test.each([
    ['unknown_status', { status: 'lost' }],
    ['bad_cursor', { cursor: 'nonsense' }],
    ['end_before_start', { from: '2026-03-02', to: '2026-03-01' }],
  ])('is refused as %s', async (code, input) => {
    expect((await employee.call(LIST, input)).refusal?.code).toBe(code);
  });
});

test('there are few everyday tools, each with a short description and examples in every language', async () => {
  const { tools } = await employee.client.listTools();
  const offered = tools.filter(({ _meta: { [META.tool]: meta } }) => !meta.consoleOnly && !meta.atriumOnly);
  expect(offered).toHaveLength(7);
  for (const { description, _meta } of offered) {
    expect(description.length).toBeLessThan(400);
    for (const locale of ['en', 'zh', 'pl'])
      expect(_meta[META.tool].examples[locale].length).toBeGreaterThanOrEqual(8);
  }
  expect(Object.fromEntries(offered.map(({ name, inputSchema }) => [name, inputSchema]))).toMatchSnapshot();
});

test.each(['en', 'zh', 'pl'] as const)(
  'every console page shows the demo in %s, and pages',
  async (locale) => {
    const finance = await company.mcp('expenses', 'finance', { locale });
    const pages = (await finance.client.listTools()).tools.filter((tool) => tool._meta[META.tool].page);
    expect(pages).toHaveLength(9);
    // The demo has nothing to correct or to clear.
    for (const { name, inputSchema } of pages.filter((page) => !/_(stale|held)_claims$/.test(page.name))) {
      const { card } = await finance.call(name);
      expect(card.blocks.some((block) => (block.rows ?? block.items)?.length > 1)).toBe(true);
      for (const sort of inputSchema.properties.sort?.enum ?? []) {
        const { data } = await finance.call(name, { sort, limit: 1 });
        expect(data.nextCursor).toEqual(expect.any(String));
      }
      if (!inputSchema.properties.search) continue;
      const none = await finance.call(name, { search: '%_%' });
      expect(none.card.blocks.flatMap((block) => block.rows ?? [])).toEqual([]);
    }
  },
);

test('the policy resource and the month-end prompt fit their reader', async () => {
  const { contents } = await newYork.client.readResource({ uri: 'expenses://policy' });
  expect(contents[0].text).toMatch(/Meals: at most USD\s1,000 a claim[^]*Mileage: USD\s0\.7\d* a mile/);
  const prompt = async (caller: McpCaller) =>
    (await caller.client.getPrompt({ name: 'expenses_month_end_check', arguments: {} })).messages[0].content
      .text;
  expect(await prompt(newYork)).toMatch(/from 2026-02-01 to 2026-02-28/);
  expect(await prompt(newYork)).not.toContain('For the company');
  expect(await prompt(await company.mcp('expenses', 'finance'))).toMatch(/For the company.* \d+ undecided/);
});
