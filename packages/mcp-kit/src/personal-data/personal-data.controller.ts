import { Readable } from 'node:stream';
import {
  type DataSubject,
  dataSubjectSchema,
  hasRole,
  hasScope,
  type DataCategorySummary,
  NO_EMPLOYEE,
  type Role,
} from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Log, ProblemError } from '@atrium/service';
import { Controller, HttpCode, Post, Req, Res, UseGuards } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { auditRoute } from '../calls/audit.js';
import { McpGuard, type VerifiedRequest } from '../transport/mcp.guard.js';
import { PersonalData } from './personal-data.js';

export const EXPORT_PERSONAL_DATA = 'download:personal-data';

const withheldSchema = z.object({ withheld: z.array(z.string()) });

const forbidden = (): ProblemError =>
  new ProblemError(403, 'forbidden', "You may not see this person's data.");

/** The caller themselves, or with one of these roles anyone. */
function personIn({ caller, body }: VerifiedRequest, ...roles: Role[]): DataSubject {
  const who = dataSubjectSchema.safeParse(body).data;
  if (!who) throw new ProblemError(400, 'invalid_request', 'The body must hold a subject and an employeeId.');
  const isOwn = who.subject === caller.subject && who.employeeId === (caller.employeeId ?? NO_EMPLOYEE);
  if (!hasScope(caller, 'console') || !(isOwn || hasRole(caller, ...roles))) throw forbidden();
  return who;
}

/** For the host, which gathers every department's answer. */
@Controller('personal-data')
@UseGuards(McpGuard)
export class PersonalDataController {
  constructor(
    private readonly personalData: PersonalData,
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  @Post('summary')
  @HttpCode(200)
  async summary(@Req() request: VerifiedRequest): Promise<{ holdings: DataCategorySummary[] }> {
    const who = personIn(request, 'admin', 'hr');
    return { holdings: await this.personalData.summarize(this.database.client, who, request.caller.locale) };
  }

  /** It may hold pay, so it is never an admin's to see. */
  @Post('export')
  async export(@Req() request: VerifiedRequest, @Res() reply: FastifyReply): Promise<void> {
    const who = personIn(request, 'hr');
    if (!hasScope(request.caller, 'pay')) throw forbidden();
    await auditRoute(this.database.client, request.caller, EXPORT_PERSONAL_DATA, 'ok', who.subject);
    // Files that were attached in chat are copied here.
    const isWhole =
      who.subject === request.caller.subject &&
      !withheldSchema.safeParse(request.body).data?.withheld.includes('uploads');
    const withheld = isWhole ? [] : ['uploads', ...this.personalData.confidentialNames()];
    const pieces = Readable.from(this.personalData.export(this.database.client, who, withheld), {
      objectMode: false,
    });
    pieces.once('error', (error) => this.log.privateFault(error, { download: 'personal-data' }));
    await reply.status(200).type('application/json').send(pieces);
  }
}
