import { buffer } from 'node:stream/consumers';
import { eventually, type McpCaller, TestCompany } from '@atrium/testing';
import { ZipFile } from 'yazl';
import { asFinance, importRates, ok, withdrawRates } from './support.js';

let company: TestCompany;
let employee: McpCaller, manager: McpCaller, finance: McpCaller;

async function connect(): Promise<void> {
  [employee, manager, finance] = await Promise.all(
    ['employee', 'manager', 'finance'].map((account) => company.mcp('expenses', account)),
  );
}

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['expenses', 'host', 'hr', 'intranet'] });
  await connect();
});
afterAll(() => company.stop());

const DAY = '2026-03-09';
const EUR = { base: 'EUR', quote: 'PLN', date: DAY };
const HKD = { base: 'HKD', quote: 'PLN', date: DAY };

const saveRate = (rate: string, key = EUR) => ok(finance, 'save_rate', { ...key, rate });
const preview = (tool: string, input = {}) => finance.call(`expenses_${tool}`, input, { preview: true });
const get = ({ id }) => ok(employee, 'get_claim', { id });
const approve = ({ id }) => ok(manager, 'decide_claim', { id, decision: 'approve' });
const batch = () => ok(finance, 'create_batch', { currency: 'PLN' });
const exportBatch = async ({ id }) => (await asFinance(company, `/downloads/batch_payments/${id}`)).text();
const claim = (change = {}) =>
  ok(employee, 'submit_claim', {
    amount: '4',
    currency: 'EUR',
    date: DAY,
    category: 'meals',
    description: 'Tea',
    ...change,
  });
const exception = () =>
  ok(employee, 'request_exception', {
    amount: '300',
    currency: 'HKD',
    date: DAY,
    category: 'travel',
    description: 'Flight',
    justification: 'The receipt is lost',
  });
const told = (account: string, pattern: RegExp) =>
  eventually(async () => {
    const found = (await (await company.signIn(account)).notifications()).filter(({ text }) =>
      pattern.test(text),
    );
    expect(found).not.toEqual([]);
    return found;
  });

function zipOf(files: Record<string, string>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, text] of Object.entries(files)) zip.addBuffer(Buffer.from(text), name);
  zip.end();
  return buffer(zip.outputStream);
}

