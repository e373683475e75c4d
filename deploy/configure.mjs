// Writes a deployment's secrets and addresses. It needs only Node 20, and keeps each secret that exists.
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { HOST, prefixOf, readEnv, serversOf, writeEnv } from './configure/env.mjs';
import { writeSite } from './configure/kubernetes.mjs';

const ENV = new URL('../.env', import.meta.url);
const APPS = readdirSync(new URL('../prisma', import.meta.url)).filter((name) => !name.includes('.'));
const DEPARTMENTS = APPS.filter((app) => app !== HOST);
const USAGE = `Usage: node deploy/configure.mjs [options]

  --url <address>            where people reach Atrium; needed the first time
  --departments <a,b|none>   some of ${DEPARTMENTS.join(', ')}; at first all
  --kubernetes <host:port>   also write deploy/site, for a cluster that reaches PostgreSQL there`;

function refuse(reason) {
  console.error(`${reason}\n\n${USAGE}`);
  process.exit(2);
}

function readOptions() {
  const text = { type: 'string' };
  try {
    return parseArgs({
      options: { url: text, departments: text, kubernetes: text, help: { type: 'boolean' } },
    }).values;
  } catch (error) {
    return refuse(error.message);
  }
}

function publicUrl(text = '') {
  if (/^https?:\/\/[\w.:[\]-]+\/?$/.test(text) && URL.canParse(text)) return new URL(text).origin;
  return refuse('--url must be an address with no path, such as https://atrium.example.com.');
}

function chosenDepartments(text) {
  const names = text === 'none' ? [] : [...new Set(text.match(/[^\s,]+/g))];
  const unknown = names.find((name) => !DEPARTMENTS.includes(name));
  if (unknown) refuse(`There is no department "${unknown}".`);
  if (names.length > 0 && !names.includes('hr'))
    refuse('The other departments need hr, which holds the people.');
  return names;
}

/** It begins with a letter, or NATS would read it as a number. */
const password = () => `p${randomBytes(24).toString('hex')}`;

const signingKey = () =>
  generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64');

const options = readOptions();
if (options.help) {
  console.log(USAGE);
  process.exit(0);
}
if (options.kubernetes !== undefined && !/^[\w.-]+(:\d+)?$/.test(options.kubernetes))
  refuse("--kubernetes must be PostgreSQL's address, such as db.internal:5432.");

const env = readEnv(ENV);
const departments = chosenDepartments(options.departments ?? env.COMPOSE_PROFILES ?? DEPARTMENTS.join());
const changes = {
  ATRIUM_PUBLIC_URL: publicUrl(options.url ?? env.ATRIUM_PUBLIC_URL),
  COMPOSE_PROFILES: departments.join(),
  POSTGRES_PASSWORD: env.POSTGRES_PASSWORD || password(),
  NATS_PASSWORD: env.NATS_PASSWORD || password(),
};
// Compose reads the variables of every service, also of those that it does not start.
for (const prefix of APPS.map(prefixOf)) {
  changes[`${prefix}_DATABASE_PASSWORD`] = env[`${prefix}_DATABASE_PASSWORD`] || password();
  changes[`${prefix}_SIGNING_KEY`] = env[`${prefix}_SIGNING_KEY`] || signingKey();
}
const apps = [HOST, ...departments];
try {
  changes.ATRIUM_SERVERS = serversOf(apps, changes, (app) => app);
} catch (error) {
  refuse(error.message);
}

writeEnv(ENV, changes);
console.log(`Wrote .env for ${apps.join(', ')}. Keep a private copy: a backup does not hold these secrets.`);
if (options.kubernetes) {
  writeSite(apps, changes, options.kubernetes);
  console.log('Wrote deploy/site. Name your images in its kustomization.yaml.');
}
