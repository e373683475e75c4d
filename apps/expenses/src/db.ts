import type { MigrationSet, PrismaFactory } from '@atrium/database';
import type { CallContext } from '@atrium/mcp-kit';
import { type Prisma, PrismaClient } from './generated/prisma/client.js';

export type Db = Prisma.TransactionClient;
export type Context = CallContext<Db>;

export const prisma: PrismaFactory = (adapter) => new PrismaClient({ adapter });

export const expensesMigrations: MigrationSet = {
  schema: 'public',
  folder: new URL('../../../prisma/expenses/migrations/', import.meta.url),
};

/** Held to the end of the transaction. For what has no row to lock, or none yet. */
export async function lock(db: Db, name: string): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`expenses.${name}`}))`;
}

declare module '@atrium/mcp-kit' {
  interface Register {
    db: Db;
  }
}
