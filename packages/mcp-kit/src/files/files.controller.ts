import { type Caller, callerSchema, CHANGED_HEADER, hasScope } from '@atrium/contracts';
import { Database, isUuid } from '@atrium/database';
import { Log, ProblemError } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Controller, Get, HttpCode, Param, Put, Query, Req, Res, UseGuards } from '@nestjs/common';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { CallContext } from '../authoring/context.js';
import type { FileContent } from '../authoring/download.js';
import { permits } from '../authoring/permission.js';
import { Refusal } from '../authoring/refusal.js';
import { auditRoute } from '../calls/audit.js';
import { messages } from '../messages.js';
import { Registry } from '../registry/registry.js';
import { McpGuard, type VerifiedRequest } from '../transport/mcp.guard.js';
import { Uploads } from './uploads.js';

export const UPLOAD_ROUTE = '/files/:id';

const NOBODY = callerSchema.parse({ subject: 'nobody', channel: 'feed', locale: 'en' });
const ID = /^[\w-]+$/;

/** Bytes travel beside MCP, under the same token. */
@Controller()
export class FilesController {
  constructor(
    private readonly uploads: Uploads,
    private readonly registry: Registry,
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  @Put(UPLOAD_ROUTE)
  @UseGuards(McpGuard)
  @HttpCode(204)
  async upload(
    @Req() request: VerifiedRequest,
    @Param('id') id: string,
    @Query('filename') filename?: unknown,
  ): Promise<void> {
    if (!isUuid(id)) throw new ProblemError(400, 'invalid_request', "A file's id must be a UUID.");
    await this.uploads.take(request.caller, id, request, typeof filename === 'string' ? filename : undefined);
  }

  @Get('downloads/:name/:id')
  @UseGuards(McpGuard)
  async download(
    @Req() { caller }: VerifiedRequest,
    @Param('name') name: string,
    @Param('id') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const content = await this.contentOf(caller, name, id);
    await auditRoute(this.database.client, caller, `download:${name}`, 'ok', id);
    if (this.registry.downloads.get(name)?.definition.changes) void reply.header(CHANGED_HEADER, 'true');
    send(reply, content);
  }

  @Get('feeds/:name/:secret')
  async feed(
    @Param('name') name: string,
    @Param('secret') secret: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    send(reply, await this.contentOf(NOBODY, name, secret));
  }

  private async contentOf(caller: Caller, name: string, id: string): Promise<FileContent> {
    const entry = this.registry.downloads.get(name);
    const isOffered =
      entry &&
      ID.test(id) &&
      Boolean(entry.definition.feed) === (caller === NOBODY) &&
      permits(entry.definition.permission, caller) &&
      // A file can hold anything, so a token needs the scope that guards the most private.
      hasScope(caller, 'pay');
    try {
      const content =
        isOffered && (await entry.handle({ id }, new CallContext(caller, this.database.client, this.clock)));
      if (content) return content;
    } catch (error) {
      if (error instanceof ProblemError) throw error;
      if (!(error instanceof Refusal)) {
        const faultId = this.log.privateFault(error, { download: name });
        throw new ProblemError(500, 'fault', messages.fault({ id: faultId })(caller.locale), {
          members: { faultId },
        });
      }
    }
    throw new ProblemError(404, 'unknown_file', messages.noDownload()(caller.locale));
  }
}

function send(reply: FastifyReply, { filename, mediaType, bytes }: FileContent): void {
  void reply
    .type(mediaType)
    .header('content-disposition', contentDisposition(filename))
    .send(Buffer.from(bytes));
}
