import { type Caller, type Locale, problemSchema, type Upload, uploadSchema } from '@atrium/contracts';
import { HOST, ProblemError, Public } from '@atrium/service';
import { Controller, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Answers } from '../../platform/http/answers.js';
import { RequestLocale } from '../../platform/http/locale.js';
import { CurrentCaller } from '../../identity/auth.guard.js';
import { messages as toolMessages } from '../../servers/messages.js';
import { Servers } from '../../servers/servers.js';
import { Attachments } from '../../assistant/files/attachments.js';
import { messages } from '../../assistant/files/messages.js';
import { requireVouchedFor } from '../../identity/sign-ins/limits.js';

const querySchema = z.object({ filename: z.string().max(1000).optional() });
const bytesSchema = z.string().describe('The bytes');
const SEGMENT = /^[\w-]+$/;
/** The file exists, and its server says why it cannot give it now. */
const NOT_YET = [409, 504];

interface Place {
  server: string;
  name: string;
  id: string;
}

@Controller()
export class FilesController {
  constructor(
    private readonly attachments: Attachments,
    private readonly servers: Servers,
  ) {}

  @Post('api/files')
  @Answers(
    "Upload a PDF, JPEG, PNG, WebP or HEIC of up to 25 MB as the body, for a message's `attachments` or a tool's argument",
    uploadSchema,
  )
  upload(
    @CurrentCaller() caller: Caller,
    @Req() request: FastifyRequest,
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
  ): Promise<Upload> {
    return this.attachments.store(caller, request, query.filename);
  }

  @Get('api/downloads/:server/:name/:id')
  @Answers('A file that a card offers, if its server lets the caller see it', bytesSchema)
  download(
    @CurrentCaller() caller: Caller,
    @Param() place: Place,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    requireVouchedFor(caller);
    return this.pass('downloads', place, caller, caller.locale, reply);
  }

  @Public()
  @Get('feeds/:server/:name/:id')
  @Answers('A feed for a program that has no token, such as a calendar. Its id is its secret', bytesSchema)
  feed(@RequestLocale() locale: Locale, @Param() place: Place, @Res() reply: FastifyReply): Promise<void> {
    return this.pass('feeds', place, undefined, locale, reply);
  }

  /** Nothing of the file is kept here. */
  private async pass(
    kind: string,
    { server, name, id }: Place,
    caller: Caller | undefined,
    locale: Locale,
    reply: FastifyReply,
  ): Promise<void> {
    const unknown = new ProblemError(404, 'unknown_file', messages.noDownload()(locale));
    if (server === HOST || !this.servers.names().includes(server) || !SEGMENT.test(name) || !SEGMENT.test(id))
      throw unknown;
    const response = await this.servers.download(server, caller, `${kind}/${name}/${id}`, {
      operation: `download:${name}`,
      recordId: id,
    });
    if (response && NOT_YET.includes(response.status)) {
      const problem = problemSchema.safeParse(await response.json().catch(() => undefined)).data;
      if (problem) throw new ProblemError(response.status, problem.code, problem.detail);
    }
    const bytes = await response?.arrayBuffer().catch(() => undefined);
    if (!response || !bytes || response.status >= 500)
      throw new ProblemError(503, 'server_down', toolMessages.down({ server })(locale));
    if (!response.ok) throw unknown;
    void reply
      .type(response.headers.get('content-type') ?? 'application/octet-stream')
      .header('content-disposition', response.headers.get('content-disposition') ?? 'attachment')
      .send(Buffer.from(bytes));
  }
}
