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

/**
 * Whoever changes bookings, closures or rooms takes this first, and holds it to the end of the transaction.
 * A constraint keeps bookings apart, but only taking turns keeps one out of a closure that is being added.
 */
export async function lockSchedule(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('facilities.schedule'))`;
}
