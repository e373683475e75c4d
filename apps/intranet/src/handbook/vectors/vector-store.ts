import type { Progress } from '@atrium/contracts';
import type { Db } from '../../db.js';
import type { Passage } from '../passages.js';
import { pack, signsOf, unpack } from './math.js';
import { Space } from './space.js';

export interface PassageVectors {
  sentences: Float32Array[];
  words: string[];
  /** Those that no stored passage had. */
  newWords: Map<string, Float32Array>;
}

export interface StoredVectors {
  sentences: Float32Array[];
  words: Float32Array[];
}

export type Unindexed = Pick<Passage, 'title' | 'text'> & { id: string };

export async function readSpace(db: Db, encoderId: string): Promise<Space | undefined> {
  const stored = await db.encoder.findUnique({ where: { id: encoderId } });
  return stored ? new Space(stored) : undefined;
}

export async function progressOf(db: Db, encoderId: string): Promise<Progress> {
  const [progress] = await db.$queryRaw<Progress[]>`
    SELECT (SELECT count(*)::int FROM passage_vectors WHERE encoder_id = ${encoderId}) AS done,
      (SELECT count(*)::int FROM passages) AS total`;
  return progress ?? { done: 0, total: 0 };
}

/** The latest upload first, since someone may be waiting to try it. */
export function unindexedPassages(db: Db, encoderId: string, take: number): Promise<Unindexed[]> {
  return db.passage.findMany({
    where: { vectors: { none: { encoderId } } },
    select: { id: true, title: true, text: true },
    orderBy: [{ document: { updatedAt: 'desc' } }, { position: 'asc' }],
    take,
  });
}

export async function unknownWords(db: Db, encoderId: string, words: string[]): Promise<string[]> {
  const known = await db.wordVector.findMany({
    where: { encoderId, word: { in: words } },
    select: { word: true },
  });
  return [...new Set(words).difference(new Set(known.map(({ word }) => word)))];
}

/** Under the handbook's lock. It stores nothing if the passage, or a word that was counted on, has gone meanwhile. */
export async function storeVectors(
  db: Db,
  encoderId: string,
  passageId: string,
  { sentences, words, newWords }: PassageVectors,
): Promise<void> {
  await db.wordVector.createMany({
    data: [...newWords].map(([word, vector]) => ({ encoderId, word, vector: Buffer.from(pack([vector])) })),
    skipDuplicates: true,
  });
  if ((await unknownWords(db, encoderId, words)).length > 0) return;
  await db.$executeRaw`
    INSERT INTO passage_vectors (encoder_id, passage_id, document_id, sentences, signs, words)
    SELECT ${encoderId}, id, document_id, ${pack(sentences)}, ${new Uint8Array(signsOf(sentences).buffer)}, ${words}::text[]
    FROM passages WHERE id = ${passageId}::uuid
    ON CONFLICT DO NOTHING`;
}

/** By passage. One that awaits indexing is left out. */
export async function readVectors(
  db: Db,
  encoderId: string,
  width: number,
  ids: string[],
): Promise<Map<string, StoredVectors>> {
  const rows = await db.passageVectors.findMany({
    where: { encoderId, passageId: { in: ids } },
    select: { passageId: true, sentences: true, words: true },
  });
  // As one value, which is read several times faster than a thousand rows.
  const [all] = await db.$queryRaw<{ words: string[] | null; vectors: Uint8Array | null }[]>`
    SELECT array_agg(word) AS words, string_agg(vector, '') AS vectors FROM word_vectors
    WHERE encoder_id = ${encoderId} AND word = ANY(${[...new Set(rows.flatMap(({ words }) => words))]}::text[])`;
  const vectors = unpack(all?.vectors ?? new Uint8Array(), width);
  const byWord = new Map(all?.words?.map((word, at) => [word, vectors[at]]));
  return new Map(
    rows.map(({ passageId, sentences, words }) => [
      passageId,
      {
        sentences: unpack(sentences, width),
        words: words.map((word) => byWord.get(word)).filter((vector) => vector !== undefined),
      },
    ]),
  );
}

/**
 * Under the handbook's lock, drops the words of documents that have gone, and other encoders' vectors. Those stay for a
 * day, since replicas of the host differ while a change of encoder is rolled out.
 */
export async function tidyVectors(db: Db, inUse: string | undefined): Promise<void> {
  if (inUse) {
    await db.$executeRaw`UPDATE encoders SET used_at = now() WHERE id = ${inUse}`;
    await db.$executeRaw`DELETE FROM encoders WHERE used_at < now() - interval '1 day'`;
  }
  await db.$executeRaw`
    DELETE FROM word_vectors WHERE (encoder_id, word) IN (
      SELECT encoder_id, word FROM word_vectors EXCEPT SELECT encoder_id, unnest(words) FROM passage_vectors
    )`;
}
