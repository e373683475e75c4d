import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AppSettings } from '../../packages/service/dist/settings/index.js';
import { ROOT } from '../launcher/workspace.mjs';

const TOOLS = ['docker-compose', 'kustomize'];
export const APPS = readdirSync(join(ROOT, 'prisma'));

/** Debian's builds of these are too old. */
function pathWithTools(folder) {
  const { PATH } = process.env;
  if (TOOLS.every((tool) => PATH.split(delimiter).some((each) => existsSync(join(each, tool))))) return PATH;
  const { status } = spawnSync('micromamba', ['create', '-qy', '-p', folder, '-c', 'conda-forge', ...TOOLS], {
    stdio: 'inherit',
  });
  assert.equal(status, 0, `This check needs ${TOOLS.join(' and ')}, or micromamba to fetch them`);
  return join(folder, 'bin') + delimiter + PATH;
}

/** A copy of the deployment's files, as a fresh clone has them, and the operator's commands in it. */
export function operatorsCopy(scratch) {
  const cwd = join(scratch, 'clone');
  const filter = (path) => !/\.env$|deploy\/site$/.test(path);
  for (const path of ['docker-compose.yml', 'Dockerfile', 'deploy', 'prisma'])
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true, filter });
  const env = { PATH: pathWithTools(join(scratch, 'tools')), HOME: scratch };
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  return {
    cwd,
    configure: (...args) => run(process.execPath, 'deploy/configure.mjs', ...args),
    compose: () => JSON.parse(run('docker-compose', 'config', '--format=json')).services,
    kustomize: (folder) => run('kustomize', 'build', folder).split(/^---\n/m),
  };
}

export function checkCompose({ cwd, configure, compose }) {
  assert.throws(compose, /required variable/);
  assert.throws(() => configure(), /--url must be/);
  writeFileSync(join(cwd, 'deploy/host.env'), 'ATRIUM_RATE_LIMIT=0\n');
  configure('--url', 'https://atrium.example');
  const services = compose();
  assert.equal(statSync(join(cwd, '.env')).mode & 0o777, 0o600);
  assert.deepEqual(new Set(Object.keys(services)), new Set([...APPS, 'databases', 'nats', 'postgres']));
  assert.equal(services.host.environment.ATRIUM_RATE_LIMIT, '0');

  const secrets = [
    ...readFileSync(join(cwd, '.env'), 'utf8').matchAll(
      /^(\w+?)_(?:DATABASE_)?(?:PASSWORD|SIGNING_KEY)='(.+)'/gm,
    ),
  ];
  assert.equal(new Set(secrets.map(([, , value]) => value)).size, APPS.length * 2 + 2);
  for (const [name, service] of Object.entries(services)) {
    assert(
      service.build ? !service.user : /^(?!root|0)./.test(service.user ?? ''),
      `${name} may run as root`,
    );
    assert.deepEqual(
      service.ports?.map((port) => `${port.host_ip}:${port.target}`),
      name === 'host' ? ['127.0.0.1:3000'] : undefined,
    );
    if (!service.build) continue;
    const known = secrets.filter(([, , value]) => JSON.stringify(service).includes(value));
    assert.deepEqual(
      new Set(known.map(([, owner]) => owner.toLowerCase().replaceAll('_', '-'))),
      new Set(['nats', name]),
    );
  }
  configure();
  assert.deepEqual(compose(), services, 'A second run changed something');
  return services;
}

export function checkKubernetes({ cwd, configure, kustomize }) {
  const count = (documents, kind) => documents.filter((each) => each.includes(`\nkind: ${kind}\n`)).length;
  assert.equal(count(kustomize('deploy/kubernetes'), 'Deployment'), APPS.length + 1);
  configure('--kubernetes', 'db.example.com:5432');
  const documents = kustomize('deploy/site');
  const find = (kind, name) =>
    documents.find((each) =>
      new RegExp(`^kind: ${kind}\\nmetadata:\\n(  .*\\n)*  name: ${name}\\n`, 'm').test(each),
    ) ?? assert.fail(`There is no ${kind} ${name}`);

  for (const app of APPS) {
    const deployment = find('Deployment', `atrium-${app}`);
    assert(deployment.includes(`image: registry.example.com/atrium-${app}:1`));
    const [, secret] = /secretRef:\s+name: (\S+)/.exec(deployment);
    assert(secret.startsWith(`atrium-${app}-`) && find('Secret', secret));

    const lines = readFileSync(join(cwd, `deploy/site/generated/${app}.env`), 'utf8')
      .trim()
      .split('\n');
    const settings = new AppSettings(app, Object.fromEntries(lines.map((line) => line.split(/=(.*)/))));
    assert.equal(settings.eventPeers.length, APPS.length - 1);
    const urls = [settings.hostUrl, ...settings.peers.flatMap(({ url }) => url ?? [])];
    for (const address of [...urls.map((url) => new URL(url).host), ...settings.broker.servers]) {
      const [name, port] = address.split(':');
      assert.match(find('Service', name), new RegExp(`port: ${port}\\n[^]*selector:\\s+\\S+ ${name}\\n`));
    }
  }
}
