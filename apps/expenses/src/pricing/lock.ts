import type { Db } from '../db.js';

// A claim's figures rest on rates, allowances and policy rules. Both locks are held to the end of the transaction,
// and are taken before any other.

/** For whoever changes them, or what was worked out from them. */
export async function lockPricing(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('expenses.basis'))`;
}

/** For whoever relies on them. Any number of them work at once. */
export async function lockPricingShared(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtext('expenses.basis'))`;
}
