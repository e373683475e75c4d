import { type Caller, type Feedback, feedbackSchema, newFeedbackSchema } from '@atrium/contracts';
import { Database, isUuid, storableText } from '@atrium/database';
import { ProblemError } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import type { z } from 'zod';
import type { Db } from '../../platform/db.js';
import { ApiRoute } from '../../platform/http/api-route.js';
import { CurrentCaller, Needs } from '../../identity/auth.guard.js';
import type { TurnRecord } from '../../assistant/turn/turn-record.js';
import { messages } from './messages.js';
import { conversationsOf } from '../../identity/sign-ins/restrictions.js';

type Words = Omit<Feedback, 'shared'>;

const withoutDigits = (text: string): string => text.replaceAll(/\p{Nd}/gu, '•');

/** The only way by which any words of a conversation reach someone else. Cards are never shared. */
@Controller('api/feedback/:turnId')
@Needs('person')
export class FeedbackController {
  constructor(
    private readonly database: Database<Db>,
    private readonly clock: Clock,
  ) {}

  @Get()
  @ApiRoute("What admins see of one of the caller's turns, or would see if it were shared", feedbackSchema)
  async read(@CurrentCaller() caller: Caller, @Param('turnId') turnId: string): Promise<Feedback> {
    const words = await this.wordsOf(caller, turnId);
    const select = { message: true, reply: true, comment: true };
    const stored = await this.database.client.feedback.findUnique({ where: { turnId }, select });
    return { ...(stored ?? words), shared: stored !== null };
  }

  @Post()
  @ApiRoute('Share that with the admins', feedbackSchema)
  async share(
    @CurrentCaller() caller: Caller,
    @Param('turnId') turnId: string,
    @Body({ schema: newFeedbackSchema }) { comment }: z.output<typeof newFeedbackSchema>,
  ): Promise<Feedback> {
    const words = await this.wordsOf(caller, turnId, storableText(comment));
    const row = { ...words, at: this.clock.date() };
    await this.database.client.feedback.upsert({
      where: { turnId },
      create: { turnId, ...row },
      update: row,
    });
    return { ...words, shared: true };
  }

  @Delete()
  @ApiRoute('Stop sharing it', feedbackSchema)
  async takeBack(@CurrentCaller() caller: Caller, @Param('turnId') turnId: string): Promise<Feedback> {
    const words = await this.wordsOf(caller, turnId);
    await this.database.client.feedback.deleteMany({ where: { turnId } });
    return { ...words, shared: false };
  }

  /** Once a conversation has shown pay, any later words may repeat it, unless they were about another tool's result alone. */
  private async wordsOf(caller: Caller, turnId: string, comment = ''): Promise<Words> {
    const isOwn =
      isUuid(turnId) &&
      (await this.database.client.turn.count({
        where: { id: turnId, conversation: conversationsOf(caller) },
      })) > 0;
    const [turn] = isOwn
      ? await this.database.client.$queryRaw<
          { message: string | null; record: TurnRecord; afterPrivate: boolean }[]
        >`
          SELECT t.message, t.record, EXISTS (
            SELECT FROM turns earlier WHERE earlier.conversation_id = t.conversation_id AND earlier.position < t.position
              AND jsonb_path_exists(earlier.record, '$.cards[*].private')) AS "afterPrivate"
          FROM turns t WHERE t.id = ${turnId}::uuid AND t.record IS NOT NULL`
      : [];
    if (!turn) throw new ProblemError(404, 'unknown_turn', messages.unknownTurn()(caller.locale));
    const { reply, cards, via, confidential } = turn.record;
    if (confidential)
      throw new ProblemError(409, 'confidential_turn', messages.confidential()(caller.locale));
    const message = turn.message ?? '';
    const isAboutOther = via === 'quick' && cards.length > 0;
    return cards.some((card) => 'private' in card) || (turn.afterPrivate && !isAboutOther)
      ? { message: withoutDigits(message), reply: null, comment: withoutDigits(comment) }
      : { message, reply, comment };
  }
}
