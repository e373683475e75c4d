import { randomUUID } from 'node:crypto';
import {
  type Action,
  type Caller,
  type FollowUp,
  type Locale,
  localeSchema,
  type Outcome,
  type Turn,
} from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { ActionStore } from '../../../assistant/actions/action-store.js';
import { fromRow, isOpen, outcomeOf } from '../../../assistant/actions/action.js';
import type { Db } from '../../../platform/db.js';
import type { Turn as TurnRow } from '../../../generated/prisma/client.js';
import type { TurnStream } from '../../../assistant/turn/turn-stream.js';
import { replyWithout, type TurnRecord } from '../../../assistant/turn/turn-record.js';
import { messages } from '../messages.js';
import type { Job } from '../queue/job-queue.js';
import type { SlackReply } from '../queue/work.js';
import type { LiveReply } from './live-reply.js';
import { unreportedFailures } from './unreported-failures.js';

export function inWords(reply: string, locale: Locale): SlackReply {
  return { locale, reply, cards: [], actionIds: [], suggestions: [] };
}

export function hasFailedStep({ steps }: Turn): boolean {
  return steps.some(({ status }) => status !== 'ok');
}

const recordOf = ({ record }: TurnRow): TurnRecord => record as unknown as TurnRecord;

type Shown = Pick<Action, 'id' | 'tool'> & Partial<Pick<Action, 'missing'>>;

function shownIn({ receipts, actions }: Turn): Shown[] {
  return [...receipts.map(({ actionId, tool }) => ({ id: actionId, tool })), ...actions];
}

/** The suggestions that give an action something that it lacks, such as which half of the day. */
function choicesFor(shown: Shown[], suggestions: FollowUp[]): SlackReply['choices'] {
  const [action, ...others] = shown.filter(({ missing = [] }) => missing.length > 0);
  if (!action || others.length > 0) return undefined;
  const options = suggestions.filter(
    ({ tool, arguments: given }) => tool === action.tool && action.missing?.some((name) => name in given),
  );
  return options.length > 0 ? { actionId: action.id, options } : undefined;
}

/** The actions' own messages ask for the yes, so those words are left out. */
function fromRecord(row: TurnRow, shown: Shown[], outcome: Outcome): SlackReply {
  const { reply, asks, cards, suggestions, steps, via } = recordOf(row);
  const locale = localeSchema.parse(row.locale);
  const paragraphs = [replyWithout(reply, Object.values(asks))];
  if (row.state === 'stopped') paragraphs.push(messages.stopped()(locale));
  const actionIds = shown.map(({ id }) => id);
  const choices = steps.every(({ status }) => status === 'ok') ? choicesFor(shown, suggestions) : undefined;
  return {
    conversationId: row.conversationId,
    locale,
    reply: paragraphs.join('\n\n').trim(),
    outcome: via === 'model' ? outcome : undefined,
    notes: unreportedFailures(steps, reply, shown).map(({ title, note = '' }) =>
      messages.titled({ title, note })(locale),
    ),
    cards,
    choices,
    suggestions: suggestions.filter((each) => !choices?.options.includes(each)),
    actionIds,
    askedIds: actionIds.filter((id) => id in asks),
  };
}

/** A press that left no turn. What it did is shown on its actions, and only a refused edit has more to say. */
function fromPress(turn: Turn, locale: Locale): SlackReply {
  const { conversationId, suggestions } = turn;
  return {
    ...inWords(hasFailedStep(turn) ? turn.reply : '', locale),
    conversationId,
    suggestions,
    actionIds: shownIn(turn).map(({ id }) => id),
  };
}

/** The same for a plan that was not done whole. What still waits is shown again, and asks its own question. */
function fromStoppedPlan(turn: Turn, locale: Locale): SlackReply {
  const askedIds = turn.actions.filter(isOpen).map(({ id }) => id);
  const paragraphs = turn.reply.split('\n\n');
  const reply = (askedIds.length > 0 ? paragraphs.slice(0, -1) : paragraphs).join('\n\n');
  return { ...fromPress(turn, locale), reply, askedIds };
}

/** Runs a job's turn, or picks up the one that an earlier attempt left. */
@Injectable()
export class TurnRunner {
  constructor(
    private readonly database: Database<Db>,
    private readonly actions: ActionStore,
    private readonly clock: Clock,
  ) {}

  async run(
    job: Job,
    caller: Caller,
    live: LiveReply,
    take: (stream: TurnStream) => Promise<Turn>,
  ): Promise<SlackReply> {
    const isRetaken = job.progress.turnId !== undefined;
    const earlier = await this.stored(job.progress.turnId);
    if (earlier?.state === 'complete') return this.recover(earlier);
    if (earlier) await this.abandon(earlier);

    const turnId = randomUUID();
    await job.save({ turnId });
    const turn = await take({
      turnId,
      signal: job.signal,
      streams: live.streams,
      open: () => undefined,
      send: (event) => (event.event === 'text' ? live.write(event.data.text) : undefined),
    });
    const row = await this.stored(turnId);
    if (row?.record) return fromRecord(row, shownIn(turn), turn.outcome);

    const { work } = job.row;
    const isPlan = work.type === 'confirmAll' && work.actionIds.length > 1;
    // A second click on a plan that ran has nothing to add, but an attempt that crashed has said nothing yet.
    const isUntold = isRetaken || turn.outcome === 'waiting' || turn.outcome === 'unchanged';
    const isStopped = isPlan && isUntold && turn.actions.length > 0;
    return (isStopped ? fromStoppedPlan : fromPress)(turn, caller.locale);
  }

  private async stored(id: string | undefined): Promise<TurnRow | null> {
    return id ? this.database.client.turn.findUnique({ where: { id } }) : null;
  }

  /** With what the turn proposed, what it showed again, and what it carried a yes to. */
  private async recover(row: TurnRow): Promise<SlackReply> {
    const { asks, accepted = [] } = recordOf(row);
    const rows = await this.database.client.action.findMany({
      where: {
        conversationId: row.conversationId,
        OR: [{ turnId: row.id }, { id: { in: [...Object.keys(asks), ...accepted] } }],
      },
      orderBy: { position: 'asc' },
    });
    const shown = rows.map((each) => fromRow(each, this.clock.date()));
    return fromRecord(row, shown, outcomeOf(shown));
  }

  /** Nobody has seen what an unfinished turn proposed, and it is taken again. */
  private async abandon({ id, conversationId }: TurnRow): Promise<void> {
    const proposed = await this.actions.ofTurns(conversationId, [id]);
    for (const action of proposed.filter(isOpen)) await this.actions.cancel(action.id);
    await this.database.client.turn.updateMany({ where: { id }, data: { state: 'stopped' } });
  }
}
