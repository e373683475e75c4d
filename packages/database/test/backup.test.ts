import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { ensureDatabase } from '@atrium/local-postgres';
import { ArchiveReader, backUp, restore } from '../src/backup/index.js';
import { connect } from '../src/connect.ts';
import { migrate, type MigrationSet } from '../src/index.js';

const FIRST = `
  CREATE TYPE mood AS ENUM ('fine');
  CREATE TABLE people (id serial PRIMARY KEY, name text, boss int REFERENCES people, mood mood, photo bytea, at timestamptz);
  CREATE TABLE entries (id bigint GENERATED ALWAYS AS IDENTITY, person int REFERENCES people, amount numeric, tags jsonb);
  CREATE FUNCTION shout() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.amount := NEW.amount * 2; RETURN NEW; END $$;
  CREATE TRIGGER shout BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION shout();
  INSERT INTO people (name) VALUES ('from the migration');`;
const ROWS = String.raw`
  INSERT INTO people (name, mood, photo, at) VALUES (E'王\t\n\\.\n"Żółć"', 'fine', '\x00ff0a', '2026-03-29 01:30:00.123456Z');
  UPDATE people SET boss = 2 WHERE id = 1;
  INSERT INTO entries (person, amount, tags) SELECT 2, n / 7.0, jsonb_build_array(md5(n::text)) FROM generate_series(1, 5000) n;`;

const root = mkdtempSync(join(tmpdir(), 'atrium-backup-'));
let source: string;
let archive: Buffer;

function release(name: string, migrations: Record<string, string>): MigrationSet[] {
  for (const [migration, script] of Object.entries(migrations)) {
    mkdirSync(join(root, name, migration), { recursive: true });
    writeFileSync(join(root, name, migration, 'migration.sql'), script);
  }
  return [{ schema: 'public', folder: pathToFileURL(`${join(root, name)}/`) }];
}
const current = release('current', { '1_first': FIRST });
const later = release('later', { '1_first': FIRST, '2_second': 'ALTER TABLE people RENAME name TO title' });
const another = release('another', { '1_rooms': 'CREATE TABLE rooms (name text)' });

function newDatabase(): Promise<string> {
  const secret = randomBytes(8).toString('hex');
  return ensureDatabase(process.env.TEST_POSTGRES_URL, `backup_${secret}`, secret);
}

async function sql(url: string, text: string): Promise<unknown[]> {
  const client = await connect(url);
  return client
    .query(text)
    .then(({ rows }) => rows as unknown[])
    .finally(() => client.end());
}

const everything = (url: string) =>
  sql(url, 'SELECT p::text FROM people p UNION ALL SELECT e::text FROM entries e ORDER BY 1');

async function save(url: string, sets?: MigrationSet[]): Promise<Buffer> {
  const output = new PassThrough();
  const bytes = buffer(output);
  await backUp([{ app: 'hr', url, sets }], {}, output);
  return bytes;
}

async function load(bytes: Buffer, url: string, sets = current, mayReplace = false): Promise<void> {
  const reader = new ArchiveReader(Readable.from([bytes]));
  await restore(reader, await reader.manifest(), [{ app: 'hr', url, sets }], mayReplace);
}

beforeAll(async () => {
  source = await newDatabase();
  await migrate(source, current);
  await sql(source, ROWS);
  archive = await save(source);
});
afterAll(() => rmSync(root, { recursive: true }));

test('every value comes back, and sequences, triggers and foreign keys work afterwards', async () => {
  const url = await newDatabase();
  await load(archive, url);
  expect(await everything(url)).toEqual(await everything(source));
  expect(await migrate(url, current)).toEqual([]);
  expect(await sql(url, 'INSERT INTO entries (amount) VALUES (1) RETURNING id, amount')).toEqual([
    { id: '5001', amount: '2' },
  ]);
  await expect(sql(url, 'INSERT INTO entries (person) VALUES (99)')).rejects.toThrow('foreign key');
});

test('an older backup is migrated, a newer one is refused, and an upgrade can be taken back', async () => {
  const url = await newDatabase();
  writeFileSync(
    join(root, 'later', 'after-restore.sql'),
    `UPDATE people SET at = current_setting('atrium.backup_at')::timestamptz WHERE title = 'from the migration'`,
  );
  await load(archive, url, later);
  expect(await sql(url, 'SELECT title, at FROM people WHERE id = 1')).toEqual([
    { title: 'from the migration', at: expect.any(Date) },
  ]);
  await expect(load(await save(url), await newDatabase())).rejects.toThrow('newer Atrium');

  await load(archive, url, current, true);
  expect(await everything(url)).toEqual(await everything(source));
});

test('data is replaced only when asked, and never by a damaged file', async () => {
  const url = await newDatabase();
  await migrate(url, current);
  await sql(url, `INSERT INTO people (name) VALUES ('precious')`);
  const before = await everything(url);
  await expect(load(archive, url)).rejects.toThrow('add --replace');

  const flipped = (at: number) => Buffer.from(archive.map((byte, index) => (index === at ? byte ^ 1 : byte)));
  const half = archive.length >> 1;
  const broken = [archive.subarray(0, half), archive.subarray(0, -1), Buffer.from('a,b\n'), Buffer.alloc(0)];
  for (const bytes of [...broken, ...[40, half, archive.length - 6].map(flipped)])
    await expect(load(bytes, url, current, true)).rejects.toThrow('damaged');
  expect(await everything(url)).toEqual(before);
});

test("a database that is another app's, not Atrium's or in use is left alone", async () => {
  const [rooms, foreign] = [await newDatabase(), await newDatabase()];
  await migrate(rooms, another);
  await sql(foreign, 'CREATE TABLE invoices (n int)');
  await expect(load(archive, rooms, current, true)).rejects.toThrow("not hr's");
  await expect(load(archive, foreign, current, true)).rejects.toThrow('the table invoices');
  await expect(save(rooms, current)).rejects.toThrow("not hr's");

  const app = await connect(source);
  await expect(load(archive, source, current, true)).rejects.toThrow('stop every replica');
  await app.end();
});
