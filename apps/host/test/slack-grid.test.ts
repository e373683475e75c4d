import { ENTERPRISE_ID, serveOnLoopback, SlackMember, SlackServer, TestCompany } from '@atrium/testing';
import { idle, notify } from './slack-support.js';

const slack = new SlackServer();
let company: TestCompany;

const inTeam = (team: string, organisation: string) => ({
  team_id: team,
  enterprise_user: { enterprise_id: organisation, teams: [team] },
});
const SIBLING = inTeam('T0SIBLING', ENTERPRISE_ID);
const member = (account: string, traits = {}) => new SlackMember(slack, `${account}@demo.example`, traits);
const share = (file: object) => ({ subtype: 'file_share', files: [file] });

beforeAll(async () => {
  await slack.listen();
  slack.workspace.isInGrid = true;
  company = await TestCompany.start({ apps: ['host', 'hr'] }, slack.env('http'));
  slack.hostUrl = company.url('host');
}, 300_000);

afterAll(async () => {
  await company?.stop();
  await slack.stop();
});

test('staff of a sibling workspace are answered and notified, also of news that goes to many', async () => {
  const sibling = member('employee', SIBLING);
  await sibling.asks('How much leave do I have left?', /days/);
  await company.sql('host', `UPDATE slack_links SET checked_at = now() - interval '2 days'`);
  await notify(company, ['employee@demo.example'], 'announcement', 'The canteen is closed');
  expect((await sibling.receives(/canteen/)).channel).toBe(sibling.channel);
});

test("a sibling workspace's guests and another organisation's staff are not served", async () => {
  const guest = member('hr', { ...SIBLING, is_restricted: true });
  const outsider = member('hr', inTeam('T0OTHER', 'E0OTHER'));
  for (const each of [guest, outsider]) await each.writes('How much leave do I have left?');
  await idle(company);
  expect(guest.messages).toMatchObject([{ text: expect.stringContaining('only help current staff') }]);
  expect(outsider.messages).toEqual([]);
});

test("a download follows a redirect to Slack's own host, and to no other", async () => {
  const person = member('colleague');
  const upload = () => person.uploads('notes.png', Buffer.from('just words'));
  expect((await person.asks('', /./, share(upload()))).text).toMatch(/not a PDF/);

  let requests = 0;
  const elsewhere = await serveOnLoopback((_request, response) => void response.end(String(++requests)));
  for (const movedTo of [elsewhere.url, '']) {
    const file = upload();
    // With no address of its own, it leads back to itself.
    slack.workspace.files.get(file.id).movedTo = movedTo || file.url_private;
    await person.asks('', /could not get/, share(file));
  }
  await elsewhere.close();
  expect(requests).toBe(0);
});
