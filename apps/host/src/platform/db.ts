import { type MigrationSet, type PrismaFactory, storable } from '@atrium/database';
import { type Prisma, PrismaClient } from '../generated/prisma/client.js';

export type Db = Prisma.TransactionClient;

export const prisma: PrismaFactory = (adapter) => new PrismaClient({ adapter });

export const hostMigrations: MigrationSet = {
  schema: 'public',
  folder: new URL('../../../../prisma/host/migrations/', import.meta.url),
};

/** Models and servers may send characters that PostgreSQL does not store. */
export function toJsonColumn(value: object): Prisma.InputJsonObject {
  return storable(value) as Prisma.InputJsonObject;
}

declare module '@atrium/mcp-kit' {
  interface Register {
    db: Db;
  }
}
