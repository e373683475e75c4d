import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { MAX_FILE_BYTES } from '@atrium/contracts';
import { eventually, HostClient, ScriptedModel } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const PdfDocument = createRequire(new URL('../../expenses/package.json', import.meta.url))('pdfkit');
const SUBMIT = 'expenses_submit_claim';
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const company = testCompany({ apps: ['host', 'hr', 'expenses'] });
let employee: HostClient;

/** All the labels are drawn before their values, as invoicing programs do. */
function pdf(merchant: string, total: string): Promise<Buffer> {
  const document = new PdfDocument()
    .text(merchant, 50, 50)
    .text('Date', 50, 90)
    .text('Subtotal', 50, 110)
    .text('Total', 50, 130);
  document.text('6 March 2026', 300, 90).text('10.00', 300, 110).text(total, 300, 130).end();
  return buffer(document);
}
const upload = async (person: HostClient, bytes: Uint8Array) =>
  (await person.upload('receipt.pdf', bytes)).body.fileId;
const texts = async (person: HostClient) => (await person.notifications()).map(({ text }) => text).join('\n');

beforeAll(async () => {
  employee = await company.signIn('employee');
});

test('a PDF proposes a claim, whose receipt only its owner and approvers get, and which the inbox decides', async () => {
  const bytes = await pdf('Hotel Aurora', 'EUR 128.40');
  const { actions, via } = await employee.chat('', undefined, [await upload(employee, bytes)]);
  expect(via).toBe('quick');
  expect(actions).toMatchObject([
    {
      tool: SUBMIT,
      status: 'waiting',
      arguments: {
        amount: '128.40',
        currency: 'EUR',
        date: '2026-03-06',
        merchant: 'Hotel Aurora',
        category: 'lodging',
      },
    },
  ]);
  const [{ card, data }] = (await employee.confirm(actions[0].id)).receipts;
  const { path } = card.blocks.find(({ type }) => type === 'file');

  const own = await employee.download(path);
  expect(Buffer.from(await own.arrayBuffer())).toEqual(bytes);
  expect(Object.fromEntries(own.headers)).toMatchObject({
    'content-type': 'application/pdf',
    'x-content-type-options': 'nosniff',
  });
  const expected = { manager: 200, finance: 200, colleague: 404, director: 404, hr: 404, admin: 404 };
  for (const [account, status] of Object.entries(expected))
    expect([account, (await (await company.signIn(account)).download(path)).status]).toEqual([
      account,
      status,
    ]);
  expect((await new HostClient(employee.url).download(path)).status).toBe(401);

  const again = await employee.chat('', undefined, [await upload(employee, bytes)]);
  expect(JSON.stringify(again.actions[0].preview)).toContain('the same receipt is on another claim');

  const manager = await company.signIn('manager');
  await eventually(async () => expect(await texts(manager)).toMatch(/Emma Employee claims EUR\s128\.40/));
  const { ref } = (await manager.call('approvals_list')).body.data.approvals.find(({ id }) => id === data.id);
  expect(
    (await manager.call('approvals_decide', { decision: 'approve', requests: [ref] })).body.data.decided,
  ).toBe(1);
  await eventually(async () => expect(await texts(employee)).toContain('“Hotel Aurora” was approved'));
});

test('a photo that follows a refusal for want of a receipt completes that claim', async () => {
  const refused = await employee.chat('expense 450 for a hotel yesterday');
  expect(refused.reply).toContain('needs a receipt');
  const { actions } = await employee.chat('', refused.conversationId, [await upload(employee, PNG)]);
  expect(actions).toMatchObject([
    {
      status: 'waiting',
      arguments: { amount: '450', currency: 'PLN', date: '2026-03-09', category: 'lodging' },
    },
  ]);
});

