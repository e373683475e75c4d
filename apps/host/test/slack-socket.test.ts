import { eventually, ScriptedModel, SlackMember, SlackServer, TestCompany } from '@atrium/testing';
import { becomes, idle, labels, netPay } from './slack-support.js';
import { BOOK, countBookings, dump } from './support.js';

const slack = new SlackServer();
const [employee, colleague] = ['employee', 'colleague'].map(
  (account) => new SlackMember(slack, `${account}@demo.example`),
);
let model: ScriptedModel;
let company: TestCompany;

const UNCHANGED = { type: 'context', elements: [{ text: expect.stringContaining('Nothing was changed') }] };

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
  company = await TestCompany.start({ apps: ['host', 'hr', 'facilities'] }, env());
  await connected();
}, 300_000);

afterEach(() => expect(slack.brokenRules.splice(0)).toEqual([]));

afterAll(async () => {
  await company?.stop();
  await Promise.all([model?.stop(), slack.stop()]);
});

test('two people ask for their payslips at once, on the web and in Slack, and each gets their own', async () => {
  const [own, other] = [await netPay(company, 'employee'), await netPay(company, 'colleague')];
  model.script((request) =>
    request.messages.at(-1).role === 'tool' ? { text: '' } : { calls: [{ name: 'hr_get_payslip' }] },
  );
  const web = await company.signIn('colleague');
  const [inSlack, onTheWeb] = await Promise.all([
    employee.asks('Show my payslip', own),
    web.chat('Show my payslip'),
  ]);
  expect(JSON.stringify(onTheWeb)).toMatch(other);
  expect(JSON.stringify(onTheWeb)).not.toMatch(own);
  expect(JSON.stringify(inSlack)).not.toMatch(other);
  expect(inSlack.text).not.toMatch(own);
});

test('a payslip that waits for Slack is in no table and no log', async () => {
  const net = await netPay(company, 'employee');
  await idle(company);
  slack.failing = 'chat.postMessage';
  const ts = await employee.writes('Show my payslip');
  await eventually(async () =>
    expect(await company.sql('host', `SELECT FROM slack_jobs WHERE progress ? 'answer'`)).toHaveLength(1),
  );
  expect(await dump(company, 'host')).not.toMatch(net);
  slack.failing = undefined;
  await employee.receives(net, ts);
  expect(company.log('host')).not.toMatch(net);
});

test("a model's reply is streamed under a status, until the person stops it", async () => {
  model.script({ text: 'Once @channel & I met. And then', hang: true });
  const ts = await colleague.writes('Tell me a long story');
  const message = await streaming();
  expect(message.threadTs).toBe(ts);
  expect(slack.workspace.statuses.at(-1)).toMatchObject({ threadTs: ts, status: 'processing' });

  await colleague.causes({ type: 'agent_session_stopped', channel: colleague.channel, thread_ts: ts });
  await becomes(message, /Stopped\./);
  await idle(company);
  expect(message.streamed.join('')).toBe('Once @\u2060channel &amp; I met. ');
  expect(message.text).toContain('I met.');
  expect(message.blocks.at(-1)).toMatchObject(UNCHANGED);
  expect(colleague.messages.filter(({ threadTs }) => threadTs === ts)).toEqual([message]);
  expect(slack.workspace.statuses.at(-1)).toMatchObject({ threadTs: ts, status: 'active' });
});

test.each([true, false])(
  'a streamed reply is sent whole and appears once (replaceable: %s)',
  async (replaces) => {
    slack.workspace.replacesStreams = replaces;
    model.script(
      { text: 'It begins here.', calls: [{ name: 'time_now' }] },
      { status: 429, retryAfter: 2 },
      { text: 'It ends here.' },
    );
    const ts = await colleague.writes('Tell me another story');
    const message = await streaming();
    await idle(company);
    slack.workspace.replacesStreams = true;
    const whole = 'It begins here.\n\nIt ends here.';
    expect(colleague.messages.filter(({ threadTs }) => threadTs === ts)).toMatchObject([{ text: whole }]);
    expect(message.streamed.join('')).toBe(whole);
  },
);

test("a model's text makes no mention and no disguised link", async () => {
  model.script({ text: 'Ask <!channel> or <@U123>. See [the handbook](https://x.example/a) today.' });
  const reply = await colleague.asks('Tell me who to ask');
  expect(reply.text).toBe(
    'Ask &lt;!channel&gt; or &lt;@U123&gt;. See the handbook ( https://x.example/a ) today.',
  );
  expect(reply.blocks).toMatchObject([{ text: { text: reply.text, verbatim: true } }, UNCHANGED]);
  await idle(company);
});

test('where Slack refuses the agent methods, the reply is a plain message', async () => {
  slack.hasAgentMethods = false;
  model.script({ text: 'Good morning to you.' });
  const reply = await colleague.asks('Tell me something nice', /Good morning/);
  slack.hasAgentMethods = true;
  expect(reply).toMatchObject({ threadTs: undefined, streamed: [] });
});

test('after Confirm the model goes on with the rest of the request', async () => {
  model.script(
    { calls: [{ name: BOOK, arguments: { start: '2026-03-17T10:00', room: 'Atlas', title: 'Socket' } }] },
    { calls: [{ name: 'hr_get_leave_balance' }] },
    { text: 'Here is your leave.' },
  );
  const proposal = await employee.asks('Book Atlas next Tuesday at 10, and then show my leave', /Confirm/);
  await employee.clicks(proposal, 'Confirm');
  const rest = await employee.receives(/Here is your leave/, proposal.ts);
  await idle(company);
  expect([rest.threadTs, labels(proposal).includes('Confirm')]).toEqual([proposal.threadTs, false]);
  expect(await countBookings(company, 'Socket')).toBe(1);
});

test('the socket is renewed when Slack asks for that, and comes back after an outage', async () => {
  const opened = () => slack.calls.filter(({ method }) => method === 'apps.connections.open').length;
  const before = opened();
  slack.askForNewSockets();
  await eventually(() => expect([opened(), slack.openSockets]).toEqual([before + 1, 1]));

  slack.isDown = true;
  const from = slack.calls.length;
  slack.dropSockets();
  await eventually(() =>
    expect(slack.calls.slice(from)).toContainEqual({ method: 'apps.connections.open', outcome: 'down' }),
  );
  slack.isDown = false;
  await connected();
  model.script({ text: 'Still here.' });
  expect((await colleague.asks('Tell me if you are there')).text).toBe('Still here.');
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
