import { hash, randomUUID } from 'node:crypto';
import type { Db } from '../db.js';
import type { Passage } from './passages.js';
import { languageOf, strengthsOf } from './terms.js';

export interface DocumentDetails {
  title: string;
  filename: string;
  office: string | null;
  role: string | null;
  updatedAt: Date;
}

const PASSAGES_AT_ONCE = 100;

/** Whoever changes documents takes this first. */
export async function lockHandbook(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('intranet.handbook'))`;
}

/** For work that can wait its turn. */
export async function tryLockHandbook(db: Db): Promise<boolean> {
  const [row] = await db.$queryRaw<{ locked: boolean }[]>`
    SELECT pg_try_advisory_xact_lock(hashtext('intranet.handbook')) AS locked`;
  return row?.locked ?? false;
}

export const digestOf = (passages: Passage[]): string => hash('sha256', JSON.stringify(passages));

/** The old passages go in the transaction that stores the new, so no search finds both, or neither. */
export async function saveDocument(
  db: Db,
  details: DocumentDetails,
  passages: Passage[],
  id: string = randomUUID(),
): Promise<string> {
  const data = { ...details, digest: digestOf(passages) };
  await db.document.upsert({
    where: { id },
    create: { id, ...data },
    update: { ...data, version: { increment: 1 } },
  });
  await db.passage.deleteMany({ where: { documentId: id } });
  for (let start = 0; start < passages.length; start += PASSAGES_AT_ONCE) {
    const rows = passages.slice(start, start + PASSAGES_AT_ONCE).map((passage, index) => {
      const language = languageOf(`${passage.title} ${passage.text}`);
      const strengths = Object.fromEntries(strengthsOf(passage.title, passage.text, language));
      return { ...passage, id: randomUUID(), position: start + index, language, strengths };
    });
    await db.$executeRaw`
      WITH given AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::json)
          AS passage (id uuid, position int, title text, text text, page int, language text, strengths json)
      ), stored AS (
        INSERT INTO passages (id, document_id, position, title, text, page, language)
        SELECT id, ${id}::uuid, position, title, text, page, language FROM given
      )
      INSERT INTO postings (term, passage_id, strength)
      SELECT key, id, value::real FROM given, json_each_text(strengths)`;
  }
  return id;
}
