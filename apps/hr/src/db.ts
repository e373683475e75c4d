import type { MigrationSet, PrismaFactory } from '@atrium/database';
import type { CallContext } from '@atrium/mcp-kit';
import { type Prisma, PrismaClient } from './generated/prisma/client.js';

export type Db = Prisma.TransactionClient;
export type Context = CallContext<Db>;

export const prisma: PrismaFactory = (adapter) => new PrismaClient({ adapter });

export const hrMigrations: MigrationSet = {
  schema: 'public',
  folder: new URL('../../../prisma/hr/migrations/', import.meta.url),
};

/** Text that is no UUID names nothing; PostgreSQL would call it an error. */
export function isUuid(text: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);
}
