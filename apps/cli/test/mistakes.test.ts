import { createPublicKey } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@atrium/processes';
import { readPublicKey, readSigningKey } from '@atrium/service/settings';
import { serveOnLoopback } from '@atrium/testing';
import { atrium, expectOneSentence, privateFolder } from './helpers.js';

const root = privateFolder();
afterAll(() => rmSync(root, { recursive: true, force: true }));

const envFor = async (name: string) => ({
  ATRIUM_DATA_DIR: join(root, name),
  ATRIUM_PORT: String(await freePort()),
});

test.each([
  ['ATRIUM_PORT', '70000'],
  ['ATRIUM_NOW', '2026-02-30T09:00:00Z'],
  ['ATRIUM_MODEL', 'gpt'],
  ['ATRIUM_ENCODER', '/no/such/folder'],
  ['ATRIUM_RATE_LIMIT', '-1'],
])('a bad %s is named before anything is made', async (name, value) => {
  const env = await envFor('unused');
  expectOneSentence(await atrium(['demo'], { ...env, [name]: value }), new RegExp(`^${name} must be`));
  expect(existsSync(env.ATRIUM_DATA_DIR)).toBe(false);
});

test('a port that something else has is named, to a start and to a question', async () => {
  const env = await envFor('port');
  const other = await serveOnLoopback(
    (_request, response) => response.end('<html>'),
    Number(env.ATRIUM_PORT),
  );
  const [started, asked] = await Promise.all([atrium(['demo'], env), atrium(['ask', 'hello'], env)]);
  await other.close();
  expectOneSentence(started, new RegExp(`^Port ${env.ATRIUM_PORT} is already in use`));
  expectOneSentence(asked, /check ATRIUM_URL/);
  expectOneSentence(await atrium(['ask', 'hello'], env), /does not answer/);
});

test('a data folder that is a file, or holds an unknown database, is left alone', async () => {
  writeFileSync(join(root, 'file'), '');
  expectOneSentence(await atrium(['demo'], await envFor('file')), /^ATRIUM_DATA_DIR must be/);
  mkdirSync(join(root, 'unknown', 'postgres'), { recursive: true });
  expectOneSentence(await atrium(['demo'], await envFor('unknown')), /has a database but no atrium.json/);
});

test.each([
  [['serve', 'web'], /choose one of .*host/],
  [['serve', 'host'], /^ATRIUM_DATABASE_URL must be set/],
  [['invite', 'nobody'], /not an email address/],
  [['invite', 'a@example.com', '--role', 'manager'], /cannot be granted/],
])('atrium %j says what is wrong', async (args, saying) => {
  expectOneSentence(await atrium(args, await envFor('unused')), saying);
});

test('atrium keys prints a pair that belongs together', async () => {
  const { signingKey, publicKey } = JSON.parse((await atrium(['keys'])).stdout);
  expect(createPublicKey(readSigningKey(signingKey)).equals(readPublicKey(publicKey))).toBe(true);
});
