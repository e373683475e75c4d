import { type Caller, type Locale, problemSchema, type Upload, uploadSchema } from '@atrium/contracts';
import { ProblemError, Public } from '@atrium/service';
import { Controller, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Attachments } from '../../assistant/files/attachments.js';
import { messages } from '../../assistant/files/messages.js';
import { CurrentCaller } from '../../identity/auth.guard.js';
import { requireVouchedFor } from '../../identity/sign-ins/restrictions.js';
import { ApiRoute, bytesSchema } from '../../platform/http/api-route.js';
import { RequestLocale } from '../../platform/http/locale.js';
import { readJson } from '../../platform/http/read-json.js';
import { DepartmentHttp, serverDown } from '../../servers/department-http.js';
import { ServerRegistry } from '../../servers/server-registry.js';

const querySchema = z.object({ filename: z.string().max(1000).optional() });
const SEGMENT = /^[\w-]+$/;
/** The file exists, and its server says why it cannot give it now. */
const NOT_YET = [409, 504];

interface FileParams {
  server: string;
  name: string;
  id: string;
}

@Controller()
export class FilesController {
  constructor(
    private readonly attachments: Attachments,
    private readonly servers: ServerRegistry,
    private readonly http: DepartmentHttp,
  ) {}

  @Post('api/files')
  @ApiRoute(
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
  @ApiRoute('A file that a card offers, if its server lets the caller see it', bytesSchema)
  download(
    @CurrentCaller() caller: Caller,
    @Param() params: FileParams,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    requireVouchedFor(caller);
    return this.pass('downloads', params, caller, caller.locale, reply);
  }

  @Public()
  @Get('feeds/:server/:name/:id')
  @ApiRoute('A feed for a program that has no token, such as a calendar. Its id is its secret', bytesSchema)
  feed(
    @RequestLocale() locale: Locale,
    @Param() params: FileParams,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.pass('feeds', params, undefined, locale, reply);
  }

  /** Nothing of the file is kept here. */
  private async pass(
    kind: string,
    { server, name, id }: FileParams,
    caller: Caller | undefined,
    locale: Locale,
    reply: FastifyReply,
  ): Promise<void> {
    const unknown = new ProblemError(404, 'unknown_file', messages.noDownload()(locale));
    if (!this.servers.departments().includes(server) || !SEGMENT.test(name) || !SEGMENT.test(id))
      throw unknown;
    const response = await this.http.download(server, caller, `${kind}/${name}/${id}`, {
      operation: `download:${name}`,
      recordId: id,
    });
    if (response && NOT_YET.includes(response.status)) {
      const problem = await readJson(response, problemSchema);
      if (problem) throw new ProblemError(response.status, problem.code, problem.detail);
    }
    const bytes = await response?.arrayBuffer().catch(() => undefined);
    if (!response || !bytes || response.status >= 500) throw serverDown(server, locale);
    if (!response.ok) throw unknown;
    void reply
      .type(response.headers.get('content-type') ?? 'application/octet-stream')
      .header('content-disposition', response.headers.get('content-disposition') ?? 'attachment')
      .send(Buffer.from(bytes));
  }
}
