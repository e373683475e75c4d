import { randomUUID } from 'node:crypto';
import { type Caller, type Locale, localeSchema, type Turn } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Injectable } from '@nestjs/common';
import { ActionStore } from '../../assistant/actions/action-store.js';
import { isOpen } from '../../assistant/actions/action.js';
import { wordAction } from '../../assistant/actions/wording.js';
import type { Db } from '../../db.js';
import type { Turn as TurnRow } from '../../generated/prisma/client.js';
import { readAnswer } from '../../language/index.js';
import type { TurnStream } from '../../assistant/turn/turn-stream.js';
import type { TurnRecord } from '../../assistant/turn/turn-record.js';
import { messages } from '../messages.js';
import type { Job } from '../queue/job-queue.js';
import type { Answer } from '../queue/work.js';
import type { LiveReply } from './live-reply.js';

export function inWords(reply: string, locale: Locale): Answer {
  return { locale, reply, cards: [], actionIds: [], suggestions: [] };
}

export function hasSetback({ steps }: Turn): boolean {
  return steps.some(({ status }) => status !== 'ok');
}

/** Each action's own message asks for its yes, so those words are left out. */
function fromRecord({ conversationId, locale, record }: TurnRow, actionIds: string[]): Answer {
  const { reply, asks, cards, suggestions } = record as unknown as TurnRecord;
  const paragraphs = reply.split('\n\n').filter((paragraph) => !Object.values(asks).includes(paragraph));
  return {
    conversationId,
    locale: localeSchema.parse(locale),
    reply: paragraphs.join('\n\n'),
    cards,
    suggestions,
    actionIds,
  };
}

/** Runs a job's turn, or picks up the one that an earlier attempt left. */
@Injectable()
export class Answers {
  constructor(
    private readonly database: Database<Db>,
    private readonly actions: ActionStore,
  ) {}

  async of(
    job: Job,
    caller: Caller,
    live: LiveReply,
    take: (stream: TurnStream) => Promise<Turn>,
  ): Promise<Answer> {
    const earlier = await this.stored(job.progress.turnId);
    const recovered = earlier && (await this.recover(earlier, caller));
    if (recovered) return recovered;

    const turnId = randomUUID();
    await job.save({ turnId });
    const turn = await take({
      turnId,
      signal: job.signal,
      streams: live.streams,
      open: () => undefined,
      send: (event) => (event.event === 'text' ? live.write(event.data.text) : undefined),
    });
    const actionIds = [...turn.receipts.map(({ actionId }) => actionId), ...turn.actions.map(({ id }) => id)];
    const row = await this.stored(turnId);
    if (row?.record) {
      const answer = fromRecord(row, actionIds);
      const stopped = row.state === 'stopped' ? messages.stopped()(answer.locale) : '';
      return { ...answer, reply: `${answer.reply}\n\n${stopped}`.trim() };
    }
    // A button's outcome is shown on its action. Only a refused edit has more to say.
    const { conversationId, suggestions } = turn;
    return {
      ...inWords(hasSetback(turn) ? turn.reply : '', caller.locale),
      conversationId,
      suggestions,
      actionIds,
    };
  }

  private async stored(id: string | undefined): Promise<TurnRow | null> {
    return id ? this.database.client.turn.findUnique({ where: { id } }) : null;
  }

  /** Undefined if the turn must be taken again. */
  private async recover(row: TurnRow, { locale }: Caller): Promise<Answer | undefined> {
    const db = this.database.client;
    const { id, conversationId, message, state } = row;
    const proposed = await this.actions.ofTurns(conversationId, [id]);
    if (state === 'complete')
      return fromRecord(
        row,
        proposed.map((action) => action.id),
      );

    for (const action of proposed.filter(isOpen)) await this.actions.cancel(action.id);
    await db.turn.updateMany({ where: { id }, data: { state: 'stopped' } });
    if (!message || !readAnswer(message)) return undefined;

    // The yes may have counted. A second would say that nothing was changed, or confirm terms that nobody has seen.
    const { turns } = await db.conversation.findUniqueOrThrow({
      where: { id: conversationId },
      select: { turns: { where: { id: { not: id } }, select: { id: true } } },
    });
    const last = (
      await this.actions.ofTurns(
        conversationId,
        turns.map((turn) => turn.id),
      )
    ).at(-1);
    if (!last) return undefined;
    const isStillAsked =
      isOpen(last) && (await db.slackActionPost.count({ where: { actionId: last.id } })) > 0;
    return isStillAsked
      ? undefined
      : { ...inWords(wordAction(last, locale), locale), conversationId, actionIds: [last.id] };
  }
}
