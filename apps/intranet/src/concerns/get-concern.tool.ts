import { Directory } from '@atrium/directory';
import { type Absent, button, compact, defineTool, facts, type FollowUpDraft, note } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { concernField, Concerns, GET_CONCERN } from './concerns.js';
import { Handlers } from './handlers.js';
import { messages } from './messages.js';
import { dayOf, deadlineText, summaryOf, summarySchema } from './summary.js';

const output = summarySchema.extend({
  own: z.boolean(),
  readers: z.array(z.string()),
  /** For its reporter: the handlers whom it was not sent to. */
  leftOut: z.array(z.string()),
  thread: z.array(
    z.object({ handler: z.string().nullable(), internal: z.boolean(), on: z.iso.date(), text: z.string() }),
  ),
});

function buttonsFor({
  id,
  own,
  status,
  leftOut,
  readers,
}: z.infer<typeof output>): (FollowUpDraft | Absent)[] {
  if (own)
    return [
      readers.length > 0 && button(messages.addToReport(), 'intranet_add_to_concern', { id }),
      button(
        messages.changeReaders(),
        'intranet_change_concern_readers',
        readers.length > 0 ? { id, leaveOut: leftOut } : { id },
      ),
    ];
  return [
    status === 'new' && button(messages.acknowledge(), 'intranet_acknowledge_concern', { id }),
    ...(['reply', 'outcome', 'note'] as const).map((kind) =>
      button(messages.kindOf({ kind }), 'intranet_answer_concern', { id, kind }),
    ),
    status === 'answered' && button(messages.close(), 'intranet_close_concern', { id }),
  ];
}

export const getConcern = defineTool({
  name: GET_CONCERN,
  title: messages.confidentialReport(),
  description: 'A confidential report with its thread, for its author or one of its handlers.',
  permission: ['employee'],
  effect: 'read',
  private: true,
  confidential: true,
  consoleOnly: true,
  input: z.object({ id: concernField }),
  output,
  inject: { concerns: Concerns, handlers: Handlers, directory: Directory },
  async run({ id }, context, { concerns, handlers, directory }) {
    const { db, employeeId, now } = context;
    const concern = await concerns.find(context, id, 'reporter', 'handler');
    const own = concern.reporterId === employeeId;
    const where = { concernId: id, internal: own ? false : undefined };
    const thread = await db.concernMessage.findMany({ where, orderBy: { id: 'asc' } });
    const names = await directory.names(
      db,
      compact([concern.reporterId, ...thread.map(({ handlerId }) => handlerId)]),
    );
    const current = await handlers.current(db, now.toInstant());
    const readers = current.filter((person) => concern.readerIds.includes(person.id));
    return {
      ...summaryOf(concern, names, context),
      own,
      readers: readers.map(({ name }) => name),
      leftOut: own ? current.filter((person) => !readers.includes(person)).map(({ email }) => email) : [],
      thread: thread.map(({ handlerId, internal, at, text }) => ({
        handler: handlerId && (names.get(handlerId) ?? ''),
        internal,
        on: dayOf(at, context),
        text,
      })),
    };
  },
  present(concern) {
    const { own, reporter, readers, status, thread } = concern;
    const author = own ? messages.you() : (reporter ?? messages.anonymous());
    const entries = thread.map(({ handler, internal, on, text }) =>
      note(
        messages.entry({ who: handler ?? author, date: format.date(on), internal, text }),
        internal ? 'warning' : handler === null ? undefined : 'info',
      ),
    );
    return {
      text: messages.statusOf({ status }),
      card: {
        title: messages.confidentialReport(),
        blocks: compact([
          readers.length === 0 && status !== 'closed' && note(messages.nobodyReads(), 'danger'),
          facts([
            [messages.status(), messages.statusOf({ status })],
            own
              ? [messages.yourName(), reporter ? messages.shown() : messages.hidden()]
              : [messages.from(), author],
            [messages.readBy(), readers.length > 0 && format.list(readers)],
            [messages.due(), deadlineText(concern)],
          ]),
          ...entries,
        ]),
        followUps: compact(buttonsFor(concern)),
      },
    };
  },
});
