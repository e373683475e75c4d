import { defineTool, field, note } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { concernField, Concerns, textField } from './concerns.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const KINDS = ['reply', 'outcome', 'note'] as const;

/** Their results are stored with the handler's conversation, so they hold nothing of the report. */
const shared = {
  permission: ['concern_handler'] as ['concern_handler'],
  effect: 'change' as const,
  confidential: true,
  consoleOnly: true,
  inject: { concerns: Concerns },
};

export const acknowledgeConcern = defineTool({
  ...shared,
  name: 'intranet_acknowledge_concern',
  title: messages.acknowledge(),
  description: 'Tells the reporter that their report has been received.',
  input: z.object({ id: concernField }),
  output: z.object({ id: z.string() }),
  async run({ id }, context, { concerns }) {
    const concern = await concerns.lock(context, id, 'handler');
    if (concern.acknowledgedAt) throw refuse.alreadyDone();
    const at = toTimeColumn(context.now);
    await concerns.change(context.db, concern, { acknowledgedAt: at }, at);
    await concerns.tellReporter(context.db, concern);
    return { id };
  },
  present(_output, { preview }) {
    const text = messages.acknowledgedText({ preview });
    return { text, card: { title: messages.acknowledge(), blocks: [note(text)] } };
  },
});

export const answerConcern = defineTool({
  ...shared,
  name: 'intranet_answer_concern',
  title: messages.answer(),
  description: "Writes to a report's author, gives its outcome, or adds a note for its other handlers.",
  input: z.object({
    id: concernField,
    message: textField(messages.message(), 'As it will be read'),
    kind: field
      .custom('choice', z.enum(KINDS))(messages.kind(), 'An outcome says what was done or is planned', {
        choices: KINDS.map((value) => ({ value, label: messages.kindOf({ kind: value }) })),
      })
      .default('reply'),
  }),
  output: z.object({ id: z.string(), kind: z.enum(KINDS), message: z.string() }),
  async run({ id, message, kind }, context, { concerns }) {
    const { db, employeeId: handlerId, now } = context;
    const concern = await concerns.lock(context, id, 'handler');
    const at = toTimeColumn(now);
    await concerns.write(db, { concernId: id, handlerId, internal: kind === 'note', text: message, at });
    if (kind === 'note') return { id, kind, message };

    const answeredAt = concern.answeredAt ?? (kind === 'outcome' ? at : null);
    await concerns.change(db, concern, { acknowledgedAt: concern.acknowledgedAt ?? at, answeredAt }, at);
    await concerns.tellReporter(db, concern);
    return { id, kind, message };
  },
  present: ({ kind, message }, { preview }) => ({
    text: kind === 'note' ? messages.noted({ preview }) : messages.answeredText({ preview }),
    card: {
      title: messages.kindOf({ kind }),
      blocks: [
        note(message),
        note(kind === 'note' ? messages.onlyHandlers() : messages.reporterReads(), 'info'),
      ],
    },
  }),
});

export const closeConcern = defineTool({
  ...shared,
  name: 'intranet_close_concern',
  title: messages.close(),
  description: 'Closes a report whose author has been given its outcome.',
  input: z.object({ id: concernField }),
  output: z.object({ id: z.string() }),
  async run({ id }, context, { concerns }) {
    const concern = await concerns.lock(context, id, 'handler');
    if (concern.closedAt) throw refuse.alreadyDone();
    if (!concern.answeredAt) throw refuse.noOutcome();
    const at = toTimeColumn(context.now);
    await concerns.change(context.db, concern, { closedAt: at }, at);
    await concerns.tellReporter(context.db, concern);
    return { id };
  },
  present: (_output, { preview }) => ({
    text: messages.closedText({ preview }),
    card: { title: messages.close(), blocks: [note(messages.mayReopen(), 'info')] },
  }),
});
