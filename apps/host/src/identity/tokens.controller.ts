import {
  type Caller,
  type IssuedToken,
  issuedTokenSchema,
  newTokenSchema,
  type PersonalToken,
  type TokenList,
  tokenListSchema,
} from '@atrium/contracts';
import { Database, isUuid, storableText } from '@atrium/database';
import { ProblemError } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import type { z } from 'zod';
import type { Credential, Prisma } from '../generated/prisma/client.js';
import type { Db } from '../platform/db.js';
import { ApiRoute } from '../platform/http/api-route.js';
import { authorOf, recordChange } from './account-changes.js';
import { CurrentCaller, Needs } from './auth.guard.js';
import { Credentials, withImpliedScopes } from './credentials.js';
import { messages } from './messages.js';

const MOST_TOKENS = 50;

function tokensOf({ subject }: Caller): Prisma.CredentialWhereInput {
  return { accountId: subject, name: { not: null }, expiresAt: { gt: new Date() } };
}

function toToken({ id, kind, name, scopes, createdAt, expiresAt }: Credential): PersonalToken {
  return {
    id,
    name: name ?? '',
    scopes: kind === 'token' ? scopes : null,
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt.toISOString(),
  };
}

/** A personal token cannot reach these, or it could make itself a wider one. */
@Controller('api/tokens')
@Needs('person')
export class TokensController {
  constructor(
    private readonly credentials: Credentials,
    private readonly database: Database<Db>,
    private readonly clock: Clock,
  ) {}

  @Get()
  @ApiRoute("The caller's personal access tokens", tokenListSchema)
  async list(@CurrentCaller() caller: Caller): Promise<TokenList> {
    const found = await this.database.client.credential.findMany({
      where: tokensOf(caller),
      orderBy: { createdAt: 'desc' },
    });
    return { tokens: found.map(toToken) };
  }

  @Post()
  @ApiRoute('Make a personal access token. It is shown only in this answer', issuedTokenSchema)
  create(
    @CurrentCaller() caller: Caller,
    @Body({ schema: newTokenSchema }) wanted: z.output<typeof newTokenSchema>,
  ): Promise<IssuedToken> {
    const { subject, locale } = caller;
    const scopes = withImpliedScopes(wanted.scopes);
    const options = { name: storableText(wanted.name), days: wanted.days, scopes };

    return this.database.transaction(async (db) => {
      if ((await db.credential.count({ where: tokensOf(caller) })) >= MOST_TOKENS)
        throw new ProblemError(
          422,
          'too_many_tokens',
          messages.tooManyTokens({ limit: MOST_TOKENS })(locale),
        );
      const issued = await this.credentials.issueToken(caller, options, db);
      const author = authorOf({ caller, now: this.clock.now() });
      await recordChange(db, subject, author, { change: 'token_made', detail: scopes.join(' ') });
      return { ...toToken(issued), token: issued.secret };
    });
  }

  @Delete(':id')
  @ApiRoute('Revoke a personal access token')
  async revoke(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
    const { credential } = this.database.client;
    const revoked = isUuid(id)
      ? await credential.deleteMany({ where: { ...tokensOf(caller), id } })
      : undefined;
    if (!revoked?.count) throw new ProblemError(404, 'unknown_token', messages.unknownToken()(caller.locale));
  }
}
