import { SLACK_EVENTS_PATH, SLACK_SCOPES, type SlackSettings } from '@atrium/service';
import { webApi } from '@slack/bolt';
import { causeOf } from '../../platform/cause.js';
import { clientOptions } from './client-options.js';
import type { Finding } from '../../admin/doctor/finding.js';

const ADVICE = {
  SLACK_BOT_TOKEN: 'copy the Bot User OAuth Token (xoxb-…) from the page "OAuth & Permissions"',
  SLACK_APP_TOKEN:
    'make an app-level token (xapp-…) with the scope connections:write on the page "Basic Information"',
};

function failure(subject: string, variable: keyof typeof ADVICE, error: unknown): Finding {
  const code = error instanceof webApi.WebAPIPlatformError ? /^\w+$/.exec(error.data.error)?.[0] : undefined;
  const detail = code
    ? `Slack refuses ${variable} (${code}); ${ADVICE[variable]}.`
    : `Slack does not answer (${causeOf(error)}); check the network, and SLACK_API_URL if it is set.`;
  return { subject, state: 'FAILED', detail };
}

function checkScopes(granted: string[] | undefined): Finding[] {
  const subject = 'Slack scopes';
  if (!granted) return [{ subject, state: 'note', detail: 'Slack did not list them' }];
  const missing = Object.entries(SLACK_SCOPES).filter(([scope]) => !granted.includes(scope));
  if (missing.length === 0) return [{ subject, state: 'ok', detail: 'all are granted' }];
  return missing.map(([scope, purpose]) => ({
    subject,
    state: 'FAILED',
    detail: `${scope} is missing, which is needed for ${purpose}; add it, and install the app again.`,
  }));
}

async function checkBot(settings: SlackSettings): Promise<Finding[]> {
  const subject = 'Slack token';
  try {
    const answer = await new webApi.WebClient(settings.botToken, clientOptions(settings)).auth.test();
    if (/^(xoxp|xapp)-/.test(settings.botToken))
      return [
        {
          subject,
          state: 'FAILED',
          detail: `SLACK_BOT_TOKEN is not a bot's token; ${ADVICE.SLACK_BOT_TOKEN}.`,
        },
      ];
    const detail = `for the workspace ${answer.team ?? answer.team_id}`;
    return [{ subject, state: 'ok', detail }, ...checkScopes(answer.response_metadata?.scopes)];
  } catch (error) {
    return [failure(subject, 'SLACK_BOT_TOKEN', error)];
  }
}

async function checkEvents(settings: SlackSettings): Promise<Finding> {
  const subject = 'Slack events';
  if (!settings.appToken)
    return {
      subject,
      state: 'note',
      detail: `over HTTP at ${SLACK_EVENTS_PATH}; only Slack can verify SLACK_SIGNING_SECRET.`,
    };
  try {
    await new webApi.WebClient(settings.appToken, clientOptions(settings)).apps.connections.open();
    return { subject, state: 'ok', detail: 'Socket Mode' };
  } catch (error) {
    return failure(subject, 'SLACK_APP_TOKEN', error);
  }
}

export async function checkSlack(settings: SlackSettings): Promise<Finding[]> {
  return (await Promise.all([checkBot(settings), checkEvents(settings)])).flat();
}
