import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  eventually,
  type LoopbackServer,
  ScriptedModel,
  serveOnLoopback,
  TestCompany,
} from '@atrium/testing';
import pg from 'pg';

const INSTALL_MS = 900_000;
const folder = mkdtempSync(join(tmpdir(), 'atrium-examples-'));
const adminUrl = process.env.TEST_POSTGRES_URL ?? '';
let company: TestCompany;
let model: ScriptedModel;
let openMeteo: LoopbackServer;
let readerUrl: string;

const entryOf = (name: string) => ({
  ...JSON.parse(readFileSync(join(folder, name, 'mcp.json'), 'utf8')).mcpServers[name],
  cwd: name,
});

async function sql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** Knows one town, where the temperature is the hour in UTC, so that a slip of zones shows. */
function answerAsOpenMeteo({ pathname, searchParams: query }: URL): [number, object] {
  if (pathname === '/v1/search') {
    const results = [{ name: 'Kraków', country: 'Poland', latitude: 50.06, longitude: 19.94 }];
    return [200, query.get('name') === 'Kraków' ? { results } : {}];
  }
  const hour = query.get('start_hour') ?? '';
  if (query.get('latitude') !== '50.06' || !hour.startsWith('2026-03'))
    return [400, { error: true, reason: 'Out of allowed range' }];
  const temperature = Number(hour.slice(11, 13)) - (query.get('timezone') === 'auto' ? 1 : 0) + 0.5;
  return [
    200,
    {
      hourly: {
        time: [hour],
        temperature_2m: [temperature],
        precipitation_probability: [20],
        wind_speed_10m: [9],
      },
    },
  ];
}

beforeAll(async () => {
  for (const name of ['weather', 'reporting'])
    cpSync(new URL(name, import.meta.url), join(folder, name), {
      recursive: true,
      filter: (path) => !path.endsWith('.venv'),
    });
  const inWeather = { cwd: join(folder, 'weather') };
  execFileSync('python3', ['-m', 'venv', '.venv'], inWeather);
  execFileSync('.venv/bin/pip', ['install', '--quiet', '-r', 'requirements.txt'], inWeather);

  await sql(
    adminUrl,
    `CREATE SCHEMA reporting;
     CREATE TABLE reporting.sales AS SELECT n AS id, n * 10 AS amount FROM generate_series(1, 500) n;
     CREATE TABLE public.salaries AS SELECT 1 AS amount;
     ${readFileSync(join(folder, 'reporting/reader.sql'), 'utf8')}
     ALTER ROLE atrium_reader PASSWORD 'for-this-test'`,
  );
  readerUrl = Object.assign(new URL(adminUrl), { username: 'atrium_reader', password: 'for-this-test' }).href;
  openMeteo = await serveOnLoopback((request, response) => {
    const [status, body] = answerAsOpenMeteo(new URL(request.url ?? '', openMeteo.url));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });

  // A mounted program gets none of this environment, which may be what tells npm where its registry is.
  const reporting = entryOf('reporting');
  execFileSync('npm', ['install', '--prefix', '.', '--ignore-scripts', reporting.args[1]], {
    cwd: join(folder, 'reporting'),
  });
  const env = { GEOCODING_URL: `${openMeteo.url}/v1/search`, FORECAST_URL: `${openMeteo.url}/v1/forecast` };
  writeFileSync(
    join(folder, 'mcp.json'),
    JSON.stringify({ mcpServers: { weather: { ...entryOf('weather'), env }, reporting } }),
  );

  model = await ScriptedModel.start();
  company = await TestCompany.start(
    { apps: ['host', 'hr'], processes: true },
    { ...model.env, ATRIUM_MCP_CONFIG: join(folder, 'mcp.json'), REPORTING_URL: readerUrl },
  );
  const admin = await company.signIn('admin');
  await eventually(async () =>
    expect((await admin.call('system_list_servers')).body.data.servers).toMatchObject([
      { name: 'hr' },
      { state: 'up' },
      { state: 'up' },
    ]),
  );
}, INSTALL_MS);

afterAll(async () => {
  await Promise.all([company?.stop(), model?.stop(), openMeteo?.close()]);
  rmSync(folder, { recursive: true, force: true });
});

test('a question about tomorrow’s weather runs the date tool, and then the weather tool', async () => {
  const lastResult = ({ messages }) => String(messages.at(-1).content);
  model.script(
    { calls: [{ name: 'time_resolve', arguments: { text: 'tomorrow at 18:00' } }] },
    (request) => ({
      calls: [
        {
          name: 'weather__get_forecast',
          arguments: { city: 'Kraków', time: /"start":"(.*?)"/.exec(lastResult(request))?.[1] },
        },
      ],
    }),
    (request) => ({ text: `Expect ${/[\d.]+ °C/.exec(lastResult(request))?.[0]}.` }),
  );
  const employee = await company.signIn('employee');
  const { steps, reply } = await employee.chat('what will the temperature be in Kraków tomorrow at 18:00?');
  expect(steps).toMatchObject([
    { tool: 'time_resolve', status: 'ok' },
    {
      tool: 'weather__get_forecast',
      status: 'ok',
      arguments: { time: expect.stringMatching(/^2026-03-11T18:00.*\+01:00$/) },
    },
  ]);
  expect(reply).toBe('Expect 17.5 °C.');
});

test('the weather tool takes local times, and says why it has no answer', async () => {
  const employee = await company.signIn('employee');
  const forecast = async (city: string, time: string) =>
    (await employee.call('weather__get_forecast', { city, time })).body;
  expect((await forecast('Kraków', '2026-03-11T18:00')).text).toContain('17.5 °C');
  expect((await forecast('Atlantis', '2026-03-11T18:00')).detail).toContain('No place is called Atlantis');
  expect((await forecast('Kraków', '2031-03-11T18:00')).detail).toContain('Out of allowed range');
});

test('finance, and nobody else, reads the reporting schema, and nothing else', async () => {
  const [finance, employee] = await Promise.all([company.signIn('finance'), company.signIn('employee')]);
  const query = (text: string, person = finance) => person.call('reporting__execute_sql', { sql: text });
  const { tools } = (await finance.send('GET', '/api/tools')).body;
  expect(tools.find(({ name }) => name === 'reporting__execute_sql').writes).toBe(false);
  expect((await query('SELECT sum(amount) FROM sales')).body.text).toContain('1252500');
  expect((await query('SELECT id FROM sales ORDER BY id')).body.text.match(/"id"/g)).toHaveLength(200);
  expect((await query('SELECT 1', employee)).status).toBe(404);
  expect((await query('SELECT * FROM public.salaries')).body.detail).toContain('permission denied');
  expect((await query('DELETE FROM sales')).status).toBe(422);
  await expect(sql(readerUrl, 'BEGIN READ WRITE; DELETE FROM sales')).rejects.toThrow('permission denied');
  expect((await sql(adminUrl, 'SELECT id FROM reporting.sales')).rowCount).toBe(500);
});
