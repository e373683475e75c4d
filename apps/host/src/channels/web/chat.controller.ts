import {
  type Caller,
  directCallSchema,
  MAX_MESSAGE_LENGTH,
  turnSchema,
  MOST_ATTACHMENTS,
} from '@atrium/contracts';
import { Log } from '@atrium/service';
import { Body, Controller, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ApiRoute } from '../../platform/http/api-route.js';
import { CurrentCaller, Needs } from '../../identity/auth.guard.js';
import { respond } from './respond.js';
import { Assistant } from '../../assistant/assistant.js';
import { checkedMessage } from '../../assistant/turn/checked-message.js';

const chatSchema = z.object({
  message: z.string().describe(`At most ${MAX_MESSAGE_LENGTH} characters; empty only beside an attachment`),
  conversationId: z.string().nullish(),
  attachments: z.array(z.string()).max(MOST_ATTACHMENTS).nullish().describe('Ids from /api/files'),
});

@Controller('api/chat')
@Needs('tool')
export class ChatController {
  constructor(
    private readonly assistant: Assistant,
    private readonly log: Log,
  ) {}

  @Post()
  @ApiRoute(
    'Send a message. With `Accept: text/event-stream` the events are `text`, `step`, `card`, and last `turn` or `error`',
    turnSchema,
  )
  send(
    @CurrentCaller() caller: Caller,
    @Body({ schema: chatSchema }) body: z.infer<typeof chatSchema>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const sent = {
      message: checkedMessage(body, caller),
      conversationId: body.conversationId ?? undefined,
      attachments: body.attachments ?? [],
    };
    return respond(reply, this.log, (stream) => this.assistant.send(caller, sent, stream));
  }

  @Post('calls')
  @ApiRoute(
    'Use a tool within a conversation, as a form does: a read runs, and a write waits for a yes',
    turnSchema,
  )
  call(
    @CurrentCaller() caller: Caller,
    @Body({ schema: directCallSchema }) body: z.infer<typeof directCallSchema>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return respond(reply, this.log, (stream) =>
      this.assistant.call(caller, body.tool, body.arguments, body.conversationId ?? undefined, stream),
    );
  }
}
