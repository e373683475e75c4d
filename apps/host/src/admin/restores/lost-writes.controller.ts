import { LOST_WRITES_PATH, type LostWrites, lostWritesRequestSchema } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { AppSettings, ProblemError, Public, requirePeer } from '@atrium/service';
import { Controller, HttpCode, Post, Req } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../../platform/db.js';
import { isCovered, lostIn } from './lost-writes.js';

/** For a restored department, which signs as itself and learns only of its own writes. */
@ApiExcludeController()
@Controller(LOST_WRITES_PATH)
export class LostWritesController {
  constructor(
    private readonly database: Database<Db>,
    private readonly settings: AppSettings,
  ) {}

  @Public()
  @Post()
  @HttpCode(200)
  async list(@Req() { headers, body }: FastifyRequest): Promise<LostWrites> {
    const server = await requirePeer(this.settings, headers.authorization);
    const request = lostWritesRequestSchema.safeParse(body).data;
    if (!request)
      throw new ProblemError(400, 'invalid_request', 'The body is not two instants and operations.');
    const span = { server, backupAt: new Date(request.backupAt), restoredAt: new Date(request.restoredAt) };
    const db = this.database.client;
    const writes = await db.$queryRaw<LostWrites['writes']>`
      SELECT operation, employee_id::text AS "employeeId", record_id AS "recordId", concerns
      FROM (${lostIn(span)}) AS lost LEFT JOIN accounts ON accounts.id = account_id
      WHERE operation = ANY(${request.operations}::text[])`;
    return { writes, isComplete: await isCovered(db, span) };
  }
}
