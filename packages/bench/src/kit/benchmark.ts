import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';
import { startScratchPostgres } from '@atrium/local-postgres';
import { Child, freePort, LOOPBACK } from '@atrium/processes';
import { TestCompany } from '@atrium/testing';
import { LATEST_PROTOCOL_VERSION } from '@modelcontextprotocol/sdk/types.js';
import autocannon from 'autocannon';
import type { Benchmark } from '../compare.js';
import { TOOL_NAMES } from './tools.js';

const CONNECTIONS = 16;
const TOKEN_SECONDS = 86_400;
const SAID = { text: 'hello' };

const script = (name: string): string => fileURLToPath(new URL(`${name}.js`, import.meta.url));

/** Errors are quick, so a round counts only if every answer is the tool's result. */
async function callsPerSecond(url: string, seconds: number, token?: string): Promise<number> {
  const params = { name: TOOL_NAMES.at(-1), arguments: SAID };
  const expected = `"structuredContent":${JSON.stringify(SAID)}`;
  const result = await autocannon({
    url,
    method: 'POST',
    connections: CONNECTIONS,
    duration: seconds,
    headers: {
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'mcp-protocol-version': LATEST_PROTOCOL_VERSION,
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
    verifyBody: (body) => String(body).includes(expected),
  });
  const wrong = result.errors + result.non2xx + result.mismatches;
  if (wrong > 0) throw new Error(`${url} failed ${wrong} calls or gave a wrong answer to them`);
  return result['2xx'] / result.duration;
}

export const kit: Benchmark = {
  description: `tools/call on one of ${TOOL_NAMES.length} trivial tools, over ${CONNECTIONS} connections`,
  unit: 'calls a second',
  async start(cleanUp) {
    const postgres = cleanUp.adopt(await startScratchPostgres(), (server) => server.stop());
    const company = await TestCompany.create({
      apps: ['bench'],
      scripts: { bench: script('kit-server') },
      postgresUrl: postgres.url,
    });
    cleanUp.defer(() => company.stop());
    await company.startAll();
    const token = await company.issuer.mint(company.caller('employee'), 'bench', TOKEN_SECONDS);

    const port = await freePort();
    const sdk = new Child({
      name: 'sdk',
      script: script('sdk-server'),
      env: { PORT: String(port) },
      logFile: devNull,
    });
    cleanUp.defer(() => sdk.stop());
    await sdk.ready;

    return [
      {
        key: 'kit',
        label: 'the kit, token verified',
        measure: (seconds) => callsPerSecond(`${company.url('bench')}/mcp`, seconds, token),
      },
      {
        key: 'sdk',
        label: 'SDK, a server per request, no auth',
        measure: (seconds) => callsPerSecond(`http://${LOOPBACK}:${port}/mcp`, seconds),
      },
    ];
  },
};
