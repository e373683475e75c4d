import type { MigrationSet, PrismaFactory } from '@atrium/database';
import type { CallContext } from '@atrium/mcp-kit';
import { type Prisma, PrismaClient } from './generated/prisma/client.js';

export type Db = Prisma.TransactionClient;
export type Context = CallContext<Db>;

export const prisma: PrismaFactory = (adapter) => new PrismaClient({ adapter });

export const facilitiesMigrations: MigrationSet = {
  schema: 'public',
  folder: new URL('../../../prisma/facilities/migrations/', import.meta.url),
};

declare module '@atrium/mcp-kit' {
  interface Register {
    db: Db;
  }
}
