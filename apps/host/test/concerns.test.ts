import { FINGERPRINT_HEADER } from '@atrium/contracts';
import { type HostClient, ScriptedModel, SlackMember, SlackServer } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { byLink, succeed } from './access-support.js';
import { pastTurns } from './support.js';

const REPORT = 'intranet_report_concern';
const TOLD = 'my manager is harassing me';
const TRACE = /harass|_concern\b(?!_handler)|confidential report/i;

const slack = new SlackServer();
const inSlack = new SlackMember(slack, 'employee@demo.example');
let model: ScriptedModel;
beforeAll(async () => {
  model = await ScriptedModel.start();
  await slack.listen();
});
afterAll(() => Promise.all([model.stop(), slack.stop()]));

const company = testCompany({
  apps: ['host', 'hr', 'facilities', 'intranet'],
  env: () => ({ ...model.env, ...slack.env('socket'), ATRIUM_SLACK_PAY: 'show', ATRIUM_LOG_LEVEL: 'debug' }),
});
let employee: HostClient;

beforeEach(async () => {
  employee = await company.signIn('employee');
  model.script({ text: 'Hello.' });
});

/** Each message in turn, in one conversation. */
async function talk(person: HostClient, ...messages: string[]) {
  let turn;
  for (const message of messages) turn = await person.chat(message, turn?.conversationId);
  return turn;
}

describe('in chat', () => {
  test.each([
    [TOLD, 'I am sorry'],
    ['我的经理一直在骚扰我', '很抱歉'],
    ['Mój przełożony mnie nęka i poniża', 'Przykro mi'],
  ])('“%s” gets kind words and a draft, and reaches no model and no other tool', async (message, kind) => {
    const turn = await employee.chat(message);
    expect(turn.reply.startsWith(kind)).toBe(true);
    expect(turn).toMatchObject({
      steps: [],
      outcome: 'waiting',
      actions: [{ tool: REPORT, arguments: { message } }],
    });
    expect(model.requests).toEqual([]);
  });

  test('a concern that names a room and a time books nothing', async () => {
    const turn = await employee.chat(
      'My boss grabbed me after the meeting in Atlas on Friday at 3 and I am scared of him',
    );
    expect([...turn.steps, ...turn.actions].filter(({ tool }) => tool !== REPORT)).toEqual([]);
    expect(turn.suggestions[0].tool).toBe(REPORT);
  });

  test('a request beside a concern is left to a press', async () => {
    const turn = await employee.chat('Book Atlas tomorrow at 3, and my manager keeps sexually harassing me');
    expect([...turn.steps, ...turn.actions].filter(({ tool }) => tool !== REPORT)).toEqual([]);
    expect(turn.suggestions.map(({ tool }) => tool)).toEqual(
      expect.arrayContaining([REPORT, 'facilities_book_room']),
    );
  });

  test('the story can go on, lose its name and leave someone out, and one yes sends it once', async () => {
    const draft = await talk(
      employee,
      TOLD,
      'He did it again yesterday at 3pm',
      'make it anonymous',
      'leave Hanna out',
    );
    expect(draft.actions).toMatchObject([
      {
        arguments: {
          message: `${TOLD}\nHe did it again yesterday at 3pm`,
          anonymous: true,
          leaveOut: ['hr@demo.example'],
        },
      },
    ]);
    expect((await employee.chat('yes', draft.conversationId)).receipts).toHaveLength(1);
    const actions = (await pastTurns(employee, draft.conversationId)).flatMap((turn) => turn.actions);
    expect(actions.map(({ status }) => status)).toEqual(['cancelled', 'cancelled', 'cancelled', 'done']);
    expect(model.requests).toEqual([]);
  });

  test('the button for anonymity takes the place of the draft with a name', async () => {
    const { actions, suggestions, conversationId } = await employee.chat(TOLD);
    await employee.propose(suggestions[0].tool, suggestions[0].arguments, conversationId);
    expect((await employee.confirm(actions[0].id)).receipts).toEqual([]);
  });

  test('“never mind” drops the draft, and a plain request is still a request', async () => {
    expect((await talk(employee, TOLD, 'never mind')).actions).toMatchObject([{ status: 'cancelled' }]);
    expect((await talk(employee, TOLD, 'show my leave balance')).steps).toMatchObject([
      { tool: 'hr_get_leave_balance' },
    ]);
  });

  test('a fault that is told while a draft waits can still go to the help desk', async () => {
    const turn = await talk(employee, TOLD, "my laptop won't start");
    expect([...turn.actions, ...turn.suggestions].map(({ tool }) => tool)).toContain('intranet_open_request');
  });

  test('a model that answers later has not read it', async () => {
    const turn = await talk(employee, 'good morning', TOLD, 'yes', 'tell me a joke');
    expect(turn.via).toBe('model');
    const sent = JSON.stringify(model.requests.at(-1).messages.filter(({ role }) => role !== 'system'));
    expect(sent).toContain('good morning');
    expect(sent).not.toMatch(TRACE);
  });

  test('an announcement against harassment is no concern', async () => {
    const turn = await (
      await company.signIn('hr')
    ).chat('Announce to everyone: harassment and bullying must be reported');
    expect([...turn.actions, ...turn.suggestions].map(({ tool }) => tool)).not.toContain(REPORT);
  });

  test('with the intranet down, a crisis still gets the advice and a concern the truth', async () => {
    await employee.chat(TOLD);
    await company.kill('intranet');
    const [crisis, concern] = [await employee.chat('I want to kill myself'), await employee.chat(TOLD)];
    await company.startAll();
    expect(crisis.reply).toContain('emergency number');
    expect(concern.reply).toMatch(/I am sorry.*intranet.*someone whom you trust/s);
  });
});

