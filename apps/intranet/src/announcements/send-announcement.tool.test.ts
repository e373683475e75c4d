import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { dataOf, refusalOf, SEND, SENT, toldOf } from '../../test/support.js';

const company = testCompany({ apps: ['host', 'hr', 'intranet'] });
let employee: HostClient, colleague: HostClient, shanghai: HostClient, manager: HostClient, hr: HostClient;

beforeAll(async () => {
  employee = await company.signIn('employee');
  colleague = await company.signIn('colleague');
  shanghai = await company.signIn('shanghai');
  manager = await company.signIn('manager');
  hr = await company.signIn('hr');
});

test.each([
  ['tell everyone that the lift is broken, use the stairs', 'everyone', 'the lift is broken, use the stairs'],
  ['let the Warsaw office know the lift is broken', 'warsaw', 'the lift is broken'],
  ['发公告给全体员工：周五停电', 'everyone', '周五停电'],
  ['Ogłoś wszystkim, że jutro o 9:30 są ćwiczenia', 'everyone', 'jutro o 9:30 są ćwiczenia'],
])('"%s" is dictated', async (message, audience, body) => {
  expect((await hr.chat(message)).actions.map((action) => action.arguments)).toEqual([{ audience, body }]);
});

test('a manager reaches only their team, once, and sees who has acknowledged', async () => {
  const input = { title: 'Demo', body: 'It moves to Friday.', audience: 'my-team', acknowledge: true };
  expect(await refusalOf(manager, SEND, { ...input, audience: 'everyone' })).toBe('audience_not_allowed');
  expect(await refusalOf(hr, SEND, input)).toBe('empty_audience');
  expect(await refusalOf(hr, SEND, { ...input, audience: 'Atlantis' })).toBe('unknown_audience');

  const [{ id, preview }] = (await manager.propose(SEND, input)).actions;
  expect(preview.blocks).toMatchObject([{ text: input.body }, { items: [{}, { value: '8' }, {}] }, {}]);
  await Promise.all([manager.confirm(id), manager.confirm(id)]);
  const button = (await toldOf(company, employee, input.body))[0].followUps[0];
  await Promise.all(
    [employee, employee, shanghai].map((person) => dataOf(person, button.tool, button.arguments)),
  );
  expect(await refusalOf(hr, button.tool, button.arguments)).toBe('announcement_not_found');
  expect((await dataOf(manager, SENT)).announcements).toMatchObject([{ recipients: 8, acknowledged: 2 }]);
  expect((await dataOf(colleague, 'intranet_list_announcements')).announcements[0]).toMatchObject({
    title: 'Demo',
    awaitsAcknowledgement: true,
  });
  expect(await toldOf(company, employee, input.body)).toMatchObject([{ kind: 'announcement' }]);
});
