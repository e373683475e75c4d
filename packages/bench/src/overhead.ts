import { type Call, callOf, mcpCall, timesOf } from './calls.js';
import { type Benchmark, compare, type Contender } from './compare.js';
import { startEncoder } from './encoder.js';
import { median } from './figures.js';
import { tokenFor } from './rig.js';

const TOOL = 'hr_get_leave_balance';
const RESULT = '"balances":[{';

/** The n-grams alone are unsure of it, so the encoder is asked. */
const LOOSE = 'any idea how deep my vacation pot still is';

export const leaveQuestion = (url: string, token: string | undefined): Call =>
  callOf(`${url}/api/chat`, token, { message: 'How many days of leave do I have left?' }, RESULT);

function contender(key: string, label: string, call: Call): Contender {
  return { key, label, measure: async (seconds) => median(await timesOf(call, seconds)) };
}

export const quick: Benchmark = {
  description: `a quick-path turn that calls ${TOOL}, one at a time`,
  async run(rig, options) {
    const company = await rig.company(['host', 'hr']);
    if (process.env.ATRIUM_ENCODER !== 'none') await startEncoder(company, ['examples', 'training']);
    const { url, token } = await company.signIn('employee');
    const contenders = [
      contender('quick', 'a stored turn', leaveQuestion(url, token)),
      contender(
        'loose',
        'the same, loosely worded',
        callOf(`${url}/api/chat`, token, { message: LOOSE }, RESULT),
      ),
      contender('api', 'the tool through /api/tools', callOf(`${url}/api/tools/${TOOL}`, token, {}, RESULT)),
    ];
    return compare('ms', contenders, options);
  },
};

export const gateway: Benchmark = {
  description: `${TOOL} over MCP, one call at a time`,
  async run(rig, options) {
    const company = await rig.company(['host', 'hr']);
    const at = (app: string, token: string | undefined): Call =>
      mcpCall(`${company.url(app)}/mcp`, token, { name: TOOL, arguments: {} }, RESULT);
    const contenders = [
      contender('gateway', "through the host's /mcp", at('host', (await company.signIn('employee')).token)),
      contender('direct', 'straight to the server', at('hr', await tokenFor(company, 'hr'))),
    ];
    return compare('ms', contenders, options);
  },
};
