import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { type ScratchPostgres, startScratchPostgres } from '@atrium/local-postgres';
import { spawnCli } from '@atrium/testing';
import pg from 'pg';

const SCRIPT = fileURLToPath(new URL('../../../deploy/create-databases.sh', import.meta.url));
let postgres: ScratchPostgres;
let server: URL;

beforeAll(async () => {
  postgres = await startScratchPostgres();
  server = new URL(postgres.url);
});
afterAll(() => postgres.stop());

const urlOf = (username: string, password: string, database: string) =>
  Object.assign(new URL(server), { username, password, pathname: `/${database}` }).href;

async function run(url: string, sql: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

test('the admin of a managed PostgreSQL, who is no superuser, makes databases that the apps can migrate', async () => {
  const id = randomBytes(4).toString('hex');
  const [admin, rooms, other] = [`admin${id}`, `rooms${id}`, `other${id}`];
  await run(server.href, `CREATE ROLE ${admin} LOGIN CREATEDB CREATEROLE PASSWORD 'admin'`);
  for (const password of ['first', 'second']) {
    const passwords = [rooms, other].map((app) => [`${app.toUpperCase()}_DATABASE_PASSWORD`, password]);
    const login = { PGHOST: server.hostname, PGPORT: server.port, PGUSER: admin, PGPASSWORD: 'admin' };
    execFileSync('bash', [SCRIPT], {
      env: { PATH: process.env.PATH, ...login, ...Object.fromEntries(passwords) },
    });
  }

  const url = urlOf(rooms, 'second', rooms);
  const { code, stderr } = await spawnCli(['migrate', 'facilities'], { ATRIUM_DATABASE_URL: url }).finished;
  expect([code, stderr]).toEqual([0, '']);
  expect(await run(url, `SELECT FROM pg_extension WHERE extname = 'btree_gist'`)).toHaveLength(1);
  await expect(run(urlOf(other, 'second', rooms), 'SELECT')).rejects.toThrow('permission denied');
});
