import type { SlackSettings } from '@atrium/service';
import { type Logger, LogLevel, type webApi } from '@slack/bolt';

export const SLACK_TIMEOUT_MS = 10_000;

const ignore = (): void => undefined;

/** Bolt's own lines quote payloads, so failures are logged by those who call it. */
export const silentLogger: Logger = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.ERROR,
};

/** By default the client has no timeout, retries for half an hour, and lets one 429 hold up all its calls. */
export function clientOptions({ apiUrl }: SlackSettings): webApi.WebClientOptions {
  return {
    slackApiUrl: apiUrl,
    timeout: SLACK_TIMEOUT_MS,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    logger: silentLogger,
  };
}
