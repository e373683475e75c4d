import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, TestCompany, untilReady } from '@atrium/testing';
import { atrium, privateFolder } from './helpers.js';
import { succeed } from './operations/office.js';

const folder = privateFolder();
let company: TestCompany;
let id: unknown;

async function operate(app: string, ...args: string[]): Promise<void> {
  const { ATRIUM_DATABASE_URL, ATRIUM_SIGNING_KEY } = company.envOf(app);
  expect(await atrium(args, { ATRIUM_DATABASE_URL, ATRIUM_SIGNING_KEY })).toMatchObject({ code: 0 });
}

async function nameHandler(account: string): Promise<void> {
  const queue = { id: 'facilities', handlers: [`${account}@demo.example`], clear: [] };
  await succeed(await company.signIn('admin'), 'intranet_save_queue', queue);
  await expectHandler(account);
}

/** Of two people, only this one has the inbox and can read the request. */
function expectHandler(handler: string): Promise<void> {
  return eventually(async () => {
    for (const account of ['colleague', 'newyork']) {
      const person = await company.signIn(account);
      const replies = [
        await person.call('intranet_list_inbox'),
        await person.call('intranet_get_request', { id }),
      ];
      expect([account, ...replies.map(({ status }) => status === 200)]).toEqual([
        account,
        account === handler,
        account === handler,
      ]);
    }
  });
}

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['host', 'hr', 'intranet'] });
  const request = { queue: 'facilities', message: 'The lift squeaks' };
  ({ id } = (await succeed(await company.signIn('employee'), 'intranet_open_request', request)).data);
});
afterAll(async () => {
  await company?.stop();
  rmSync(folder, { recursive: true });
});

test.each([
  [['host'], 'newyork'],
  [['intranet'], 'colleague'],
  [['host', 'intranet'], 'colleague'],
])('after a restore of %j, the duty is with the handler whom the intranet names', async (apps, handler) => {
  await nameHandler('colleague');
  const backups = apps.map((app) => [app, join(folder, randomUUID())] as const);
  for (const [app, path] of backups) await operate(app, 'backup', path, '--app', app);
  await nameHandler('newyork');

  for (const [app, path] of backups) {
    await company.kill(app);
    await operate(app, 'restore', path, '--replace');
  }
  await Promise.all(apps.map((app) => company.startApp(app)));
  await Promise.all(apps.map((app) => untilReady(company.url(app))));
  await expectHandler(handler);
  await succeed(await company.signIn('hr'), 'intranet_list_received_concerns');
});
