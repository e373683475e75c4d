import { eventually, ScriptedModel, SlackMember, SlackServer, TestCompany } from '@atrium/testing';
import { becomes, idle } from './slack-support.js';
import { BOOK, countBookings } from './support.js';

const slack = new SlackServer();
const [employee, colleague] = ['employee', 'colleague'].map(
  (account) => new SlackMember(slack, `${account}@demo.example`),
);
let model: ScriptedModel;
let company: TestCompany;

const env = () => ({ ...slack.env('socket'), ...model.env, ATRIUM_SLACK_PAY: 'show' });
const connected = () => eventually(() => expect(slack.openSockets).toBe(1));
const streaming = () =>
  eventually(() => {
    const message = slack.workspace.messages.find(({ isStreaming }) => isStreaming);
    expect(message).toBeDefined();
    return message;
  });

beforeAll(async () => {
  await slack.listen();
  model = await ScriptedModel.start();
  company = await TestCompany.start({ apps: ['host', 'hr', 'facilities'], processes: ['host'] }, env());
  await connected();
}, 300_000);

afterEach(() => {
  expect(slack.brokenRules.splice(0)).toEqual([]);
  expect(slack.workspace.unfurled.splice(0).filter((url) => !url.startsWith(company.url('host')))).toEqual(
    [],
  );
});

afterAll(async () => {
  await company?.stop();
  await Promise.all([model?.stop(), slack.stop()]);
});

test('a streamed reply appears once after a crash, and its stream never holds two answers', async () => {
  model.script({ text: 'A first try. And', hang: true });
  const ts = await colleague.writes('Tell me a tale');
  const message = await streaming();
  await eventually(async () =>
    expect(await company.sql('host', `SELECT FROM slack_jobs WHERE progress ? 'streamed'`)).toHaveLength(1),
  );
  await company.kill('host');
  model.script(
    { text: 'A second try.', calls: [{ name: 'time_now' }] },
    { status: 429, retryAfter: 2 },
    { text: 'The end.' },
  );
  await company.startApp('host', env());
  await company.sql('host', 'UPDATE slack_jobs SET run_at = now() WHERE done_at IS NULL AND attempts = 1');
  await idle(company);
  await connected();
  expect(colleague.messages.filter(({ threadTs }) => threadTs === ts)).toMatchObject([
    { text: 'A second try.\n\nThe end.', isStreaming: false },
  ]);
  expect(message.streamed).toEqual(['A first try. ']);
});

test('a crash in mid-turn loses no message, and repeats no yes', async () => {
  model.script(
    { calls: [{ name: BOOK, arguments: { start: '2026-03-18T10:00', room: 'Atlas', title: 'Crash' } }] },
    { hang: true },
  );
  const proposal = await employee.asks('Book Atlas on 18 March at 10, and then tell me a story', /Confirm/);
  const yes = await employee.writes('yes');
  await eventually(() => expect(model.requests).toHaveLength(2));
  const asked = await colleague.writes('Tell me one more story');
  await eventually(() => expect(model.requests).toHaveLength(3));
  await company.kill('host');

  model.script({ text: 'Once upon a time.' });
  await company.startApp('host', env());
  await company.sql('host', 'UPDATE slack_jobs SET run_at = now() WHERE done_at IS NULL AND attempts = 1');
  await colleague.receives(/Once upon a time/, asked);
  await employee.receives(/booked/i, yes);
  await becomes(proposal, /booked/i);
  expect(JSON.stringify(employee.messages)).not.toContain('Nothing was changed');
  expect(await countBookings(company, 'Crash')).toBe(1);
});
