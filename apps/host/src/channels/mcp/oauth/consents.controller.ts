import {
  type Caller,
  CONSENT_PATH,
  type ConsentAnswer,
  consentAnswerSchema,
  type ConsentEnd,
  consentEndSchema,
  type ConsentRequest,
  consentRequestSchema,
} from '@atrium/contracts';
import { Public } from '@atrium/service';
import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ApiRoute } from '../../../platform/http/api-route.js';
import { CurrentCaller, Needs } from '../../../identity/auth.guard.js';
import { Consents } from './consents.js';
import { CONSENTS_ROUTE } from '../grants/scopes.js';

/** A personal token cannot reach these, or it could make itself a wider one. */
@Controller(`${CONSENTS_ROUTE}/:id`)
@Needs('person')
export class ConsentsController {
  constructor(private readonly consents: Consents) {}

  /** The provider sends the browser here, so that its cookie reaches the two routes below. */
  @Public()
  @Get()
  @ApiExcludeEndpoint()
  open(@Param('id') id: string, @Res() reply: FastifyReply): void {
    void reply.redirect(`${CONSENT_PATH}/${encodeURIComponent(id)}`, 303);
  }

  @Get('request')
  @ApiRoute('What an outside client asks for, in the browser where it asked', consentRequestSchema)
  async read(
    @CurrentCaller() { locale }: Caller,
    @Param('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ConsentRequest> {
    return (await this.consents.pending(id, reply, locale)).request;
  }

  @Post('answer')
  @ApiRoute('Allow or deny an outside client', consentEndSchema)
  async answer(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: consentAnswerSchema }) answer: ConsentAnswer,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ConsentEnd> {
    return { next: await this.consents.answer(caller, id, answer, reply) };
  }
}
