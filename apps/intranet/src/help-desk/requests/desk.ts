import { Directory } from '@atrium/directory';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Context } from '../../db.js';
import type { HelpEntryKind, HelpQueue, HelpStatus, Prisma } from '../../generated/prisma/client.js';
import { nameOf } from '../queues/queues.js';
import { assigneeIn, Teams } from '../queues/teams.js';
import { workingMinutesBetween } from '../queues/working-hours.js';
import type { Request } from './access.js';
import { lastAnswerOf } from './answers.js';
import { type Attached, Attachments } from './attachments.js';
import { buttons } from './buttons.js';
import { Deadlines, NOT_DUE } from './deadlines.js';
import { messages } from './messages.js';
import { Notices } from './notices.js';
import { refuse } from './refusals.js';
import { aboutOf, clip, type Summary, summaryOf } from './summary.js';

/** Of one person's, in one queue. */
const MOST_WAITING = 10;
const MOST_MESSAGES = 200;
/** A notification has no more of a message than this. */
const LONGEST_QUOTED = 2000;

export const quoted = (text: string): string => clip(text, LONGEST_QUOTED);

/** Something that happens to a request, and becomes a line of its thread. */
interface Step {
  kind: HelpEntryKind;
  text?: string;
  attached?: Attached;
  /** By default it stays as it is. */
  status?: HelpStatus;
  data?: Prisma.HelpRequestUncheckedUpdateInput;
}

type Stepped = Request & { filenames: string[] };

/** The one way by which requests are opened and changed. The caller has checked access, and holds the request's lock. */
@Injectable()
export class Desk {
  constructor(
    private readonly directory: Directory,
    private readonly attachments: Attachments,
    private readonly deadlines: Deadlines,
    private readonly notices: Notices,
    private readonly teams: Teams,
  ) {}

  async open(context: Context, queue: HelpQueue, text: string, attached: Attached = {}): Promise<Stepped> {
    const { db, now } = context;
    const { id: askerId, name } = await this.directory.caller(context);
    await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`requests.${askerId}`}))`;
    const waiting = await db.helpRequest.findMany({ where: { askerId, queueId: queue.id, status: 'open' } });
    const twin = waiting.find((request) => request.text === text);
    if (twin) throw refuse.alreadyAsked({}, { alternatives: [buttons.view(twin), buttons.reply(twin)] });
    if (waiting.length >= MOST_WAITING)
      throw refuse.tooManyWaiting({ most: MOST_WAITING, queue: nameOf(queue) });

    const at = toTimeColumn(now);
    const due = await this.deadlines.startingAt(db, { askerId, queue }, at);
    const request = await db.helpRequest.create({
      data: { queueId: queue.id, askerId, text, openedAt: at, updatedAt: at, ...due },
      include: { queue: true },
    });
    const filenames = await this.attachments.add(context, { requestId: request.id }, attached);
    const notice = messages.asks({ name, queue: nameOf(queue), number: request.number, text: quoted(text) });
    await this.notices.toHandlers(context, request, notice);
    return { ...request, filenames };
  }

  async answer(
    context: Context,
    request: Request,
    text: string,
    {
      attached,
      isCorrection,
      closes,
    }: { attached?: Attached; isCorrection?: boolean; closes?: boolean } = {},
  ): Promise<Stepped> {
    const { db, caller, now } = context;
    const isFirst = (await lastAnswerOf(db, request.id)) === undefined;
    const assigneeId = assigneeIn(await this.teams.of(db, request.queue, now.toInstant()), request);
    const kind = isCorrection && !isFirst ? 'correction' : 'answer';
    const hours = isFirst && (await this.deadlines.hoursOf(db, request));
    const answered = await this.record(context, request, {
      kind,
      text,
      attached,
      status: request.status === 'closed' ? 'closed' : 'answered',
      data: {
        unseen: true,
        assigneeId: assigneeId ?? caller.employeeId,
        firstAnswerMinutes: hours
          ? workingMinutesBetween(request.openedAt, toTimeColumn(now), hours)
          : undefined,
      },
    });
    const { number, queue } = request;
    const values = { queue: nameOf(queue), number, about: aboutOf(request.text), answer: text };
    const notice = kind === 'answer' ? messages.hasAnswer(values) : messages.hasCorrection(values);
    await this.notices.toAsker(context, answered, notice, [buttons.reply(answered), buttons.rate(answered)]);
    if (!closes || answered.status === 'closed') return answered;
    const closed = await this.record(context, answered, { kind: 'closed', status: 'closed' });
    return { ...closed, filenames: answered.filenames };
  }

  /** The clock starts whenever a request comes to wait for its handlers, and runs on until it no longer does. */
  async record(context: Context, request: Request, step: Step): Promise<Stepped> {
    const { db, caller, now } = context;
    const { id: requestId, queueId } = request;
    const { kind, text, attached = {}, status = request.status } = step;
    if (kind !== 'closed' && (await db.helpEntry.count({ where: { requestId } })) >= MOST_MESSAGES)
      throw refuse.tooLong({ most: MOST_MESSAGES });

    const at = toTimeColumn(now);
    const entry = await db.helpEntry.create({
      data: { requestId, kind, queueId, authorId: caller.employeeId, text, at },
    });
    const filenames = await this.attachments.add(context, { requestId, entryId: entry.id }, attached);
    const clock =
      status === 'open' ? !request.dueAt && (await this.deadlines.startingAt(db, request, at)) : NOT_DUE;
    const changed = await db.helpRequest.update({
      where: { id: requestId },
      data: {
        status,
        ...clock,
        closedAt: status === 'closed' ? (request.closedAt ?? at) : null,
        // Not even its time tells the asker of a note.
        updatedAt: kind === 'note' ? undefined : at,
        unseen: caller.employeeId === request.askerId ? false : undefined,
        ...step.data,
      },
      include: { queue: true },
    });
    return { ...changed, filenames };
  }

  summarize(context: Context, request: Request): Promise<Summary> {
    return summaryOf(context, this.directory, request);
  }
}
