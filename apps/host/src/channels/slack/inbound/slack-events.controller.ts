import {
  jsonRefusal,
  ProblemError,
  Public,
  readBytes,
  SLACK_EVENTS_PATH,
  SlackSettings,
} from '@atrium/service';
import { Controller, Post, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { isValidSlackRequest } from '@slack/bolt';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { BoltApp } from './bolt-app.js';
import { parseJson } from './payloads.js';

const MAX_BODY_BYTES = 1024 * 1024;
const WINDOW_SECONDS = 300;

const bodySchema = z.record(z.string(), z.unknown());

/** Events are JSON, a command is a form, and a click is JSON within a form. */
function parse(text: string): unknown {
  if (text.trimStart().startsWith('{')) return parseJson(text);
  const form = Object.fromEntries(new URLSearchParams(text));
  return form.payload === undefined ? form : parseJson(form.payload);
}

@Public()
@ApiExcludeController()
@Controller()
export class SlackEventsController {
  constructor(
    private readonly bolt: BoltApp,
    private readonly settings: SlackSettings,
  ) {}

  @Post(SLACK_EVENTS_PATH)
  async receive(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const text = (await readBytes(request, MAX_BODY_BYTES, 'This is more than Slack sends.')).toString();
    if (!this.isSigned(request, text))
      throw new ProblemError(
        401,
        'bad_signature',
        'The request is not signed with SLACK_SIGNING_SECRET, or is too old.',
      );
    const given = parse(text);
    const refusal = jsonRefusal(given, 'en');
    if (refusal) throw refusal;
    const body = bodySchema.safeParse(given).data;
    if (!body) throw new ProblemError(400, 'invalid_request', 'The body is not one that Slack sends.');

    let answer: unknown = body.type === 'url_verification' ? { challenge: body.challenge } : undefined;
    if (!answer)
      await this.bolt.app.processEvent({
        body,
        ack: (given: unknown) => Promise.resolve(void (answer = given)),
      });
    void reply.status(200).send(answer);
  }

  private isSigned({ headers }: FastifyRequest, body: string): boolean {
    const timestamp = Number(headers['x-slack-request-timestamp']);
    const signature = String(headers['x-slack-signature']);
    // Bolt checks the window only towards the past.
    if (timestamp > Date.now() / 1000 + WINDOW_SECONDS) return false;
    return isValidSlackRequest({
      signingSecret: this.settings.signingSecret ?? '',
      body,
      headers: { 'x-slack-request-timestamp': timestamp, 'x-slack-signature': signature },
    });
  }
}
