import { BlockList, type LookupFunction } from 'node:net';
import { ProxySettings } from '@atrium/service';
import { proxyDispatcher } from '@atrium/service/proxy';
import {
  eventually,
  type LoopbackServer,
  ProxyServer,
  ScriptedModel,
  serveOnLoopback,
  spawnCli,
  TestCompany,
  untilReady,
} from '@atrium/testing';
import { request } from 'undici';
import { BarredAddress, fetchAvoiding } from '../src/servers/outside/barred-addresses.js';

let proxy: ProxyServer;
let site: LoopbackServer;
let paths: string[];
let model: ScriptedModel;

beforeEach(async () => {
  paths = [];
  proxy = await ProxyServer.start();
  model = await ScriptedModel.start();
  site = await serveOnLoopback(({ url = '' }, response) => {
    paths.push(url);
    response.end('here');
  });
});
afterEach(() => Promise.all([proxy.stop(), site.close(), model.stop()]));

const modelEnv = () => ({
  ...model.env,
  ATRIUM_MODEL_URL: proxy.alias('model.example', model.env.ATRIUM_MODEL_URL ?? ''),
});

/** Stands in for DNS, so that a direct call to a made-up name stays on this machine. */
const leadingTo =
  (address: string): LookupFunction =>
  (_name, { all }, done) =>
    done(null, all ? [{ address, family: 4 }] : address, 4);

describe('the dispatcher', () => {
  async function askedFor(url: string, env: NodeJS.ProcessEnv, ownUrls: string[] = []): Promise<string[]> {
    const connect = { lookup: leadingTo('127.0.0.1') };
    const dispatcher = proxyDispatcher({ settings: new ProxySettings(env), ownUrls, connect });
    expect(await (await request(url, { dispatcher })).body.text()).toBe('here');
    return proxy.asked.splice(0);
  }

  test('goes through the proxy, also one written in lower case and with no scheme', async () => {
    const url = proxy.alias('wiki.example', site.url);
    expect(await askedFor(url, proxy.env)).toEqual(['wiki.example']);
    const env = { http_proxy: proxy.env.HTTP_PROXY.replace('http://', ''), HTTP_PROXY: '' };
    expect(await askedFor(url, env)).toEqual(['wiki.example']);
  });

  test('asks for a tunnel to an https address', async () => {
    const dispatcher = proxyDispatcher({
      settings: new ProxySettings({ HTTPS_PROXY: proxy.env.HTTPS_PROXY }),
    });
    await expect(request('https://refused.example', { dispatcher })).rejects.toThrow('403');
    expect(proxy.asked).toEqual(['refused.example']);
  });

  test("goes direct to loopback, to Atrium's own apps and to what NO_PROXY names", async () => {
    const url = proxy.alias('hr.example', site.url);
    expect(await askedFor(site.url, proxy.env)).toEqual([]);
    expect(await askedFor(site.url.replace('127.0.0.1', 'localhost'), proxy.env)).toEqual([]);
    expect(await askedFor(url, proxy.env, [`${url}/mcp`])).toEqual([]);
    expect(await askedFor(url, { ...proxy.env, NO_PROXY: 'other.test, .example' })).toEqual([]);
  });

  test('reads ranges in NO_PROXY', () => {
    const settings = new ProxySettings({ ...proxy.env, NO_PROXY: 'wiki,10.0.0.0/8,fd00::/8' });
    const hosts = ['10.2.3.4', '[fd00::1]', '[::1]', '127.0.0.9', '11.0.0.1', 'localhost.example'];
    expect(hosts.filter((host) => !settings.isDirect(new URL(`http://${host}`)))).toEqual(hosts.slice(4));
  });

  test('a wrong address is named without its password', () => {
    expect(() => new ProxySettings({ HTTPS_PROXY: 'ftp://me:secret@proxy' })).toThrow(
      /^HTTPS_PROXY must be an http:\/\/, https:\/\/ or socks5:\/\/ address\.$/,
    );
  });
});

test('a barred address is not reached through the proxy either', async () => {
  const barred = new BlockList();
  barred.addAddress('127.0.0.2');
  const url = proxy.alias('wiki.example', site.url);
  const send = async (lookup: LookupFunction) =>
    (await fetchAvoiding(barred, new ProxySettings(proxy.env), lookup))(url);

  await expect(send(leadingTo('127.0.0.2'))).rejects.toThrow(BarredAddress);
  expect(proxy.asked).toEqual([]);
  const unknownHere: LookupFunction = (_name, _options, done) => done(new Error('ENOTFOUND'), '');
  expect(await (await send(unknownHere)).text()).toBe('here');
});

test.each([{}, { NODE_USE_ENV_PROXY: '1' }])(
  'with %j, only calls that leave the company go through the proxy',
  async (more) => {
    const company = await TestCompany.create({ apps: ['host', 'hr'], processes: true });
    const traces = (url: string) => ({
      OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: url,
      OTEL_BSP_SCHEDULE_DELAY: '50',
    });
    const env = { ...proxy.env, ...more };
    try {
      await Promise.all([
        company.startApp('host', { ...env, ...modelEnv(), ...traces(`${site.url}/near`) }),
        company.startApp('hr', {
          ...env,
          ...traces(proxy.alias('traces.example', `${site.url}/far`)),
        }),
      ]);
      await untilReady(company.url('host'));
      model.script({ calls: [{ name: 'hr_get_leave_balance', arguments: {} }] }, { text: 'A quiet week.' });
      const { url, token = '' } = await company.signIn('employee');
      const asked = await spawnCli(['ask', 'Muse on my week, in your own words'], {
        ...env,
        ATRIUM_URL: url,
        ATRIUM_TOKEN: token,
      }).finished;
      expect(asked.stdout).toContain('A quiet week.');
      await eventually(() => expect(new Set(paths)).toEqual(new Set(['/near', '/far'])));
      expect(new Set(proxy.asked)).toEqual(new Set(['model.example', 'traces.example']));
    } finally {
      await company.stop();
    }
  },
);

test('the command reaches a distant host through the proxy', async () => {
  const env = { ...proxy.env, ATRIUM_URL: proxy.alias('atrium.example', site.url), ATRIUM_TOKEN: 'a' };
  await spawnCli(['ask', 'Hello'], env).finished;
  expect(paths).toEqual(['/api/chat']);
});

test('the doctor goes through the proxy, and names it without its password', async () => {
  model.script({ status: 401 });
  const env = { ...proxy.env, ...modelEnv(), ATRIUM_PORT: new URL(site.url).port };
  const { stdout, stderr } = await spawnCli(['doctor'], env).finished;
  const { host, password } = new URL(proxy.env.HTTPS_PROXY);
  expect(stdout).toMatch(new RegExp(`ok +Proxy +https through http://${host};`));
  expect(stdout + stderr).not.toContain(password);
  expect(new Set(proxy.asked)).toEqual(new Set(['model.example']));
});
