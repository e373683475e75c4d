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

describe('a reply that takes long enough to be streamed', () => {
  const slowly = (first: string, last: object) =>
    model.script({ text: first, calls: [{ name: 'time_now' }] }, { status: 429, retryAfter: 2 }, last);
  const thread = (ts: string) => colleague.messages.filter(({ threadTs }) => threadTs === ts);

  test('has no address that Slack would fetch, and ends with each as it was written', async () => {
    const words = 'See https://x.example/a?days=12 or days12.x.example for more.';
    slowly(words, { text: 'That is all.' });
    const ts = await colleague.writes('Tell me where to look');
    await streaming();
    await idle(company);
    expect(thread(ts)).toMatchObject([
      { blocks: [{ text: { text: `${words}\n\nThat is all.` } }, UNCHANGED] },
    ]);
  });

  test('appears once if the start of its stream gets no answer', async () => {
    slack.streamStartsToLose = 1;
    slowly('First this.', { text: 'Then that.' });
    const ts = await colleague.writes('Tell me two things');
    await streaming();
    await idle(company);
    expect(thread(ts)).toMatchObject([{ text: 'First this.\n\nThen that.', isStreaming: false }]);
  });

  test('appears once if Slack is down when the stream ends', async () => {
    slack.failing = 'chat.stopStream';
    slowly('One.', { text: 'Two.' });
    const ts = await colleague.writes('Tell me two numbers');
    const message = await streaming();
    await eventually(() =>
      expect(slack.calls).toContainEqual({ method: 'chat.stopStream', outcome: 'down' }),
    );
    slack.failing = undefined;
    await idle(company);
    expect(thread(ts)).toEqual([message]);
    expect(message.text).toBe('One.\n\nTwo.');
  });

  test('is followed by one message for its proposal, which becomes the receipt', async () => {
    const title = 'Demo https://x.example/call';
    slowly('Let me look.', {
      calls: [{ name: BOOK, arguments: { start: '2026-03-19T10:00', room: 'Atlas', title } }],
    });
    const proposal = await colleague.asks(
      `Book Atlas on 19 March at 10 for ${title}, and tell me the time`,
      /Confirm/,
    );
    await colleague.clicks(proposal, 'Confirm');
    await becomes(proposal, /booked/i);
    await idle(company);
    expect(thread(proposal.threadTs).filter((each) => /booked/i.test(each.text))).toEqual([proposal]);
    expect(thread(proposal.threadTs).filter((each) => each.text.includes('Let me look'))).toHaveLength(1);
  });
});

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

test('after a warning, the old socket takes events until Slack asks for its end', async () => {
  const { gaps } = slack;
  slack.warnSockets();
  await eventually(() => expect(slack.openSockets).toBe(2));
  model.script({ text: 'On the old one.' });
  await colleague.asks('Tell me where you are', /old one/);
  slack.askForNewSockets();
  await connected();
  model.script({ text: 'On the new one.' });
  await colleague.asks('Tell me where you are now', /new one/);
  expect(slack.gaps).toBe(gaps);
});

test('the socket is renewed when Slack asks for that, and comes back after an outage', async () => {
  const opened = () => slack.calls.filter(({ method }) => method === 'apps.connections.open').length;
  const before = opened();
  const { gaps, closedSockets } = slack;
  slack.askForNewSockets();
  await eventually(() => expect(slack.closedSockets).toBe(closedSockets + 1));
  expect([opened(), slack.openSockets]).toEqual([before + 1, 1]);
  expect(slack.gaps).toBe(gaps);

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
