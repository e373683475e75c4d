import { type CliRun, HostClient, spawnCli, TestCompany, untilReady } from '@atrium/testing';
import { atrium } from './helpers.js';

let company: TestCompany;
let host: CliRun;

afterAll(async () => {
  host?.process.kill('SIGTERM');
  await company?.stop();
});

test('serves one app from the environment, never as a demo, and invites under the same settings', async () => {
  company = await TestCompany.create({ apps: ['host'], migrated: false });
  const env = { ...company.envOf('host'), ATRIUM_EMBEDDED: 'demo' };
  const url = company.url('host');
  host = spawnCli(['serve', 'host'], env);
  const invited = await atrium(['invite', 'ada@example.com', '--token'], env);
  await untilReady(url);

  const ada = new HostClient(url, invited.stdout.trim());
  expect((await ada.send('GET', '/api/me')).body).toMatchObject({ email: 'ada@example.com' });
  expect((await ada.send('GET', '/api/demo/accounts')).status).toBe(404);

  const notifications = await ada.download('/api/notifications/stream');
  host.process.kill('SIGTERM');
  // It is ended cleanly; had the stop waited for it, it would have been cut off.
  await expect(notifications.text()).resolves.toContain('unread');
  expect((await host.finished).code).toBe(0);
  await expect(fetch(`${url}/healthz`)).rejects.toThrow('fetch failed');
});
