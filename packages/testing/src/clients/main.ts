// Runs outside MCP clients against a server built with the kit, and against the gateway in front of it.
// `.ci/mcp-clients` installs them into the folder that it passes here.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { request } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startScratchPostgres } from '@atrium/local-postgres';
import { readSigningKey } from '@atrium/service/settings';
import { TokenIssuer } from '@atrium/service/tokens';
import { builtApp, TestCompany } from '../company.js';
import { serveOnLoopback } from '../loopback.js';

interface Target {
  name: string;
  url: string;
  token: string;
}

const [folder = '', ...wanted] = process.argv.slice(2);
const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const installed = (path: string): string => join(folder, 'node_modules/@modelcontextprotocol', path);
const TOOL = 'test_simple_text';

async function run(command: string, args: string[]): Promise<string> {
  const options = {
    cwd: folder,
    timeout: 600_000,
    maxBuffer: 2 ** 26,
    env: { ...process.env, NO_COLOR: '1' },
  };
  return (await promisify(execFile)(command, args, options)).stdout;
}

// The conformance suite sends no token, so it calls through this proxy, which changes nothing else.
let behind: Target;
const proxy = await serveOnLoopback((incoming, response) => {
  const headers = { ...incoming.headers, authorization: `Bearer ${behind.token}` };
  const outgoing = request(behind.url, { method: incoming.method, headers }, (answer) => {
    response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
    answer.pipe(response);
  });
  outgoing.on('error', () => response.destroy());
  response.on('close', () => outgoing.destroy());
  incoming.pipe(outgoing);
});

const CHECKS: Record<string, (target: Target) => Promise<void>> = {
  async conformance(target) {
    behind = target;
    for (const revision of ['2025-11-25', '2026-07-28']) {
      const undeclared = near(`../../clients/undeclared-${revision}.yml`);
      const suite = [
        'server',
        '--url',
        `${proxy.url}/mcp`,
        '--requirements',
        revision,
        '--expected-failures',
        undeclared,
      ];
      await run(process.execPath, [installed('conformance/dist/index.js'), ...suite]);
      console.log(`${revision}: passes, but for what the kit does not offer`);
    }
  },

  async inspector({ url, token }) {
    const cli = [installed('inspector/clients/launcher/build/index.js'), '--cli', url, '--transport', 'http'];
    const ask = (...args: string[]): Promise<string> =>
      run(process.execPath, [...cli, '--header', `Authorization: Bearer ${token}`, '--method', ...args]);
    assert.match(await ask('tools/list'), new RegExp(`"name": "${TOOL}"`));
    assert.match(await ask('tools/call', '--tool-name', TOOL), /"text": "A sample\."/);
  },

  async python({ name, url, token }) {
    const stdio = name === 'gateway' ? [process.execPath, builtApp('cli'), 'mcp'] : [];
    console.log(
      await run(join(folder, 'python/bin/python'), [
        near('../../clients/python_client.py'),
        url,
        token,
        ...stdio,
      ]),
    );
  },
};

const postgres = await startScratchPostgres();
const company = await TestCompany.create({
  apps: ['host', 'samples'],
  scripts: { samples: near('conformance-server.js') },
  processes: true,
  postgresUrl: postgres.url,
});
try {
  // The suite expects a server to accept the Origin under which it was called.
  await company.startAll({ ATRIUM_PUBLIC_URL: proxy.url, ATRIUM_HOST_URL: company.url('host') });
  const issuer = new TokenIssuer(proxy.url, readSigningKey(company.envOf('host').ATRIUM_SIGNING_KEY ?? ''));
  const targets: Target[] = [
    {
      name: 'kit',
      url: `${company.url('samples')}/mcp`,
      token: await issuer.mint(company.caller('admin'), 'samples', 3600),
    },
    {
      name: 'gateway',
      url: `${company.url('host')}/mcp`,
      token: (await company.signIn('admin')).token ?? '',
    },
  ];
  for (const name of wanted) {
    const check = CHECKS[name];
    assert(check, `Name some of ${Object.keys(CHECKS).join(', ')}`);
    for (const target of targets) {
      console.log(`== ${name}, against the ${target.name}`);
      await check(target).catch((error: Error & { stdout?: string }) => {
        console.error(error.stdout ?? '', error.message);
        process.exitCode = 1;
      });
    }
  }
} finally {
  await Promise.all([proxy.close(), company.stop()]);
  await postgres.stop();
}
