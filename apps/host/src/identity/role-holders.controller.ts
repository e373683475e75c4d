import { ROLE_HOLDERS_PATH, type RoleHolders, roleHoldersRequestSchema } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { AppSettings, ProblemError, Public, requirePeer } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Controller, HttpCode, Post, Req } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../platform/db.js';
import { accessOfAccount } from './accounts.js';

/** For a department that hands work to those who have a role. It signs as itself. */
@ApiExcludeController()
@Controller(ROLE_HOLDERS_PATH)
export class RoleHoldersController {
  constructor(
    private readonly database: Database<Db>,
    private readonly settings: AppSettings,
    private readonly clock: Clock,
  ) {}

  @Public()
  @Post()
  @HttpCode(200)
  async list(@Req() { headers, body }: FastifyRequest): Promise<RoleHolders> {
    await requirePeer(this.settings, headers.authorization);
    const request = roleHoldersRequestSchema.safeParse(body).data;
    if (!request) throw new ProblemError(400, 'invalid_request', 'The body names no role that is granted.');
    const accounts = await this.database.client.account.findMany({
      where: { grantedRoles: { has: request.role } },
      include: { employee: true },
    });
    const active = accounts.filter((account) => accessOfAccount(account, this.clock.date()) === 'active');
    return { employeeIds: active.map(({ employeeId }) => employeeId) };
  }
}
