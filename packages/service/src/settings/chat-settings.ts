import { StartError } from '@atrium/processes';
import { z } from 'zod';
import { type ModelSettings, readModel } from './model-settings.js';
import { oneOf, readSettings, wholeNumber } from './read-settings.js';

const DAILY_TOKENS = 2_000_000;

const variables = z.object({
  ATRIUM_QUICK_PATH: oneOf('on', 'off').default('on'),
  ATRIUM_RATE_LIMIT: wholeNumber(0, 1_000_000).default(60),
  ATRIUM_DAILY_TOKENS: wholeNumber(0, 1_000_000_000).optional(),
});

/** The host's own settings. They live here so that the CLI can check them before it starts anything. */
export class ChatSettings {
  /** The model, and then its fallback. */
  readonly models: ModelSettings[];
  /** The longest that a turn can wait for models. */
  readonly modelTimeoutMs: number;
  readonly quickPath: boolean;
  /** Zero means no limit. */
  readonly turnsPerMinute: number;
  /** For each person. Zero means no limit. */
  readonly dailyTokens: number;

  constructor(env: NodeJS.ProcessEnv) {
    const given = readSettings(variables, env);
    const model = readModel('ATRIUM_MODEL', env);
    const fallback = readModel('ATRIUM_FALLBACK_MODEL', env);
    if (fallback && !model) throw new StartError('ATRIUM_FALLBACK_MODEL needs ATRIUM_MODEL.');
    this.models = [model, fallback].filter((each) => each !== undefined);
    this.modelTimeoutMs = this.models.reduce((sum, { timeoutMs }) => sum + timeoutMs, 0);
    this.quickPath = given.ATRIUM_QUICK_PATH === 'on';
    this.turnsPerMinute = given.ATRIUM_RATE_LIMIT;
    this.dailyTokens = given.ATRIUM_DAILY_TOKENS ?? (this.turnsPerMinute === 0 ? 0 : DAILY_TOKENS);
  }
}
