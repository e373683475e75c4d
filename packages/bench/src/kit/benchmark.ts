import { callsPerSecond, mcpCall } from '../calls.js';
import { type Benchmark, compare, type Contender } from '../compare.js';
import { tokenFor } from '../rig.js';
import { ECHO, TOOL_NAMES } from './tools.js';

const CONNECTIONS = 16;

function contender(key: string, label: string, url: string, token?: string): Contender {
  const call = mcpCall(`${url}/mcp`, token, ECHO, `"structuredContent":${JSON.stringify(ECHO.arguments)}`);
  return { key, label, measure: (duration) => callsPerSecond(call, CONNECTIONS, { duration }) };
}

export const kit: Benchmark = {
  description: `tools/call on one of ${TOOL_NAMES.length} trivial tools, over ${CONNECTIONS} connections`,
  async run(rig, options) {
    const company = await rig.company(['bench']);
    const contenders = [
      contender('kit', 'the kit, token verified', company.url('bench'), await tokenFor(company, 'bench')),
      contender('mcpNest', '@rekog/mcp-nest on Fastify, no auth', await rig.server('kit/mcp-nest-server')),
      contender('sdk', 'SDK, as documented, no auth', await rig.server('kit/sdk-server')),
      contender(
        'sdkTrimmed',
        'SDK, no Express or stream',
        await rig.server('kit/sdk-server', { TRIMMED: 'true' }),
      ),
    ];
    return compare('calls a second', contenders, options);
  },
};
