import { SlackMember, type SlackMessage, SlackServer, TestCompany } from '@atrium/testing';
import { becomes, idle, labels } from './slack-support.js';

const slack = new SlackServer();
const [employee, admin, facilities] = ['employee', 'admin', 'facilities'].map(
  (account) => new SlackMember(slack, `${account}@demo.example`),
);
let company: TestCompany;

beforeAll(async () => {
  await slack.listen();
  company = await TestCompany.start(
    { apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] },
    slack.env('http'),
  );
  slack.hostUrl = company.url('host');
}, 300_000);
afterEach(() => expect(slack.brokenRules.splice(0)).toEqual([]));
afterAll(async () => {
  await company?.stop();
  await slack.stop();
});

async function confirms(member: SlackMember, proposal: SlackMessage, receipt: RegExp) {
  await member.clicks(proposal, 'Confirm');
  await becomes(proposal, receipt);
  await company.settle();
  await idle(company);
}

/** Fills the form behind a button, and gives the proposal that follows. */
async function fills(
  member: SlackMember,
  message: SlackMessage,
  label: string,
  values: Record<string, object>,
) {
  const form = await member.opensForm(message, label);
  const from = slack.workspace.nextTs();
  await member.submits(form, values);
  return member.receives(/Confirm/, from);
}

test('a request with a file is opened, answered, followed and rated', async () => {
  const files = [employee.uploads('screen.pdf', Buffer.from('%PDF-1.4\n%%EOF'))];
  const proposal = await employee.asks("My laptop won't start", /Confirm/, { subtype: 'file_share', files });
  expect(JSON.stringify(proposal)).toMatch(/IT.*screen\.pdf/);
  await confirms(employee, proposal, /is with IT/);

  const asked = await admin.receives(/Emma Employee asks IT/);
  expect(labels(asked)).toEqual(['Answer', 'View']);
  await confirms(
    admin,
    await fills(admin, asked, 'Answer', { answer: { value: 'Try the other charger' } }),
    /on its way/,
  );

  const answered = await employee.receives(/IT answered.*other charger/);
  expect(labels(answered)).toEqual(['View', 'Reply', 'Rate']);
  await confirms(
    employee,
    await fills(employee, answered, 'Reply', { message: { value: 'That did it' } }),
    /Your message is on/,
  );
  await admin.receives(/Emma Employee writes.*That did it/);
  await employee.asks('Any news on my laptop?', /other charger.*That did it/s);

  const rating = { selected_option: { value: '4' } };
  await confirms(employee, await fills(employee, answered, 'Rate', { rating }), /rating is saved/);
  expect(
    await company.sql('intranet', `SELECT rating FROM help_requests WHERE text LIKE 'My laptop%'`),
  ).toEqual([{ rating: 4 }]);
});

test('the asker chooses another queue in words, and a handler moves it back', async () => {
  await employee.asks('the tap in the kitchen leaks', /Confirm/);
  await confirms(employee, await employee.asks('send it to IT instead', /Confirm/), /is with IT/);
  await confirms(
    admin,
    await admin.asks('move the tap ticket to facilities', /Confirm/),
    /now with Facilities/,
  );
  expect((await facilities.receives(/asks Facilities/)).text).toContain('the tap in the kitchen leaks');
  await employee.receives(/now with Facilities/);
});