test('a file is added to a claim that exists', async () => {
  const colleague = await company.signIn('colleague');
  const taxi = { date: '2026-03-09', category: 'travel', description: 'Taxi' };
  await colleague.call(SUBMIT, { ...taxi, amount: '30' });
  const { id } = (await colleague.call(SUBMIT, { ...taxi, amount: '31' })).body.data;
  const { suggestions } = await colleague.chat('add this receipt to my existing claim', undefined, [
    await upload(colleague, PNG),
  ]);
  expect(suggestions).toHaveLength(2);
  const chosen = suggestions.find((each) => each.arguments.id === id);
  const { actions } = await colleague.propose(chosen.tool, chosen.arguments);
  expect((await colleague.confirm(actions[0].id)).receipts[0].data).toMatchObject({
    id,
    receipt: 'receipt.png',
  });
});

test('a PDF that cannot be read is still attached, and the rest is asked for', async () => {
  const receipt = await upload(employee, Buffer.from('%PDF-1.7\ncut short'));
  const { actions } = await employee.chat('', undefined, [receipt]);
  expect(actions).toMatchObject([
    { status: 'incomplete', arguments: { receipt }, missing: expect.arrayContaining(['amount', 'date']) },
  ]);
});

test('a type is told by content, a size is limited, and an upload is only its sender’s', async () => {
  expect((await employee.upload('../photo.pdf', PNG)).body).toMatchObject({
    filename: 'photo.png',
    mediaType: 'image/png',
  });
  expect((await employee.upload('page.pdf', Buffer.from('<html>Total 5</html>'))).body.code).toBe(
    'unsupported_file',
  );
  expect((await employee.upload('empty.pdf', Buffer.alloc(0))).body.code).toBe('empty_file');
  const sized = (size: number) => Buffer.concat([PNG], size);
  expect((await employee.upload('large.png', sized(MAX_FILE_BYTES + 1))).status).toBe(413);

  const receipt = await upload(employee, sized(MAX_FILE_BYTES));
  const claim = { amount: '250', date: '2026-03-09', category: 'travel', description: 'Train', receipt };
  const colleague = await company.signIn('colleague');
  expect((await employee.call(SUBMIT, claim)).body.data.receipt).toBe('receipt.png');
  expect((await colleague.call(SUBMIT, claim)).body.code).toBe('unknown_file');
  expect((await colleague.send('POST', '/api/chat', { message: '', attachments: [receipt] })).status).toBe(
    404,
  );
});

test("the demo's waiting claims have receipts that can be read", async () => {
  const finance = await company.signIn('finance');
  const [claim] = (await finance.call('expenses_list_queue', { status: 'escalated' })).body.data.claims;
  const { card } = (await finance.call('expenses_get_claim', { id: claim.id })).body;
  const response = await finance.download(card.blocks.find(({ type }) => type === 'file').path);
  const receipt = await upload(finance, Buffer.from(await response.arrayBuffer()));
  const { amount, currency, date, merchant } = claim;
  expect((await finance.call('expenses_read_receipt', { receipt })).body.data.arguments).toMatchObject({
    amount,
    currency,
    date,
    merchant,
  });
});

test('a photo reaches a model only if it can see', async () => {
  const model = await ScriptedModel.start();
  const seen = {
    amount: '23.80',
    currency: 'EUR',
    date: '2026-03-05',
    category: 'meals',
    description: 'Bistro',
  };
  try {
    for (const vision of ['off', 'on']) {
      await company.kill('host');
      await company.startApp('host', { ...model.env, ATRIUM_MODEL_VISION: vision });
      model.script({ calls: [{ name: SUBMIT, arguments: seen }] });
      const receipt = await upload(employee, PNG);
      const { actions } = await employee.chat('', undefined, [receipt]);
      const sent = JSON.stringify(model.requests);
      expect(sent.includes(`data:image/png;base64,${PNG.toString('base64')}`)).toBe(vision === 'on');
      expect(sent.includes(`"name":"${SUBMIT}"`)).toBe(vision === 'on');
      expect(actions).toMatchObject([
        vision === 'on'
          ? { status: 'waiting', arguments: { ...seen, receipt } }
          : { status: 'incomplete', arguments: { receipt } },
      ]);
    }
  } finally {
    await model.stop();
  }
});
