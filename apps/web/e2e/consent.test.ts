import { createHash } from 'node:crypto';
import { HostClient, type LoopbackServer, McpCaller, serveOnLoopback } from '@atrium/testing';
import { setUpBrowser, STACK_URL } from './support/browser.js';
import { button } from './support/chat.js';
import { expectAccessible, expectShown, expectText } from './support/checks.js';

const visit = setUpBrowser();
const VERIFIER = 'v'.repeat(43);
let app: LoopbackServer;

beforeAll(async () => {
  app = await serveOnLoopback((_request, response) => response.end('Back in the app'));
});
afterAll(() => app.close());

/** Registers a client, and sends someone who is not signed in to its request. */
async function ask(name: string) {
  const host = new HostClient(STACK_URL);
  const { issuer } = (await host.send('GET', '/.well-known/oauth-authorization-server')).body;
  const metadata = { client_name: name, redirect_uris: [app.url], token_endpoint_auth_method: 'none' };
  const { client_id } = (await host.send('POST', '/oauth/register', metadata)).body;
  const client = { client_id, redirect_uri: app.url };
  const query = new URLSearchParams({
    ...client,
    response_type: 'code',
    code_challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
    code_challenge_method: 'S256',
  });
  const page = await visit({
    baseURL: issuer,
    otherSite: app.url,
    path: `/oauth/authorize?${query.toString()}`,
  });
  const { accounts } = (await host.send('GET', '/api/demo/accounts')).body;
  await page
    .getByRole('button', { name: accounts.find(({ email }) => email === 'manager@demo.example').name })
    .click();
  await expectShown(page.getByText(`“${name}” wants to use Atrium as manager@demo.example.`));
  const answer = async (label: string) => {
    await button(page, label).click();
    await expectShown(page.getByText('Back in the app'));
    return new URL(page.url()).searchParams;
  };
  return { page, client, answer };
}

test('a person signs in, grants pay alone, and later disconnects the app', async () => {
  const { page, client, answer } = await ask('<b>Notebook</b>');
  await expectAccessible(page);
  expect(await page.getByRole('checkbox', { checked: true }).count()).toBe(1);
  await page.getByRole('checkbox', { name: 'Approve and reject requests' }).check();
  expect(await page.getByRole('checkbox', { name: 'Make changes as you' }).isChecked()).toBe(true);
  await page.getByRole('checkbox', { name: 'Make changes as you' }).uncheck();
  await page.getByRole('checkbox', { name: 'Read pay data' }).check();

  const code = (await answer('Allow')).get('code') ?? '';
  const body = new URLSearchParams({
    ...client,
    grant_type: 'authorization_code',
    code,
    code_verifier: VERIFIER,
  });
  const tokens = await (await fetch(`${STACK_URL}/oauth/token`, { method: 'POST', body })).json();
  expect(tokens.scope).toBe('read pay');
  const mcp = await McpCaller.connect(`${STACK_URL}/mcp`, tokens.access_token);
  expect((await mcp.call('hr_get_payslip')).data).toHaveProperty('net');

  await page.goto('/console/system_list_clients');
  await expectText(page.getByRole('row', { name: /<b>Notebook/ }), /reading and pay/);
  await page.getByRole('button', { name: /^Disconnect/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Confirm' }).click();
  await expectShown(page.getByText('<b>Notebook</b> no longer has access.').first());
  await expect(mcp.call('hr_get_payslip')).rejects.toMatchObject({ code: 401 });
});

test('a no goes back to the app, and the request cannot be opened again', async () => {
  const { page, answer } = await ask('Sketchpad');
  const address = page.url();
  expect((await answer('Deny')).get('error')).toBe('access_denied');
  await page.goto(address);
  await expectText(page.getByRole('alert'), /has expired/);
});
