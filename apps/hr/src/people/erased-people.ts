import { hash } from 'node:crypto';
import type { Db } from '../db.js';
import { nameKey, numberKey } from './staff.js';

interface Identity {
  email?: string;
  staffNumber?: string;
  name?: string;
}

/** A number alone is not enough, since it may be given to someone new. */
function digestsOf({ email, staffNumber, name }: Identity): string[] {
  const keys = [email, staffNumber && name && `${numberKey(staffNumber)} ${nameKey(name)}`];
  return keys.flatMap((key) => (key ? hash('sha256', key, 'base64url') : []));
}

/** Keeps what lets an old staff list's row be turned away: digests, with no link to the erased record. */
export async function rememberErased(db: Db, identity: Identity): Promise<void> {
  const data = digestsOf(identity).map((digest) => ({ digest }));
  await db.erasedKey.createMany({ data, skipDuplicates: true });
}

export async function loadErased(db: Db): Promise<(identity: Identity) => boolean> {
  const erased = new Set((await db.erasedKey.findMany()).map(({ digest }) => digest));
  return (identity) => erased.size > 0 && digestsOf(identity).some((digest) => erased.has(digest));
}