describe('on a clean slate', () => {
  beforeEach(() =>
    company.sql(
      'expenses',
      `TRUNCATE claim_steps, claims, batches, rates, rate_writes;
       INSERT INTO rates VALUES ('EUR', 'PLN', '2026-03-05', 4.29), ('EUR', 'PLN', '2026-03-06', 4.3);
       DELETE FROM allowances WHERE valid_from >= '2026-01-01';
       DELETE FROM policy_rules WHERE category = 'software'`,
    ),
  );

  describe('a corrected rate', () => {
    test('converts an open claim again, in the preview, its history and a notification', async () => {
      expect((await saveRate('43.1')).warnings).toEqual([expect.stringMatching(/43\.1.*jump.*4\.3 /)]);
      const tea = await approve(await claim({ description: 'Mint tea' }));
      expect(tea.homeAmount).toBe('172.40');

      const { data, text } = await preview('save_rate', { ...EUR, rate: '4.31' });
      expect(text).toContain('Emma Employee');
      expect(data).toMatchObject({
        warnings: [],
        affected: [{ before: expect.stringContaining('172.40'), after: expect.stringContaining('17.24') }],
      });
      expect((await get(tea)).homeAmount).toBe('172.40');

      await saveRate('4.31');
      const { steps, ...corrected } = await get(tea);
      expect(corrected).toMatchObject({ homeAmount: '17.24', rate: '4.31', status: 'approved' });
      expect(steps.at(-1).correction).toEqual({ cause: 'rate', before: '172.40', after: '17.24' });
      await told('employee', /Mint tea.*17\.24.*172\.40/);
      expect((await batch()).total).toBe('17.24');
    });

    test('changes a batch until it is exported, and then only when it is cancelled', async () => {
      await saveRate('43.1');
      const tea = await approve(await claim());
      const open = await batch();
      await saveRate('4.5');
      expect(await exportBatch(open)).toContain(',18.00,');

      expect((await saveRate('4.31')).warnings).toEqual([expect.stringMatching(/exported.*18\.00.*17\.24/)]);
      expect((await ok(finance, 'get_batch', { id: open.id })).total).toBe('18.00');
      await ok(finance, 'cancel_batch', { id: open.id });
      expect(await get(tea)).toMatchObject({ homeAmount: '17.24', status: 'approved' });
    });

    test('leaves a paid claim alone, and says so', async () => {
      await saveRate('43.1');
      const tea = await approve(await claim());
      await ok(finance, 'pay_batch', { id: (await batch()).id });
      expect((await saveRate('4.31')).warnings).toEqual([
        expect.stringMatching(/already paid.*Emma.*172\.40/),
      ]);
      expect((await get(tea)).homeAmount).toBe('172.40');
    });

    test('takes a claim that outgrows its approval out of its batch, until the slip is mended', async () => {
      const [dinner] = [
        await approve(await claim({ amount: '40' })),
        await approve(await claim({ currency: 'PLN' })),
      ];
      const { id } = await batch();
      await saveRate('430');
      expect(await get(dinner)).toMatchObject({
        status: 'escalated',
        flags: ['over_cap', 'receipt_required'],
      });
      expect(await ok(finance, 'get_batch', { id })).toMatchObject({ total: '4.00', claimCount: 1 });
      await ok(finance, 'remove_rate', EUR);
      expect(await get(dinner)).toMatchObject({ status: 'scheduled', homeAmount: '172.00', flags: [] });
      expect(await ok(finance, 'get_batch', { id })).toMatchObject({ total: '176.00', claimCount: 2 });
    });

    test.each<[string, () => Promise<unknown>]>([
      ['a rate ten times too low', () => saveRate('0.8', HKD).then(() => saveRate('8', HKD))],
      ['a removed rate', () => ok(finance, 'remove_rate', HKD).then(() => saveRate('8', HKD))],
      [
        'a withdrawn import',
        async () =>
          withdrawRates(
            company,
            (await importRates(company, `Date,From,To,Rate\n${DAY},HKD,PLN,0.08\n`)).importId,
          ),
      ],
    ])("after %s, a claim has finance's approval and its batch", async (_, slipAndUndo) => {
      await saveRate('8', HKD);
      const flight = await approve(await exception());
      await ok(finance, 'decide_claim', { id: flight.id, decision: 'approve' });
      const { id } = await batch();
      await slipAndUndo();
      expect(await get(flight)).toMatchObject({ status: 'scheduled', homeAmount: '2400.00' });
      expect(await ok(finance, 'get_batch', { id })).toMatchObject({ status: 'open', total: '2400.00' });
    });

    test('does not bring back an approval that finance has taken away', async () => {
      await saveRate('8', HKD);
      const flight = await approve(await exception());
      await ok(finance, 'decide_claim', { id: flight.id, decision: 'approve' });
      await saveRate('8.1', HKD);
      await ok(finance, 'return_claim', { id: flight.id, note: 'Which flight?' });
      await ok(employee, 'change_claim', { id: flight.id, description: 'Flight to Macau' });
      await approve(flight);
      await saveRate('8', HKD);
      expect((await get(flight)).status).toBe('escalated');
    });

    test('misses no claim that is filed at the same moment', async () => {
      const filing = (amount: number) => claim({ amount: String(amount) });
      await Promise.all([filing(1), filing(2), saveRate('4.4'), filing(3), filing(4)]);
      expect(await company.sql('expenses', 'SELECT FROM claims WHERE rate_to <> 4.4')).toEqual([]);
    });
  });

  test.each([
    ['an inverted pair', { base: 'PLN', quote: 'EUR', rate: '4.3' }, /wrong way round/],
    ['an inverted price', { rate: '0.2326' }, /wrong way round/],
    ['a cross rate', { base: 'USD', rate: '39' }, /jump/],
    ['a day to come', { date: '2027-03-09', rate: '4.3' }, /future/],
  ])('a preview warns of %s', async (_, change, warning) => {
    await saveRate('1.1', { ...EUR, quote: 'USD' });
    expect((await preview('save_rate', { ...EUR, ...change })).data.warnings).toEqual([
      expect.stringMatching(warning),
    ]);
  });

  test.each([
    ['2026-02-23', '2.15'],
    ['2026-02-22', null],
    ['2022-03-01', null],
  ])('a rate of %s, crossed with a fresh one, gives %s', async (date, homeAmount) => {
    await saveRate('8', { base: 'EUR', quote: 'HKD', date });
    expect(await claim({ currency: 'HKD' })).toMatchObject({ homeAmount, needsFinance: !homeAmount });
  });

  describe('imports', () => {
    test("the ECB's zips are read as they are published, and a jump in one is pointed out", async () => {
      const history = 'Date,USD,CYP,PLN,\n2026-03-09,1.1,N/A,42.9,\n2005-01-03,1.35,0.58,4.07,\n';
      expect(await importRates(company, await zipOf({ 'eurofxref-hist.csv': history }))).toMatchObject({
        format: 'zip',
        added: 5,
        rejected: [],
        notes: expect.arrayContaining([expect.stringMatching(/42\.9.*jump/)]),
      });
      const daily = 'Date, USD, PLN, \n9 March 2026, 1.1000, 4.2900, \n';
      expect(await importRates(company, await zipOf({ 'eurofxref.csv': daily }))).toMatchObject({
        unchanged: 1,
        changes: [{ summary: '2026-03-09: 1 EUR = 42.9 → 4.29 PLN' }],
      });
    });

    test('a zip that is cut short, too large or holds several files is refused', async () => {
      const csv = 'Date,USD\n2026-03-09,1.1\n';
      const codeOf = async (file: Buffer) => (await importRates(company, file)).code;
      expect(await codeOf((await zipOf({ 'a.csv': csv })).subarray(0, 60))).toBe('unreadable_file');
      expect(await codeOf(await zipOf({ 'a.csv': csv, 'b.csv': csv }))).toBe('unreadable_file');
      expect(await codeOf(await zipOf({ 'a.csv': csv.padEnd(17 * 2 ** 20) }))).toBe('file_too_large');
    });

    test('withdrawing a repeated import removes nothing', async () => {
      const file = 'Date,PLN\n2026-03-02,4.28\n';
      await importRates(company, file);
      const { importId } = await importRates(company, file);
      const response = await asFinance(company, `/imports/rates/${importId}/withdraw`, '');
      expect(await response.json()).toMatchObject({ removed: 0 });
      expect((await ok(finance, 'list_rates')).rates).toHaveLength(3);
    });

    test('a withdrawn import leaves the rates as if it had never been made', async () => {
      const tea = await claim();
      const first = await importRates(company, 'Date,PLN\n2026-03-09,4.5\n2026-03-06,4.4\n2026-03-04,4.2\n');
      const second = await importRates(company, 'Date,PLN\n2026-03-09,4.5\n');
      const rates = async () => (await ok(finance, 'list_rates')).rates.map(({ rate }) => rate);
      await withdrawRates(company, first.importId);
      expect([await rates(), (await get(tea)).homeAmount]).toEqual([['4.5', '4.3', '4.29'], '18.00']);
      await withdrawRates(company, second.importId);
      expect([await rates(), (await get(tea)).homeAmount]).toEqual([['4.3', '4.29'], '17.20']);
    });
  });

  test('mileage and per diems follow their allowances, day by day and unit by unit', async () => {
    const drive = await ok(employee, 'claim_mileage', { distance: '84', date: DAY });
    const trip = await ok(employee, 'claim_per_diem', { from: '2026-03-02', to: '2026-03-04' });
    const mileage = { kind: 'mileage', currency: 'PLN', validFrom: '2026-03-01' };
    expect(
      (await ok(finance, 'save_allowance', { ...mileage, rate: '11.5', unit: 'mi' })).warnings,
    ).toHaveLength(1);
    expect((await get(drive)).amount).toBe('600.30');
    await ok(finance, 'remove_allowance', mileage);
    expect(await get(drive)).toMatchObject({ amount: '96.60', allowance: { quantity: '84', unit: 'km' } });

    await ok(finance, 'save_allowance', {
      kind: 'per_diem',
      currency: 'PLN',
      validFrom: '2026-03-04',
      rate: '50',
    });
    expect(await get(trip)).toMatchObject({ amount: '140.00', homeAmount: '140.00' });
  });

  test('a new per diem pays each day at its own allowance', async () => {
    for (const [validFrom, rate] of [
      ['2026-03-01', '100'],
      ['2026-03-03', '150'],
      ['2026-03-05', '100'],
    ])
      await ok(finance, 'save_allowance', { kind: 'per_diem', currency: 'PLN', validFrom, rate });
    const trip = (from: string, to: string) =>
      employee.call('expenses_claim_per_diem', { from, to }, { preview: true });
    expect((await trip('2026-03-02', '2026-03-06')).data.amount).toBe('600.00');
    expect((await trip('2026-03-02', '2026-03-03')).data.amount).toBe('250.00');
  });

  test.each(['4.31', '4310'])(
    'an exported batch is reopened only as it was exported, and not at a rate of %s',
    async (rate) => {
      await saveRate('43.1');
      await approve(await claim());
      await approve(await claim({ currency: 'PLN' }));
      const { id } = await batch();
      await exportBatch({ id });
      await ok(finance, 'cancel_batch', { id });
      expect((await ok(finance, 'reopen_batch', { id })).total).toBe('176.40');

      await saveRate(rate);
      await ok(finance, 'cancel_batch', { id });
      expect((await preview('reopen_batch', { id })).refusal).toMatchObject({
        code: 'batch_changed',
        alternatives: [{ tool: 'expenses_create_batch' }],
      });
    },
  );

  test('reopening a paid batch changes none of its claims', async () => {
    await saveRate('4.31');
    const tea = await approve(await claim());
    const { id } = await batch();
    await ok(finance, 'pay_batch', { id });
    await saveRate('4310');
    expect(await ok(finance, 'reopen_batch', { id })).toMatchObject({ status: 'open', total: '17.24' });
    await ok(finance, 'pay_batch', { id });
    expect(await get(tea)).toMatchObject({ status: 'paid', homeAmount: '17.24' });
  });

  test('a batch with a stale amount is not exported until that is corrected', async () => {
    await saveRate('43.1');
    await approve(await claim());
    const { id } = await batch();
    await company.sql('expenses', 'UPDATE rates SET rate = 4.31 WHERE rate = 43.1');
    const response = await (
      await company.signIn('finance')
    ).download(`/api/downloads/expenses/batch_payments/${id}`);
    expect([response.status, (await response.json()).code]).toEqual([409, 'stale_claims']);

    const { card } = await finance.call('expenses_get_batch', { id });
    expect(card.blocks.map(({ type }) => type)).not.toContain('file');
    await finance.call(card.followUps[0].tool, card.followUps[0].arguments);
    expect(await exportBatch({ id })).toContain(',17.24,');
  });

  test('open claims follow the policy, and a rule that exists is not added twice', async () => {
    const licence = await claim({ amount: '150', currency: 'PLN', category: 'software' });
    const rule = { category: 'software', cap: '100', version: '0' };
    await ok(finance, 'save_rule', rule);
    expect(await get(licence)).toMatchObject({ flags: ['over_cap'], needsFinance: true });
    expect((await preview('save_rule', rule)).refusal.reason).toMatch(/already exists/);
    await ok(finance, 'remove_rule', { category: 'software' });
    expect((await approve(licence)).status).toBe('approved');
  });

  test('a batch that was paid or cancelled by mistake is reopened, with the claims that are still free', async () => {
    const [kept, gone] = [await approve(await claim()), await approve(await claim({ amount: '5' }))];
    const { id } = await batch();
    await ok(finance, 'pay_batch', { id });
    expect(await ok(finance, 'reopen_batch', { id })).toMatchObject({ status: 'open', total: '38.70' });
    await told('employee', /as paid by mistake/);

    await ok(finance, 'cancel_batch', { id });
    await ok(employee, 'withdraw_claim', { id: gone.id });
    expect(await ok(finance, 'reopen_batch', { id })).toMatchObject({
      total: '17.20',
      warnings: expect.arrayContaining([expect.stringMatching(/Emma Employee, EUR\s5\.00 \(Withdrawn\)/)]),
    });
    expect((await get(kept)).status).toBe('scheduled');
  });

  test("a claim is charged only to a project that its owner can see, and follows the project's name", async () => {
    const refusalOf = async (project: string) =>
      (await employee.call('expenses_claim_mileage', { distance: '5', date: DAY, project })).refusal;
    expect(await refusalOf('Atlas')).toMatchObject({
      code: 'unknown_project',
      nextStep: expect.stringMatching(/from Lyra, Orion,? and Vega\.$/),
    });
    expect((await refusalOf('Perseus')).code).toBe('unknown_project');
    expect((await claim({ project: 'project orion' })).project).toBe('Orion');

    const hr = await company.mcp('intranet', 'hr');
    const { id } = (await hr.call('intranet_add_project', { name: 'Wren', open: true })).data;
    const tea = await eventually(() => claim({ project: 'wren' }));
    await hr.call('intranet_edit_project', { id, name: 'Robin', open: true });
    await eventually(async () => expect((await get(tea)).project).toBe('Robin'));
    await hr.call('intranet_remove_project', { id });
    await eventually(async () => expect((await refusalOf('Robin'))?.code).toBe('unknown_project'));
  });

  test('claims that an earlier version left stale are reported once, kept out of batches, and corrected with a yes', async () => {
    await saveRate('43.1');
    await saveRate('100', { base: 'EUR', quote: 'RUB', date: DAY });
    const [tea, roubles] = [await approve(await claim()), await approve(await claim({ currency: 'RUB' }))];
    await company.sql(
      'expenses',
      `UPDATE rates SET rate = 4.31 WHERE rate = 43.1; UPDATE rates SET date = '2022-03-01' WHERE quote = 'RUB';
       DELETE FROM job_marks WHERE job = 'report-stale-claims'`,
    );
    await company.kill('expenses');
    await company.startApp('expenses');
    const [{ followUps }] = await told('finance', /^2 open claims do not agree/);
    await connect();

    await saveRate('1.1', { ...EUR, quote: 'USD' });
    expect((await get(tea)).homeAmount).toBe('172.40');
    expect((await preview('create_batch')).refusal.code).toBe('stale_claims');
    expect((await ok(finance, 'list_stale_claims')).claims).toContainEqual(
      expect.objectContaining({ id: tea.id, corrected: expect.objectContaining({ homeAmount: '17.24' }) }),
    );
    expect((await finance.call(followUps[0].tool, followUps[0].arguments)).data.corrected).toBe(2);
    expect(await get(tea)).toMatchObject({ homeAmount: '17.24', status: 'approved' });
    expect(await get(roubles)).toMatchObject({ flags: ['no_rate'], status: 'escalated' });
    expect((await ok(finance, 'list_stale_claims')).count).toBe(0);
  });
});

test('the demo has nothing stale, and has rates months after its start', async () => {
  const demo = await TestCompany.start({ apps: ['expenses'] });
  try {
    await demo.travelTo('2026-08-03T09:00:00+02:00');
    const caller = await demo.mcp('expenses', 'finance');
    expect((await ok(caller, 'list_stale_claims')).claims).toEqual([]);
    const taxi = {
      amount: '9',
      currency: 'USD',
      date: '2026-08-03',
      category: 'travel',
      description: 'Taxi',
    };
    expect((await ok(caller, 'submit_claim', taxi)).rateDate).toBe('2026-08-03');
  } finally {
    await demo.stop();
  }
});
