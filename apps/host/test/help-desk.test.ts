import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { fieldsOf } from '@atrium/contracts';
import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const PdfDocument = createRequire(new URL('../../expenses/package.json', import.meta.url))('pdfkit');
const [OPEN, CLAIM] = ['intranet_open_request', 'expenses_submit_claim'];
const PHOTO = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });
let employee: HostClient;
beforeAll(async () => (employee = await company.signIn('employee')));

const upload = async (person: HostClient, bytes: Uint8Array = PHOTO) =>
  (await person.upload('photo.png', bytes)).body.fileId;

test.each([
  ["My laptop won't start", 'it'],
  ['the tap in the kitchen leaks', 'facilities'],
  ['The toilet on the third floor is blocked and it is getting worse', 'facilities'],
  ["My laptop won't start: the screen stays black", 'it'],
  ["my laptop won't start\nI tried another charger", 'it'],
  ["the lights don't work in the kitchen", 'facilities'],
  ['我的电脑开不了机', 'it'],
  ['厨房的水龙头漏水了', 'facilities'],
  ['Mój laptop nie chce się włączyć', 'it'],
  ['W kuchni cieknie kran', 'facilities'],
])('with no model, "%s" is proposed whole to %s', async (message, queue) => {
  expect((await employee.chat(message)).actions).toMatchObject([
    { tool: OPEN, status: 'waiting', arguments: { message, queue } },
  ]);
});

test('the form lists the queues, and takes one file', async () => {
  const tool = (await employee.send('GET', '/api/tools')).body.tools.find(({ name }) => name === OPEN);
  expect(
    fieldsOf(tool).map(({ name, control, choices }) => [name, control, choices.map(({ value }) => value)]),
  ).toEqual([
    ['message', 'paragraph', []],
    ['queue', 'choice', ['hr', 'it', 'facilities']],
    ['attachment', 'file', []],
  ]);
});

test('a request is answered, found by its words, added to and closed, all in chat', async () => {
  const [asker, admin] = [await company.signIn('newyork'), await company.signIn('admin')];
  async function agree(person: HostClient, message: string) {
    const { conversationId } = await person.chat(message);
    return (await person.chat('yes', conversationId)).receipts[0]?.data;
  }
  const { id } = await agree(asker, "My laptop won't start");
  await agree(asker, 'my chair is broken');
  expect((await asker.chat('Any news on my laptop?')).reply).toMatch(/won't start.*IT.*waits/);

  expect(await agree(admin, 'Answer the laptop ticket: Try the other charger')).toMatchObject({
    id,
    status: 'answered',
  });
  expect((await asker.chat('Any news on my laptop?')).reply).toContain('Try the other charger');
  expect(await agree(asker, 'Reply to my laptop ticket: the other one is dead too')).toMatchObject({
    id,
    message: 'the other one is dead too',
  });
  expect(await agree(asker, 'close my laptop ticket')).toMatchObject({ id, status: 'closed' });
});

describe('files in chat', () => {
  const receipt = () => {
    const document = new PdfDocument().text('Hotel Aurora').text('6 March 2026').text('Total EUR 128.40');
    document.end();
    return buffer(document);
  };

  test('photos of a fault make one request', async () => {
    const person = await company.signIn('colleague');
    const { actions } = await person.chat('my screen is cracked', undefined, [
      await upload(person),
      await upload(person),
    ]);
    expect(actions).toMatchObject([
      { tool: OPEN, arguments: { queue: 'it', message: 'my screen is cracked' } },
    ]);
    expect((await person.confirm(actions[0].id)).receipts[0].data.attachments).toEqual([
      'photo.png',
      'photo.png',
    ]);
  });

  test('a photo with words that mean no tool goes to a person, and a receipt is a claim', async () => {
    const toolFor = async (message: string, bytes?: Uint8Array) =>
      (await employee.chat(message, undefined, [await upload(employee, bytes)])).actions.map(
        ({ tool }) => tool,
      );
    expect(await toolFor('look what I found behind the plant')).toEqual([OPEN]);
    expect(await toolFor('', await receipt())).toEqual([CLAIM]);
    expect(await toolFor('here you go', await receipt())).toEqual([CLAIM]);
    expect(await toolFor('taxi receipt')).toEqual([CLAIM]);
  });

  test('a bare photo that cannot be read is a claim to complete, with the help desk beside it', async () => {
    const attachment = await upload(employee);
    expect(await employee.chat('', undefined, [attachment])).toMatchObject({
      actions: [{ tool: CLAIM, status: 'incomplete' }],
      suggestions: [{ tool: OPEN, arguments: { attachment } }],
    });
  });

  test('a photo that follows a proposed request joins it', async () => {
    const { conversationId } = await employee.chat('the window is stuck');
    const attachment = await upload(employee);
    const { actions } = await employee.chat('', conversationId, [attachment]);
    expect(actions).toMatchObject([
      { tool: OPEN, arguments: { message: 'the window is stuck', attachment } },
    ]);
  });
});
