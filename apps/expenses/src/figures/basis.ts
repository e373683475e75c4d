import type { Db } from '../db.js';

// A claim's figures rest on rates, allowances and policy rules. Both locks are held to the end of the transaction,
// and are taken before any other.

/** For whoever changes the basis, or what was worked out from it. */
export async function lockBasis(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('expenses.basis'))`;
}

/** For whoever relies on it. Any number of them work at once. */
export async function holdBasis(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtext('expenses.basis'))`;
}
