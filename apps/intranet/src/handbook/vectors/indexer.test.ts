import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually, type HostClient, newEncoderFolder, writeTinyBert } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { dataOf, imported } from '../../../test/support.js';

// The encoder's vectors mean nothing here. `npm run eval:handbook` measures what a real one finds.
const folder = mkdtempSync(join(tmpdir(), 'atrium-vectors-'));
const kept = newEncoderFolder(join(folder, 'kept'));
const company = testCompany({ apps: ['host', 'hr', 'intranet'] });
let employee: HostClient, manager: HostClient, hr: HostClient;

beforeAll(async () => {
  employee = await company.signIn('employee');
  manager = await company.signIn('manager');
  hr = await company.signIn('hr');
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function restart(app: string, env = {}) {
  await company.kill(app);
  await company.startApp(app, env);
}
async function useEncoder(seed: number) {
  const ATRIUM_ENCODER = writeTinyBert(join(folder, `tiny-${seed}`), seed);
  await restart('host', { ATRIUM_ENCODER, ATRIUM_ENCODER_DIR: kept });
  await untilReady();
}
const untilReady = () =>
  eventually(async () => {
    await company.settle();
    expect((await employee.send('GET', '/api/status')).body.encoder).toBe('ready');
  });
const count = async (rows: string) =>
  (await company.sql<{ count: number }>('intranet', `SELECT count(*)::int FROM ${rows}`))[0].count;
const search = async (person: HostClient, query: string): Promise<{ title: string; document: string }[]> =>
  (await dataOf(person, 'intranet_search_handbook', { query })).passages;

test('search follows the encoder as it arrives, lags, changes and goes', async () => {
  // Passages that were stored with no encoder all have their vectors once it is ready.
  await imported(hr, 'handbook', '# Zz\n\n## Room\n\nRoom booked.', { filename: 'zz.md', role: 'manager' });
  expect(await count('passage_vectors')).toBe(0);
  await useEncoder(0);
  expect(await count('passage_vectors')).toBe(await count('passages'));

  // Vectors find what words do not, but only for those who may read it.
  // To this encoder all the words that it lacks are alike.
  await company.sql('intranet', "DELETE FROM documents WHERE title <> 'Zz'");
  await imported(hr, 'handbook', '# Bees\n\nHives hum.', { filename: 'bees.md', role: 'manager' });
  await untilReady();
  expect(await search(manager, 'Wasps: nests buzz.')).toContainEqual(
    expect.objectContaining({ title: 'Bees' }),
  );
  expect(await search(employee, 'Wasps: nests buzz.')).toEqual([]);

  // A passage that awaits its vectors is found by its words.
  await company.sql(
    'intranet',
    `CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
     CREATE TRIGGER held BEFORE INSERT ON passage_vectors FOR EACH ROW EXECUTE FUNCTION skip()`,
  );
  await imported(hr, 'handbook', '# Bees\n\nHoney flows.', { filename: 'bees.md' });
  expect((await employee.send('GET', '/api/status')).body.encoder).toBe('loading');
  expect(await search(manager, 'honey')).toContainEqual(expect.objectContaining({ text: 'Honey flows.' }));
  await company.sql('intranet', 'DROP FUNCTION skip CASCADE');
  await untilReady();
  expect(await search(manager, 'Wasps: nests buzz.')).toContainEqual(
    expect.objectContaining({ text: 'Honey flows.' }),
  );

  // Another encoder indexes anew, and the former's vectors and a replaced text's words go later.
  await useEncoder(1);
  expect([await count('encoders'), await count('passage_vectors')]).toEqual([
    2,
    2 * (await count('passages')),
  ]);
  expect(await count("word_vectors WHERE word = 'hives'")).toBe(1);

  await company.sql('intranet', "UPDATE encoders SET used_at = now() - interval '2 days'");
  await restart('intranet');
  await eventually(async () => expect(await count('encoders')).toBe(1));
  expect(await count('passage_vectors')).toBe(await count('passages'));
  expect(await company.sql('intranet', 'SELECT word FROM word_vectors ORDER BY word')).toEqual(
    ['bees', 'booked', 'flows', 'honey', 'room'].map((word) => ({ word })),
  );

  // With the encoder out of reach, words still find a passage, and the card does not pose as an answer.
  await restart('host');
  expect(await search(manager, 'honey')).toMatchObject([{ title: 'Bees' }]);
  expect(
    (await manager.call('intranet_search_handbook', { query: 'Wasps: nests buzz.' })).body,
  ).toMatchObject({
    data: { passages: [] },
    text: 'The handbook has nothing on that. You can ask the help desk instead.',
    card: { title: 'Not in the handbook', followUps: [{ tool: 'intranet_open_request' }] },
  });
});

test('only an app may ask how far the index is', async () => {
  expect((await fetch(`${company.url('intranet')}/internal/encoder/any`)).status).toBe(401);
});