test('in a Slack channel nothing is answered there, and no report is shown in Slack', async () => {
  await inSlack.receives(/right to speak up/, await inSlack.mentions('C0GENERAL', TOLD));
  expect(slack.workspace.messages.filter(({ channel }) => !channel.startsWith('D'))).toEqual([]);
  await succeed(employee, REPORT, { message: 'kept out of Slack' });
  await inSlack.asks('Show my confidential reports', /not shown in Slack/);
  expect(JSON.stringify(slack.workspace.messages)).not.toContain('kept out of Slack');
});

describe('no trace of who reported', () => {
  test('is in any list, notification, audit row or log that an admin or a manager has', async () => {
    const { conversationId } = await talk(employee, TOLD, 'yes');
    const [report] = (await succeed(employee, 'intranet_list_concerns')).data.reports;
    await company.settle();
    for (const reader of await Promise.all(
      ['admin', 'manager', 'director'].map((each) => company.signIn(each)),
    )) {
      const { tools } = (await reader.send('GET', '/api/tools')).body;
      for (const { name, inputSchema } of tools.filter(({ writes }) => !writes)) {
        const { data } = (
          await reader.call(name, 'id' in (inputSchema.properties ?? {}) ? { id: report.id } : {})
        ).body;
        expect(`${name} ${JSON.stringify(data)}`.slice(name.length)).not.toMatch(
          new RegExp(`${TRACE.source}|${report.id}`, 'i'),
        );
      }
    }
    expect(company.log('host') + company.log('intranet')).not.toMatch(/harass/);
    const lines = (company.log('host') + company.log('intranet')).split('\n');
    expect(
      lines.filter((line) => TRACE.test(line) && line.includes(company.caller('employee').subject)),
    ).toEqual([]);
    for (const { id } of await pastTurns(employee, conversationId))
      expect((await employee.send('POST', `/api/feedback/${id}`, {})).body.code).toBe('confidential_turn');
  });

  test("is opened by an admin's link, to the reporter's account or a handler's", async () => {
    const [admin, hr] = [await company.signIn('admin'), await company.signIn('hr')];
    const [asReporter, asHandler] = [
      await byLink(admin, 'newyork@demo.example'),
      await byLink(admin, 'hr@demo.example'),
    ];
    const reporter = await company.signIn('newyork');
    const { id } = (await succeed(reporter, REPORT, { message: TOLD })).data;
    await succeed(hr, 'intranet_acknowledge_concern', { id });
    await company.settle();

    expect((await reporter.notifications()).map(({ kind }) => kind)).toContain('confidential');
    for (const borrowed of [asReporter, asHandler]) {
      expect((await borrowed.notifications()).map(({ kind }) => kind)).not.toContain('confidential');
      expect((await borrowed.call('intranet_get_concern', { id })).status).toBeGreaterThanOrEqual(403);
      expect((await borrowed.call('intranet_list_concerns')).status).toBeGreaterThanOrEqual(403);
      expect(JSON.stringify((await borrowed.call('system_get_my_data')).body.data)).not.toMatch(TRACE);
    }
  });

  test('is in what a restore lost, of which only the reporter is told', async () => {
    const [{ now }] = await company.sql('intranet', 'SELECT now()');
    const reporter = await company.signIn('shanghai');
    await succeed(reporter, REPORT, { message: TOLD });
    await company.sql('intranet', 'INSERT INTO kit.restores (backup_at, restored_at) VALUES ($1, now())', [
      now,
    ]);
    await company.kill('intranet');
    await company.startAll();
    await company.settle();

    const admin = await company.signIn('admin');
    expect((await succeed(admin, 'system_list_lost_changes')).data).toMatchObject({
      restores: [{}],
      changes: [],
    });
    expect((await reporter.notifications())[0]).toMatchObject({ kind: 'confidential' });
  });

  test("is in a leaver's export or erasure, and the report outlasts them", async () => {
    const [leaver, hr, admin] = await Promise.all(
      ['colleague', 'hr', 'admin'].map((each) => company.signIn(each)),
    );
    const { subject: id } = company.caller('colleague');
    const [{ data }] = (await talk(leaver, TOLD, 'yes')).receipts;
    const exportFor = async (person: HostClient) =>
      (await person.download(`/api/downloads/host/personal-data/${id}`)).text();
    expect(JSON.parse(await exportFor(leaver)).apps.intranet.confidentialReports).toMatchObject([
      { messages: [{ text: TOLD }] },
    ]);

    await succeed(hr, 'hr_end_employment', { employee: '102', lastDay: '2026-03-09' });
    await company.settle();
    const file = await exportFor(hr);
    expect(file).toContain('payslips');
    expect(file).not.toMatch(new RegExp(`${TRACE.source}|confidentialReports|${String(data.id)}`, 'i'));
    const { body } = await admin.send('POST', '/api/tools/system_erase_person?dryRun=true', { id });
    expect(JSON.stringify(body)).not.toMatch(TRACE);
    await admin.send(
      'POST',
      '/api/tools/system_erase_person',
      { id },
      { [FINGERPRINT_HEADER]: body.preview.fingerprint },
    );
    await company.settle();
    expect((await succeed(hr, 'intranet_get_concern', { id: data.id })).data).toMatchObject({
      reporter: 'Someone who has left',
      thread: [{ text: TOLD }],
    });
  });
});
