import * as fc from 'fast-check';
import { readConfigFile } from './config-file.js';
import { prefixedName, SERVER_NAME, serverNameFor } from './server-spec.js';

const read = (mcpServers: object, env = {}) =>
  readConfigFile(`\uFEFF${JSON.stringify({ mcpServers })}`, '/etc/atrium/mcp.json', ['hr'], env);

test('the usual shape is for everyone, with every tool on and no hint trusted', () => {
  const { specs, ignoredKeys } = read({
    wiki: { command: 'wiki', env: { PORT: 80 }, role: 'hr' },
    off: { command: 'x', disabled: true },
  });
  expect(specs).toMatchObject([
    {
      name: 'wiki',
      target: { env: { PORT: '80' } },
      policy: { roles: undefined, toolsOn: true, trustReadOnly: false },
    },
  ]);
  expect(ignoredKeys).toEqual(['wiki.role']);
});

test.each([
  [{}, 'either "command" or "url"'],
  [{ url: 'wiki' }, 'url:'],
  [{ command: 'wiki', args: 'one' }, 'args:'],
  [{ command: 'wiki', env: { KEY: '${UNSET}' } }, 'UNSET is not set'],
  [{ command: 'wiki', env: { KEY: '${ATRIUM_SIGNING_KEY}' } }, 'never passed on'],
])('a wrong entry, %j, is left out with its reason', (entry, reason) => {
  const { specs, rejected } = read({ bad: entry, good: { command: 'wiki' } }, { ATRIUM_SIGNING_KEY: 'key' });
  expect(specs.map(({ name }) => name)).toEqual(['good']);
  expect(rejected).toEqual([{ name: 'bad', problem: expect.stringContaining(reason) }]);
});

test('different servers and tools never share a name', async () => {
  const name = fc
    .array(fc.constantFrom('hr', 'a', '_', '__', '-', '.', ' ', '天', 'x'.repeat(30)), {
      minLength: 1,
      maxLength: 4,
    })
    .map((parts) => parts.join(''));
  const pairs = fc.uniqueArray(fc.tuple(name, name), {
    selector: (pair) => JSON.stringify(pair),
    minLength: 30,
    maxLength: 60,
  });
  await fc.assert(
    fc.property(pairs, (all) => {
      const servers = all.map(([server]) => serverNameFor(server, ['hr']));
      expect(servers.filter((server) => server === 'hr' || !SERVER_NAME.test(server))).toEqual([]);
      expect(new Set(all.map(([, tool], index) => prefixedName(servers[index], tool))).size).toBe(all.length);
    }),
    { seed: 7 },
  );
});
