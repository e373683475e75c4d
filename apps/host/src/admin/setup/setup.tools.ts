import { type BlockDraft, defineTool, note, type Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { AppSettings, ChatSettings, SLACK_EVENTS_PATH, SlackSettings } from '@atrium/service';
import { z } from 'zod';
import { common, yesOrNo } from '../../platform/messages.js';
import { messages } from './messages.js';

/** The checklist takes a table's row to mean done, so the instructions are not one. */
function statusOrSteps(
  labels: Message[],
  rows: Text[][],
  without: Message,
  steps: [Message, Text][],
): BlockDraft[] {
  if (rows.length > 0)
    return [
      { type: 'table', columns: labels.map((label) => ({ label })), rows: rows.map((cells) => ({ cells })) },
      note(messages.toChange()),
    ];
  return [note(without, 'info'), { type: 'facts', items: steps.map(([label, value]) => ({ label, value })) }];
}

// The model and Slack are set in the host's environment, so these pages only show them. They show no key.
export const getModel = defineTool({
  name: 'system_get_model',
  title: messages.languageModel(),
  description: 'The language models that the host is set to use, or how to set one.',
  permission: ['admin'],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 60, setupStep: 70 },
  input: z.object({}),
  output: z.object({
    models: z.array(z.object({ model: z.string(), contextTokens: z.number(), sees: z.boolean() })),
  }),
  inject: { chat: ChatSettings },
  run(_input, _context, { chat }) {
    return {
      models: chat.models.map(({ label, contextTokens, sees }) => ({
        model: label,
        contextTokens,
        sees,
      })),
    };
  },
  present: ({ models }) => ({
    text: models.length > 0 ? messages.isSet() : messages.noModel(),
    card: {
      title: messages.languageModel(),
      blocks: statusOrSteps(
        [common.model(), messages.use(), messages.context(), messages.photos()],
        models.map(({ model, contextTokens, sees }, index) => [
          model,
          index === 0 ? messages.first() : messages.fallback(),
          format.number(contextTokens),
          yesOrNo(sees),
        ]),
        messages.noModel(),
        [
          [messages.hosted(), messages.hostedHow()],
          [messages.ownServer(), messages.ownServerHow()],
          [messages.builtIn(), messages.builtInHow()],
          [messages.lastly(), messages.restart({ page: 'docs/models.md' })],
        ],
      ),
    },
  }),
});

export const getSlack = defineTool({
  name: 'system_get_slack',
  title: messages.slack(),
  description: 'How the host is set to reach Slack, or how to connect it.',
  permission: ['admin'],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 70, setupStep: 80 },
  input: z.object({}),
  output: z.object({
    slack: z.object({ socketMode: z.boolean(), showsPay: z.boolean() }).nullable(),
    eventsUrl: z.string(),
  }),
  inject: { settings: AppSettings },
  run(_input, _context, { settings }) {
    const { env } = settings;
    const slack = SlackSettings.areGiven(env) ? new SlackSettings(env) : null;
    return {
      slack: slack && { socketMode: Boolean(slack.appToken), showsPay: slack.showsPay },
      eventsUrl: new URL(SLACK_EVENTS_PATH, settings.publicUrl).href,
    };
  },
  present: ({ slack, eventsUrl: url }) => ({
    text: slack ? messages.isSet() : messages.noSlack(),
    card: {
      title: messages.slack(),
      blocks: statusOrSteps(
        [messages.connection(), messages.showsPay()],
        slack ? [[slack.socketMode ? 'Socket Mode' : url, yesOrNo(slack.showsPay)]] : [],
        messages.noSlack(),
        [
          [messages.app(), messages.appHow()],
          [messages.token(), messages.tokenHow()],
          [messages.connection(), messages.connectionHow({ url })],
          [messages.lastly(), messages.restart({ page: 'docs/slack.md' })],
        ],
      ),
    },
  }),
});
