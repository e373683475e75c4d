import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { type LoopbackServer, serveOnLoopback } from './loopback.js';
import { anthropic } from './providers/anthropic.js';
import { BrokenRule, type Dialect, type ScriptedReply, sendJson, STAND_IN_KEY } from './providers/dialect.js';
import { google } from './providers/google.js';
import { ollama } from './providers/ollama.js';
import { azure, openaiResponses } from './providers/openai-responses.js';
import { azureCompletions, type ModelRequest, openai } from './providers/openai.js';

export { type ScriptedReply, STAND_IN_TOKENS } from './providers/dialect.js';
export type { ModelMessage, ModelRequest } from './providers/openai.js';

export type ScriptStep = ScriptedReply | ((request: ModelRequest) => ScriptedReply);

/** Each name begins with its provider's. */
export type DialectName =
  'openai' | 'openai-responses' | 'azure' | 'azure-completions' | 'anthropic' | 'google' | 'ollama';

const DIALECTS: Record<DialectName, Dialect> = {
  openai,
  'openai-responses': openaiResponses,
  azure,
  'azure-completions': azureCompletions,
  anthropic,
  google,
  ollama,
};

/** A provider's API on loopback, which answers from a script and refuses what the real one would. */
export class ScriptedModel {
  /** The bodies as they came, which have this shape for chat completions. */
  readonly requests: ModelRequest[] = [];
  /** The rules that requests have broken. */
  readonly refusals: string[] = [];
  private steps: ScriptStep[] = [];
  private server: LoopbackServer | undefined;

  private constructor(private readonly dialect: DialectName) {}

  static async start(dialect: DialectName = 'openai'): Promise<ScriptedModel> {
    const model = new ScriptedModel(dialect);
    model.server = await serveOnLoopback((request, response) => void model.answer(request, response));
    return model;
  }

  /** The settings that point a host at this model. */
  get env(): NodeJS.ProcessEnv {
    return { ...this.envAs('ATRIUM_MODEL'), ATRIUM_ENCODER: 'none' };
  }

  envAs(variable: 'ATRIUM_MODEL' | 'ATRIUM_FALLBACK_MODEL'): NodeJS.ProcessEnv {
    return {
      [variable]: `${this.dialect.split('-')[0]}:scripted`,
      [`${variable}_URL`]: `${this.server?.url}${DIALECTS[this.dialect].basePath}`,
      [`${variable}_KEY`]: STAND_IN_KEY,
    };
  }

  /**
   * Points OpenAI's library here, and returns settings with no address, so that Atrium takes this for OpenAI's own. A
   * test cannot set the variable itself: jest gives it a copy of the environment, which built code does not see.
   */
  poseAsOpenAi(): NodeJS.ProcessEnv {
    const { ATRIUM_MODEL_URL, ...withNoUrl } = this.env;
    process.env.OPENAI_BASE_URL = ATRIUM_MODEL_URL;
    return withNoUrl;
  }

  /** Sets the next replies, of which the last repeats, and forgets the requests so far. */
  script(...steps: ScriptStep[]): void {
    this.steps = steps;
    this.requests.length = 0;
  }

  async stop(): Promise<void> {
    await this.server?.close();
  }

  private async answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = (await json(incoming).catch(() => undefined)) as ModelRequest | undefined;
    if (!body) return;
    this.requests.push(body);
    const dialect = DIALECTS[this.dialect];
    const request = {
      url: new URL(incoming.url ?? '', this.server?.url),
      headers: incoming.headers,
      body: body as never,
    };
    let reply: ScriptedReply;
    try {
      dialect.check(request);
      const step = (this.steps.length > 1 ? this.steps.shift() : this.steps[0]) ?? { status: 500 };
      reply = typeof step === 'function' ? step(body) : step;
    } catch (error) {
      if (!(error instanceof BrokenRule)) throw error;
      this.refusals.push(error.message);
      reply = { status: error.status, error: error.message };
    }
    if (!reply.status) return dialect.answer(request, reply, response);

    response.statusCode = reply.status;
    if (reply.retryAfter !== undefined) response.setHeader('retry-after', reply.retryAfter);
    sendJson(response, dialect.errorBody(reply.error ?? 'Scripted failure', reply.status));
  }
}
