import { freePort } from '@atrium/processes';
import { generateKeyPair } from '@atrium/service/settings';
import { ScriptedModel, SlackServer } from '@atrium/testing';
import { atrium, expectOneSentence } from './helpers.js';

const slack = new SlackServer();
let model: ScriptedModel;

beforeAll(async () => {
  await slack.listen();
  model = await ScriptedModel.start();
});
afterAll(() => Promise.all([slack.stop(), model.stop()]));

const doctor = async (env: NodeJS.ProcessEnv) =>
  atrium(['doctor'], { ATRIUM_PORT: String(await freePort()), ...env });

test("an app with the manifest's scopes and a model that answers pass", async () => {
  const manifest = JSON.parse((await atrium(['slack-manifest'])).stdout);
  expect(manifest.settings.socket_mode_enabled).toBe(true);
  slack.scopes = manifest.oauth_config.scopes.bot;
  model.script({ text: 'Yes.' });
  const { code, stdout } = await doctor({ ...slack.env('socket'), ...model.env });
  expect(stdout).toMatch(/ok +Model.*\nok +Slack token.*\nok +Slack scopes.*\nok +Slack events +Socket Mode/);
  expect(code).toBe(0);
});

test('a missing scope, a wrong app token and a wrong key are each named', async () => {
  slack.scopes = slack.scopes.filter((scope) => scope !== 'users:read.email');
  model.script({ status: 401 });
  const { code, stdout } = await doctor({
    ...slack.env('socket'),
    ...model.env,
    SLACK_APP_TOKEN: 'xapp-wrong',
  });
  expect(stdout).toMatch(/FAILED +Model .*check its key/);
  expect(stdout).toMatch(/FAILED +Slack scopes +users:read.email is missing/);
  expect(stdout).toMatch(/FAILED +Slack events +Slack refuses SLACK_APP_TOKEN \(invalid_auth\)/);
  expect(code).toBe(1);
});

test('for a served host it checks the database, the broker and each server, and prints no secret', async () => {
  const { code, stdout } = await doctor({
    ...slack.env('http'),
    SLACK_BOT_TOKEN: 'xoxb-wrong',
    ATRIUM_DATABASE_URL: process.env.TEST_POSTGRES_URL,
    ATRIUM_PUBLIC_URL: `http://127.0.0.1:${await freePort()}`,
    ATRIUM_NATS_URL: `nats://host:nats-secret@127.0.0.1:${await freePort()}`,
    ATRIUM_SIGNING_KEY: generateKeyPair().signingKey,
    ATRIUM_SERVERS: JSON.stringify({ hr: { url: `http://127.0.0.1:${await freePort()}/mcp` } }),
  });
  expect(stdout).toMatch(/ok +Database +PostgreSQL \d+/);
  expect(stdout).toMatch(/FAILED +Server hr +nothing answers/);
  expect(stdout).toMatch(/FAILED +Slack token +Slack refuses SLACK_BOT_TOKEN/);
  expect(stdout).toMatch(/FAILED +Broker +NATS at 127\.0\.0\.1:\d+ cannot be used/);
  expect(stdout).not.toMatch(/xoxb-wrong|nats-secret/);
  expect(code).toBe(1);
});

test('a manifest for HTTP sends everything to the one route, and needs https', async () => {
  const { stdout } = await atrium(['slack-manifest', '--url', 'https://atrium.example/']);
  expect(stdout.match(/"https:\/\/atrium\.example\/slack\/events"/g)).toHaveLength(3);
  expectOneSentence(await atrium(['slack-manifest', '--url', 'atrium.example']), /https/);
});
