import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requireFreeName, scaffold } from './scaffold.js';

const root = mkdtempSync(join(tmpdir(), 'atrium-new-'));
mkdirSync(join(root, 'packages/money'), { recursive: true });
afterAll(() => rmSync(root, { recursive: true }));

test('fills in every mark of the template, and never writes over what it wrote', () => {
  requireFreeName(root, 'it-desk');
  scaffold(root, 'it-desk');
  const text = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join('');
  expect(text).not.toMatch(/__[a-z]+__/);
  for (const part of ['@atrium/it-desk', 'it_desk_send_request', 'my it desk requests', 'CREATE TABLE'])
    expect(text).toContain(part);
  expect(() => requireFreeName(root, 'it-desk')).toThrow('already exists');
});

test.each([
  ['Help Desk', 'lower-case'],
  ['../desk', 'lower-case'],
  ['postgres', 'reserved'],
  ['money', 'already exists'],
])('refuses the name %s', (name, cause) => {
  expect(() => requireFreeName(root, name)).toThrow(cause);
});
