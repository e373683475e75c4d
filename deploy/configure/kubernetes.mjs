import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { HOST, prefixOf, readEnv, serversOf } from './env.mjs';

const SITE = new URL('../site/', import.meta.url);

const serviceOf = (app) => `atrium-${app}`;

function write(name, lines) {
  writeFileSync(new URL(name, SITE), `${lines.join('\n')}\n`, { mode: 0o600 });
}

/** Kustomize would take quotes for a part of the value. */
function writeSecret(name, values) {
  write(
    `generated/${name}.env`,
    Object.entries(values).map(([variable, value]) => `${variable}=${value}`),
  );
}

const ownSettings = (name) => readEnv(new URL(`../${name}.env`, import.meta.url));

/** Rewrites `generated/`, and leaves the operator's own `kustomization.yaml` as it is. */
export function writeSite(apps, env, postgres) {
  mkdirSync(new URL('generated/', SITE), { recursive: true, mode: 0o700 });
  writeSecret('nats', { NATS_PASSWORD: env.NATS_PASSWORD });
  for (const app of apps) {
    const password = env[`${prefixOf(app)}_DATABASE_PASSWORD`];
    writeSecret(app, {
      ...ownSettings('all'),
      ...ownSettings(app),
      ATRIUM_PUBLIC_URL: env.ATRIUM_PUBLIC_URL,
      ATRIUM_HOST_URL: `http://${serviceOf(HOST)}:3000`,
      ATRIUM_SERVERS: serversOf(apps, env, serviceOf),
      ATRIUM_NATS_URL: `nats://atrium:${env.NATS_PASSWORD}@${serviceOf('nats')}:4222`,
      ATRIUM_DATABASE_URL: `postgresql://${app}:${password}@${postgres}/${app}`,
      ATRIUM_SIGNING_KEY: env[`${prefixOf(app)}_SIGNING_KEY`],
    });
  }

  const parts = ['nats', ...apps];
  write('generated/kustomization.yaml', [
    'resources:',
    ...parts.map((part) => `  - ../../kubernetes/${part}`),
    'secretGenerator:',
    ...parts.map((part) => `  - { name: ${serviceOf(part)}, envs: [${part}.env] }`),
  ]);
  if (existsSync(new URL('kustomization.yaml', SITE))) return;
  write('kustomization.yaml', [
    'namespace: atrium',
    'resources: [generated]',
    'images:',
    ...apps
      .map(serviceOf)
      .map((name) => `  - { name: ${name}, newName: registry.example.com/${name}, newTag: '1' }`),
  ]);
}
