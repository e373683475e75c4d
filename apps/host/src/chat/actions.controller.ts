import { type Action, actionSchema, argumentsSchema, type Caller, turnSchema } from '@atrium/contracts';
import { Log } from '@atrium/service';
import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ActionStore } from '../actions/action-store.js';
import { toAction } from '../actions/action.js';
import { Answers } from '../http/answers.js';
import { CurrentCaller } from '../identity/auth.guard.js';
import { respond } from '../turns/respond.js';
import { Decisions } from './decisions.js';

const editSchema = z.object({
  arguments: argumentsSchema.describe('The arguments to change; null clears one'),
});

@Controller('api/actions/:id')
export class ActionsController {
  constructor(
    private readonly actions: ActionStore,
    private readonly decisions: Decisions,
    private readonly log: Log,
  ) {}

  @Get()
  @Answers('An action, with its receipt once it has one', actionSchema)
  async read(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Action> {
    return toAction(await this.actions.own(caller, id));
  }

  @Post('confirm')
  @Answers('Say yes. A repeat returns the same receipt', turnSchema)
  confirm(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return respond(reply, this.log, (audience) => this.decisions.confirm(caller, id, audience));
  }

  @Post('cancel')
  @Answers('Say no', turnSchema)
  cancel(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return respond(reply, this.log, (audience) => this.decisions.cancel(caller, id, audience));
  }

  @Post('edit')
  @Answers(
    'Replace the action by a new one, freshly previewed. If that is refused, the old one stays',
    turnSchema,
  )
  edit(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: editSchema }) body: z.infer<typeof editSchema>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return respond(reply, this.log, (audience) => this.decisions.edit(caller, id, body.arguments, audience));
  }
}
