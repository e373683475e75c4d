import { SLACK_EVENTS_PATH, SLACK_SCOPES } from '@atrium/service/settings';
import { CommandError, EXIT } from './exit.js';

export interface ManifestOptions {
  url?: string;
}

const DESCRIPTION = 'Leave, attendance, payslips, rooms and expenses. Nothing changes until you confirm it.';

/** With no `requestUrl` the app uses Socket Mode. */
function slackManifest(requestUrl: string | undefined): object {
  return {
    display_information: { name: 'Atrium', description: DESCRIPTION },
    features: {
      bot_user: { display_name: 'Atrium', always_online: true },
      app_home: { home_tab_enabled: true, messages_tab_enabled: true, messages_tab_read_only_enabled: false },
      agent_view: {
        agent_description: DESCRIPTION,
        suggested_prompts: [{ title: 'What can you do?', message: 'What can you do?' }],
      },
      slash_commands: [
        {
          command: '/atrium',
          description: 'Ask Atrium, and get a private answer',
          usage_hint: 'your request',
          should_escape: true,
          url: requestUrl,
        },
      ],
    },
    oauth_config: { scopes: { bot: Object.keys(SLACK_SCOPES) } },
    settings: {
      socket_mode_enabled: requestUrl === undefined,
      event_subscriptions: {
        request_url: requestUrl,
        bot_events: ['agent_session_stopped', 'app_home_opened', 'app_mention', 'message.im'],
      },
      interactivity: { is_enabled: true, request_url: requestUrl },
      org_deploy_enabled: false,
      token_rotation_enabled: false,
    },
  };
}

export function printSlackManifest({ url }: ManifestOptions): void {
  if (url !== undefined && URL.parse(url)?.protocol !== 'https:')
    throw new CommandError('--url must be the https:// address at which Slack reaches Atrium.', EXIT.usage);
  console.log(JSON.stringify(slackManifest(url && new URL(SLACK_EVENTS_PATH, url).href), null, 2));
}
