import type { Person } from '@atrium/contracts';
import { type BlockDraft, button, defineTool, facts, field, note } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { concernField, Concerns, GET_CONCERN, textField } from './concerns.js';
import { nextReminder } from './deadlines.js';
import { type Audience, Handlers, leaveOutField } from './handlers.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { reportConcernExamples } from './report-concern.examples.js';

const MOST_A_DAY = 10;

const people = z.array(z.object({ name: z.string(), email: z.string() }));
const sent = z.object({ id: z.string(), anonymous: z.boolean(), readers: people, leftOut: people });
type Sent = z.infer<typeof sent>;

const shared = {
  permission: ['employee'] as ['employee'],
  confidential: true,
  inject: { concerns: Concerns, handlers: Handlers },
};

const idsOf = (readers: Person[]): string[] => readers.map(({ id }) => id);
const namesOf = (some: Sent['readers']): ReturnType<typeof format.list> =>
  format.list(some.map(({ name }) => name));
const resolved = ({ leftOut }: Sent): { leaveOut: string[] } => ({
  leaveOut: leftOut.map(({ email }) => email),
});

function whoReads({ anonymous, readers, leftOut }: Sent): BlockDraft {
  return facts([
    [messages.readBy(), namesOf(readers)],
    [messages.leftOut(), leftOut.length > 0 && namesOf(leftOut)],
    [messages.yourName(), anonymous ? messages.hidden() : messages.shown()],
  ]);
}

export const reportConcern = defineTool({
  ...shared,
  name: 'intranet_report_concern',
  title: messages.reportConcern(),
  description:
    'Reports harassment, discrimination, retaliation, fraud, a danger or distress in confidence. Only the named handlers read it.',
  effect: 'add',
  offeredFor: 'concern',
  ...reportConcernExamples,
  input: z.object({
    message: textField(messages.whatHappened(), "In the caller's own words, whole"),
    anonymous: field.flag(messages.anonymous(), 'The handlers do not see who wrote it').optional(),
    leaveOut: leaveOutField,
  }),
  output: sent.extend({ message: z.string() }),
  resolved,
  async run({ message, anonymous = false, leaveOut }, context, { concerns, handlers }) {
    const { db, employeeId: reporterId, now } = context;
    const audience = await handlers.audienceFor(context, message, leaveOut);
    const recent = { reporterId, reportedAt: { gt: toTimeColumn(now.subtract({ days: 1 })) } };
    if ((await db.concern.count({ where: recent })) >= MOST_A_DAY) throw refuse.tooMany({ most: MOST_A_DAY });

    const at = toTimeColumn(context.confirmedAt);
    const progress = { reportedAt: at, acknowledgedAt: null, answeredAt: null };
    const readerIds = idsOf(audience.readers);
    const concern = await db.concern.create({
      data: { ...progress, reporterId, anonymous, readerIds, remindAt: nextReminder(progress, at) },
    });
    await concerns.write(db, { concernId: concern.id, text: message, at });
    await concerns.tell(db, concern, readerIds, messages.newReport());
    return { id: concern.id, anonymous, message, ...audience };
  },
  present: (report, { preview }) => ({
    text: messages.reported({ names: namesOf(report.readers), preview }),
    card: {
      title: messages.confidentialReport(),
      blocks: [
        note(report.message),
        whoReads(report),
        note(preview ? messages.nobodyElse({ anonymous: report.anonymous }) : messages.whatFollows(), 'info'),
      ],
      followUps: [button(messages.open(), GET_CONCERN, { id: report.id })],
    },
  }),
});

export const addToConcern = defineTool({
  ...shared,
  name: 'intranet_add_to_concern',
  title: messages.addToReport(),
  description: "Writes to the handlers of the caller's report, which opens it again if it was closed.",
  effect: 'add',
  consoleOnly: true,
  input: z.object({ id: concernField, message: textField(messages.message(), "In the caller's own words") }),
  output: sent.extend({ message: z.string() }),
  async run({ id, message }, context, { concerns, handlers }) {
    const { db, now } = context;
    const concern = await concerns.lock(context, id, 'reporter');
    const readers = await handlers.readersOf(db, concern, now.toInstant());
    if (readers.length === 0)
      throw refuse.noReaders(undefined, {
        alternatives: [button(messages.changeReaders(), 'intranet_change_concern_readers', { id })],
      });
    const at = toTimeColumn(now);
    await concerns.write(db, { concernId: id, text: message, at });
    if (concern.closedAt) await concerns.change(db, concern, { closedAt: null }, at);
    await concerns.tell(db, concern, idsOf(readers), messages.newsForHandler());
    return { id, anonymous: concern.anonymous, message, readers, leftOut: [] };
  },
  present: (report, { preview }) => ({
    text: messages.added({ names: namesOf(report.readers), preview }),
    card: { title: messages.addToReport(), blocks: [note(report.message), whoReads(report)] },
  }),
});

export const changeConcernReaders = defineTool({
  ...shared,
  name: 'intranet_change_concern_readers',
  title: messages.changeReaders(),
  description: "Gives the caller's report to today's handlers, but for those left out.",
  effect: 'change',
  consoleOnly: true,
  input: z.object({ id: concernField, leaveOut: leaveOutField }),
  output: sent,
  resolved,
  async run({ id, leaveOut }, context, { concerns, handlers }): Promise<Sent & Audience> {
    const { db, now } = context;
    const concern = await concerns.lock(context, id, 'reporter');
    const own = await db.concernMessage.findMany({
      where: { concernId: id, handlerId: null },
      orderBy: { id: 'asc' },
    });
    const audience = await handlers.audienceFor(context, own.map(({ text }) => text).join('\n'), leaveOut);
    const readerIds = idsOf(audience.readers);
    await concerns.change(db, concern, { readerIds }, toTimeColumn(now));
    const added = readerIds.filter((readerId) => !concern.readerIds.includes(readerId));
    await concerns.tell(db, concern, added, messages.newReport());
    return { id, anonymous: concern.anonymous, ...audience };
  },
  present: (report, { preview }) => ({
    text: messages.readersChanged({ names: namesOf(report.readers), preview }),
    card: {
      title: messages.changeReaders(),
      blocks: [whoReads(report), note(messages.readEverything(), 'info')],
    },
  }),
});
