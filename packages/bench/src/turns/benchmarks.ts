import type { TestCompany } from '@atrium/testing';
import { type Call, callOf, callsPerSecond, timesOf } from '../calls.js';
import { type Benchmark, compare, type Contender } from '../compare.js';
import { p95 } from '../figures.js';
import { ECHO } from '../kit/tools.js';
import { EVERY_APP, type Rig, tokenFor } from '../rig.js';
import { ANSWER, STREAM_MS } from './model.js';

const CONNECTIONS = 16;
const CHATS = 200;
const MESSAGE = { message: 'Good morning' };

export const modelEnv = (url: string): NodeJS.ProcessEnv => ({
  ATRIUM_MODEL: 'openai:bench',
  ATRIUM_MODEL_URL: url,
});

/** A turn in which the model calls a tool of the app `bench`. */
export const modelTurn = (url: string, token: string | undefined): Call =>
  callOf(`${url}/api/chat`, token, MESSAGE, `"data":${JSON.stringify(ECHO.arguments)}`);

async function start(
  rig: Rig,
  apps: string[],
  account: string,
): Promise<{ company: TestCompany; modelUrl: string; token: string | undefined }> {
  const modelUrl = `${await rig.server('turns/model-server')}/v1`;
  const company = await rig.company(apps, { ...modelEnv(modelUrl), ATRIUM_QUICK_PATH: 'off' });
  return { company, modelUrl, token: (await company.signIn(account)).token };
}

export const turn: Benchmark = {
  description: `a stored turn with one tool and an instant model, over ${CONNECTIONS} connections`,
  async run(rig, options) {
    // With no HR, so that both have the same server's tools, only the admins have accounts.
    const { company, modelUrl, token } = await start(rig, ['host', 'bench'], 'admin');
    const stock = await rig.server('turns/stock-agent', {
      DATABASE_URL: await rig.postgresUrl(),
      MCP_URL: `${company.url('bench')}/mcp`,
      MCP_TOKEN: await tokenFor(company, 'bench'),
      MODEL_URL: modelUrl,
    });
    const contender = (key: string, label: string, call: Call): Contender => ({
      key,
      label,
      measure: (duration) => callsPerSecond(call, CONNECTIONS, { duration }),
    });
    const contenders = [
      contender('turn', 'Atrium', modelTurn(company.url('host'), token)),
      contender(
        'stock',
        'stock createAgent',
        callOf(stock, undefined, MESSAGE, JSON.stringify({ called: true, reply: ANSWER })),
      ),
    ];
    return compare('turns a second', contenders, options);
  },
};

export const load: Benchmark = {
  description: `${CHATS} chats streaming at once from a model that takes ${STREAM_MS} ms`,
  async run(rig, options) {
    const { company, modelUrl, token } = await start(rig, EVERY_APP, 'employee');
    const chat = callOf(`${company.url('host')}/api/chat`, token, MESSAGE, `"reply":"${ANSWER}"`, {
      accept: 'text/event-stream',
    });
    const alone = callOf(`${modelUrl}/chat/completions`, undefined, { stream: true }, '[DONE]');
    const pair = (key: string, times: (call: Call, seconds: number) => Promise<number[]>): Contender[] => [
      { key: 'load', label: 'through Atrium', measure: async (seconds) => p95(await times(chat, seconds)) },
      { key, label: 'the model alone', measure: async (seconds) => p95(await times(alone, seconds)) },
    ];
    console.log('Each chat asks again as soon as it has its answer, and they begin one by one:');
    const steady = pair('model', (call, seconds) => timesOf(call, seconds, CHATS, STREAM_MS));
    const ratios = await compare('p95 ms', steady, options);
    console.log('All ask in the same instant:');
    const burst = pair('modelInBurst', (call) => timesOf(call, 0, CHATS));
    return { ...ratios, ...(await compare('p95 ms', burst, options)) };
  },
};
