import { StartError } from '@atrium/processes';
import { z } from 'zod';
import { httpUrl, oneOf, readSettings, setting, wholeNumber } from './read-settings.js';

const variables = z.object({
  ATRIUM_MODEL: setting('none or openai:<model name>', (text) =>
    text === 'none' ? null : /^openai:(\S+)$/.exec(text)?.[1],
  ).default(null),
  ATRIUM_MODEL_URL: httpUrl.optional(),
  ATRIUM_MODEL_CONTEXT: wholeNumber(2048, 10_000_000).default(16_384),
  ATRIUM_MODEL_TIMEOUT: wholeNumber(1, 3600).default(45),
  ATRIUM_MODEL_VISION: oneOf('on', 'off').default('off'),
  OPENAI_API_KEY: z.string().optional(),
  ATRIUM_QUICK_PATH: oneOf('on', 'off').default('on'),
  ATRIUM_RATE_LIMIT: wholeNumber(0, 1_000_000).default(60),
});

export interface ModelSettings {
  name: string;
  url: string | undefined;
  apiKey: string | undefined;
  contextTokens: number;
  /** It can see images, and the operator lets photos be sent to it. */
  sees: boolean;
}

/** The host's own settings. They live here so that the CLI can check them before it starts anything. */
export class ChatSettings {
  readonly model: ModelSettings | undefined;
  /** For all of a turn's calls to the model together. */
  readonly modelTimeoutMs: number;
  readonly quickPath: boolean;
  /** Zero means no limit. */
  readonly turnsPerMinute: number;

  constructor(env: NodeJS.ProcessEnv = process.env) {
    const given = readSettings(variables, env);
    const { ATRIUM_MODEL: name, ATRIUM_MODEL_URL: url, OPENAI_API_KEY: apiKey } = given;
    if (name && !url && !apiKey) {
      throw new StartError(
        'ATRIUM_MODEL needs OPENAI_API_KEY, or ATRIUM_MODEL_URL for a server of your own.',
      );
    }
    this.model = name
      ? {
          name,
          url,
          apiKey,
          contextTokens: given.ATRIUM_MODEL_CONTEXT,
          sees: given.ATRIUM_MODEL_VISION === 'on',
        }
      : undefined;
    this.modelTimeoutMs = given.ATRIUM_MODEL_TIMEOUT * 1000;
    this.quickPath = given.ATRIUM_QUICK_PATH === 'on';
    this.turnsPerMinute = given.ATRIUM_RATE_LIMIT;
  }
}
