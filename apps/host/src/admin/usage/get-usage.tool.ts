import { type BlockDraft, defineTool, field, note, type Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import { startOfDay } from '../../platform/local-time.js';
import { channelNames, common, nameIn } from '../../platform/messages.js';
import { messages, pathNames, viewNames } from './messages.js';
import { readUsage, type TurnFigures, type UsageFigures, usageFigures } from './usage-figures.js';

const PERIODS = ['7', '30', '90', '365'] as const;
const VIEWS = ['days', 'channels', 'paths', 'models'] as const;
const NONE = '–';

const share = (part: number, whole: number): Text =>
  whole ? messages.percent({ share: part / whole }) : NONE;

function duration(ms: number | null): Text {
  if (ms === null) return NONE;
  return ms < 1000 ? messages.milliseconds({ ms }) : messages.seconds({ seconds: Math.round(ms / 100) / 10 });
}

function table(first: Message, figures: Message[], rows: Text[][]): BlockDraft {
  return {
    type: 'table',
    columns: [{ label: first }, ...figures.map((label) => ({ label, numeric: true }))],
    rows: rows.map((cells) => ({ cells })),
  };
}

function turnsTable(
  first: Message,
  rows: (TurnFigures & { name: string })[],
  word: (name: string) => Text,
): BlockDraft {
  return table(
    first,
    [
      messages.requests(),
      messages.unanswered(),
      messages.failed(),
      messages.byModel(),
      messages.median(),
      messages.p95(),
    ],
    rows.map(({ name, requests, unanswered, failed, byModel, medianMs, p95Ms }) => [
      word(name),
      format.number(requests),
      ...[unanswered, failed, byModel].map((part) => share(part, requests)),
      duration(medianMs),
      duration(p95Ms),
    ]),
  );
}

const TABLES: Record<(typeof VIEWS)[number], (figures: UsageFigures) => BlockDraft> = {
  days: ({ days }) => turnsTable(viewNames.days(), days, format.date),
  channels: ({ channels }) => turnsTable(common.channel(), channels, (name) => nameIn(channelNames, name)),
  paths: ({ paths }) => turnsTable(viewNames.paths(), paths, (name) => nameIn(pathNames, name)),
  models: ({ models }) =>
    table(
      common.model(),
      [
        messages.requests(),
        messages.failed(),
        messages.input(),
        messages.cached(),
        messages.output(),
        messages.median(),
      ],
      models.map(({ model, estimated, turns, failed, inputTokens, cachedTokens, outputTokens, medianMs }) => [
        estimated ? messages.estimated({ model }) : model,
        format.number(turns),
        share(failed, turns),
        ...[inputTokens, cachedTokens, outputTokens].map(format.number),
        duration(medianMs),
      ]),
    ),
};

function headline({ total, models }: UsageFigures): BlockDraft {
  const tokens = models.reduce((sum, { inputTokens, outputTokens }) => sum + inputTokens + outputTokens, 0);
  return {
    type: 'facts',
    layout: 'figures',
    items: [
      { label: messages.requests(), value: format.number(total.requests) },
      { label: messages.unanswered(), value: share(total.unanswered, total.requests) },
      { label: messages.median(), value: duration(total.medianMs) },
      { label: messages.p95(), value: duration(total.p95Ms) },
      { label: messages.tokens(), value: format.number(tokens) },
    ],
  };
}

export const getUsage = defineTool({
  name: 'system_get_usage',
  title: messages.usage(),
  description:
    'How much chat is used, how quickly it answers, how often it cannot, and the tokens of each model.',
  permission: ['admin'],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 40 },
  input: z.object({
    days: field
      .custom('choice', z.enum(PERIODS))(messages.period(), 'How many days, up to today', {
        choices: PERIODS.map((value) => ({ value, label: messages.lastDays({ count: value }) })),
      })
      .default('30'),
    by: field
      .custom('choice', z.enum(VIEWS))(messages.by(), "What the card's table has a row for", {
        choices: VIEWS.map((value) => ({ value, label: viewNames[value]() })),
      })
      .default('days'),
  }),
  output: usageFigures.extend({ from: z.string(), to: z.string(), by: z.enum(VIEWS) }),
  async run({ days, by }, { db, now, caller }) {
    const today = now.toPlainDate();
    const from = today.subtract({ days: Number(days) - 1 });
    const figures = await readUsage(db, startOfDay(from, caller.timeZone), caller.timeZone);
    return { ...figures, from: from.toString(), to: today.toString(), by };
  },
  present: (figures) => ({
    text: messages.summary({ count: figures.total.requests }),
    card: {
      title: messages.usage(),
      subtitle: format.dates(figures.from, figures.to),
      blocks:
        figures.total.requests + figures.models.length > 0
          ? [headline(figures), TABLES[figures.by](figures), note(messages.explained())]
          : [],
    },
  }),
});
