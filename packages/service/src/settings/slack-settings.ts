import { StartError } from '@atrium/processes';
import { z } from 'zod';
import { httpUrl, oneOf, readSettings, setting } from './read-settings.js';

export const SLACK_EVENTS_PATH = '/slack/events';

/** Each scope of the bot token, and what does not work without it. */
export const SLACK_SCOPES = {
  'app_mentions:read': 'mentions',
  'assistant:write': 'the agent view',
  'chat:write': 'replies',
  commands: 'the slash command',
  'files:read': 'receipts',
  'im:history': 'direct messages',
  'im:write': 'finding a message whose delivery is in doubt',
  'users:read': 'recognising people',
  'users:read.email': 'recognising people',
};

const token = setting('a token from Slack, with no spaces', (text) => /^[!-~]+$/.exec(text)?.[0]);

const variables = z.object({
  SLACK_BOT_TOKEN: token,
  SLACK_APP_TOKEN: token.optional(),
  SLACK_SIGNING_SECRET: z.string().optional(),
  SLACK_API_URL: httpUrl.default('https://slack.com/api'),
  ATRIUM_SLACK_PAY: oneOf('link', 'show').default('link'),
});

export class SlackSettings {
  readonly botToken: string;
  /** With it, Socket Mode is used. */
  readonly appToken: string | undefined;
  readonly signingSecret: string | undefined;
  readonly apiUrl: string;
  /** Whether private results, such as payslips, may be shown in a direct message. */
  readonly showsPay: boolean;

  static areGiven(env: NodeJS.ProcessEnv): boolean {
    return [env.SLACK_BOT_TOKEN, env.SLACK_APP_TOKEN, env.SLACK_SIGNING_SECRET].some((text) => text?.trim());
  }

  constructor(env: NodeJS.ProcessEnv) {
    const given = readSettings(variables, env);
    if (!given.SLACK_APP_TOKEN && !given.SLACK_SIGNING_SECRET)
      throw new StartError(
        'SLACK_BOT_TOKEN needs SLACK_APP_TOKEN for Socket Mode, or else SLACK_SIGNING_SECRET.',
      );
    this.botToken = given.SLACK_BOT_TOKEN;
    this.appToken = given.SLACK_APP_TOKEN;
    this.signingSecret = given.SLACK_SIGNING_SECRET;
    this.apiUrl = given.SLACK_API_URL;
    this.showsPay = given.ATRIUM_SLACK_PAY === 'show';
  }
}
