import {
  type Action,
  actionSchema,
  argumentsSchema,
  type Caller,
  planConfirmationSchema,
  turnSchema,
} from '@atrium/contracts';
import { Log } from '@atrium/service';
import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ActionStore } from '../../assistant/actions/action-store.js';
import { toAction } from '../../assistant/actions/action.js';
import { ApiRoute } from '../../platform/http/api-route.js';
import { CurrentCaller } from '../../identity/auth.guard.js';
import { respond } from './respond.js';
import { Assistant } from '../../assistant/assistant.js';

const editSchema = z.object({
  arguments: argumentsSchema.describe('The arguments to change; null clears one'),
});

@Controller('api/actions')
export class ActionsController {
  constructor(
    private readonly actions: ActionStore,
    private readonly assistant: Assistant,
    private readonly log: Log,
  ) {}

  @Get(':id')
  @ApiRoute('An action, with its receipt once it has one', actionSchema)
  async read(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Action> {
    return toAction(await this.actions.loadOwned(caller, id));
  }

  @Post('confirm')
  @ApiRoute('Say yes to several proposals at once. If any no longer holds, none is started', turnSchema)
  confirmPlan(
    @CurrentCaller() caller: Caller,
    @Body({ schema: planConfirmationSchema }) { ids }: z.infer<typeof planConfirmationSchema>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return respond(reply, this.log, (stream) => this.assistant.confirm(caller, ids, stream));
  }

  @Post(':id/confirm')
  @ApiRoute('Say yes. A repeat returns the same receipt', turnSchema)
  confirm(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return respond(reply, this.log, (stream) => this.assistant.confirm(caller, [id], stream));
  }

  @Post(':id/cancel')
  @ApiRoute('Say no', turnSchema)
  cancel(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return respond(reply, this.log, (stream) => this.assistant.cancel(caller, id, stream));
  }

  @Post(':id/edit')
  @ApiRoute(
    'Replace the action by a new one, freshly previewed. If that is refused, the old one stays',
    turnSchema,
  )
  edit(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: editSchema }) body: z.infer<typeof editSchema>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return respond(reply, this.log, (stream) => this.assistant.edit(caller, id, body.arguments, stream));
  }
}
