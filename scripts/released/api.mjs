import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Routes of the docs that the OpenAPI document does not describe. */
const PROBED = {
  host: [
    'GET /healthz',
    'GET /readyz',
    'GET /.well-known/jwks.json',
    'GET /.well-known/oauth-authorization-server',
    'GET /.well-known/oauth-protected-resource',
    'POST /mcp',
    'POST /mcp/hr',
    'GET /sse',
    'GET /sse/hr',
    'POST /slack/events',
  ],
  expenses: ['GET /healthz', 'GET /readyz', 'POST /mcp', 'POST /audit', 'PUT /files/1', 'GET /downloads/a/1'],
  metrics: ['GET /metrics'],
};

/** Every place in a JSON Schema, such as `rooms[].name`, with each of the schemas that it may follow. */
function* placesIn(schema, document, path = '', within = []) {
  if (schema?.$ref) {
    if (within.includes(schema.$ref)) return;
    const keys = schema.$ref.split('/').slice(1);
    const target = keys.reduce((holder, key) => holder?.[key], document);
    return yield* placesIn(target, document, path, [...within, schema.$ref]);
  }
  if (!schema) return;
  const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (!branches) yield [path, schema];
  for (const branch of branches ?? []) yield* placesIn(branch, document, path, within);
  yield* placesIn(schema.items, document, `${path}[]`, within);
  for (const [name, property] of Object.entries(schema.properties ?? {}))
    yield* placesIn(property, document, path ? `${path}.${name}` : name, within);
}

const typesAt = ([path, { type = 'any' }]) => [type].flat().map((each) => `${path}:${each}`);

function valuesAt([path, schema]) {
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  return values?.map((value) => `${path}=${JSON.stringify(value)}`) ?? typesAt([path, schema]);
}

const requiredAt = ([path, { required = [], properties }]) =>
  required
    .filter((name) => properties?.[name]?.default === undefined)
    .map((name) => (path ? `${path}.${name}` : name));

function describeCall(name, input, output, document) {
  const taken = [...placesIn(input, document ?? input)];
  const returned = [...placesIn(output, document ?? output)];
  const unique = (places, itemsAt) => [...new Set(places.filter(([path]) => path).flatMap(itemsAt))];
  return {
    [`${name} takes`]: unique(taken, valuesAt),
    [`${name} requires`]: [...new Set(taken.flatMap(requiredAt))],
    [`${name} returns`]: unique(returned, typesAt).filter((item) => !item.endsWith(':null')),
  };
}

const jsonOf = (message) => message?.content?.['application/json']?.schema;

function describeTool({ operationId, requestBody, responses }) {
  return describeCall(`tool ${operationId}`, jsonOf(requestBody), jsonOf(responses[200]).properties.data);
}

function describeRoute(method, path, { parameters = [], requestBody, responses }, document) {
  const named = parameters.filter((parameter) => parameter.in !== 'path');
  const input = {
    properties: Object.fromEntries(named.map(({ name, schema }) => [name, schema])),
    required: named.filter(({ required }) => required).map(({ name }) => name),
  };
  const success = Object.keys(responses).find((status) => status.startsWith('2'));
  const name = `route ${method.toUpperCase()} ${path.replaceAll(/\{[^}]*\}/g, '{}')}`;
  return describeCall(name, { allOf: [input, jsonOf(requestBody)] }, jsonOf(responses[success]), document);
}

async function isServed(url, route) {
  const [method, path] = route.split(' ');
  const response = await fetch(url + path, { method });
  await response.body?.cancel();
  // The web app answers any address that has no route.
  return response.status !== 404 && !response.headers.get('content-type')?.includes('html');
}

/** The routes and tools of the running apps. */
export async function apiOf(root) {
  const load = (path) => import(pathToFileURL(join(root, path)).href);
  const { TestCompany, untilReady } = await load('packages/testing/dist/index.js');
  const { freePort, LOOPBACK } = await load('packages/processes/dist/index.js');
  const apps = ['host', 'hr', 'facilities', 'expenses', 'intranet'];
  const company = await TestCompany.create({ apps, processes: ['host'] });
  try {
    const metricsPort = String(await freePort());
    const hostEnv = {
      ATRIUM_METRICS_PORT: metricsPort,
      ATRIUM_MCP_SSE: 'on',
      SLACK_BOT_TOKEN: 'xoxb-none',
      SLACK_SIGNING_SECRET: 'none',
      SLACK_API_URL: `http://${LOOPBACK}:${await freePort()}/`,
    };
    await Promise.all(apps.map((app) => company.startApp(app, app === 'host' ? hostEnv : {})));
    await Promise.all(apps.map((app) => untilReady(company.url(app))));

    const tools = [];
    for (const account of ['manager', 'hr', 'finance', 'facilities', 'admin']) {
      const person = await company.signIn(account);
      const { paths } = (await person.send('GET', '/api/openapi.json')).body;
      tools.push(...Object.entries(paths).filter(([path]) => /^\/api\/tools\/\w+$/.test(path)));
    }
    const document = await (await fetch(`${company.url('host')}/api/openapi.json`)).json();
    const surface = Object.assign(
      {},
      ...Object.entries(document.paths).flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, route]) => describeRoute(method, path, route, document)),
      ),
      ...tools.map(([, { post }]) => describeTool(post)),
    );
    for (const [server, routes] of Object.entries(PROBED)) {
      const url = server === 'metrics' ? `http://${LOOPBACK}:${metricsPort}` : company.url(server);
      const served = await Promise.all(routes.map((route) => isServed(url, route)));
      surface[`route of ${server}`] = routes.filter((_, index) => served[index]);
    }
    return surface;
  } finally {
    await company.stop();
  }
}
