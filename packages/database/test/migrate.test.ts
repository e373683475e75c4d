import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureDatabase } from '@atrium/local-postgres';
import { Database, migrate } from '../src/index.js';

let folder: string;
let url: string;
let database: Database;

function write(name: string, script: string) {
  mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, name, 'migration.sql'), script);
}
const run = () => migrate(url, [{ schema: 'public', folder: pathToFileURL(`${folder}/`) }]);
const numbers = () => database.client.$queryRaw`SELECT n FROM numbers ORDER BY n`;

beforeEach(async () => {
  const secret = randomBytes(8).toString('hex');
  url = await ensureDatabase(process.env.TEST_POSTGRES_URL, `migrate_${secret}`, secret);
  database = new Database(url);
  folder = mkdtempSync(join(tmpdir(), 'atrium-migrations-'));
  write('1_first', 'CREATE TABLE numbers (n int); INSERT INTO numbers VALUES (1);');
});
afterEach(async () => {
  await database.close();
  rmSync(folder, { recursive: true });
});

test('replicas that start at once apply each migration once', async () => {
  write('2_second', 'INSERT INTO numbers VALUES (2);');
  await Promise.all([run(), run(), run()]);
  expect(await numbers()).toEqual([{ n: 1 }, { n: 2 }]);
});

test('a migration that fails leaves nothing of itself, and can be run again', async () => {
  write('2_second', 'INSERT INTO numbers VALUES (2); SELECT 1/0;');
  await expect(run()).rejects.toThrow('division by zero');
  expect(await numbers()).toEqual([{ n: 1 }]);
  write('2_second', 'INSERT INTO numbers VALUES (2);');
  await run();
  expect(await numbers()).toEqual([{ n: 1 }, { n: 2 }]);
});

test('an edited migration, or a database from a newer release, is refused', async () => {
  await run();
  write('1_first', 'CREATE TABLE numbers (n bigint);');
  await expect(run()).rejects.toThrow('edited after it was applied');
  rmSync(join(folder, '1_first'), { recursive: true });
  await expect(run()).rejects.toThrow('newer Atrium');
});
