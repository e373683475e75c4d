import type { Db } from '../../db.js';
import { termsOfWord } from '../terms.js';

export interface WordMatch {
  id: string;
  /** BM25, scaled so that one mention of a question's only word is about 1. */
  score: number;
  /** Which of the question's words it has, by their place. */
  words: number[];
}

/** The best `count` of the documents' `total` passages, and any of `alsoIds` that has one of the words. */
export function matchWords(
  db: Db,
  words: string[],
  { documentIds, total }: { documentIds: string[]; total: number },
  count: number,
  alsoIds: string[],
): Promise<WordMatch[]> {
  const sought = words.flatMap((text, word) => {
    const { terms, needed } = termsOfWord(text);
    return terms.map((term) => ({ word, term, needed }));
  });
  // A word that the handbook lacks weighs as its rarest do, which is what tells a question that it cannot answer.
  return db.$queryRaw<WordMatch[]>`
    WITH sought AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(sought)}::json) AS sought (word int, term text, needed int)
    ), hits AS (
      SELECT passage_id, word, max(strength) AS strength
      FROM postings JOIN sought USING (term) JOIN passages ON passages.id = passage_id
      WHERE term = ANY(${sought.map(({ term }) => term)}::text[]) AND document_id = ANY(${documentIds}::uuid[])
      GROUP BY passage_id, word, needed HAVING count(*) >= needed
    ), weights AS (
      SELECT word, ln(1 + (greatest(${total}::float8 - having_it, 0) + 0.5) / (having_it + 0.5)) AS weight
      FROM (
        SELECT word, greatest(count(passage_id), 1) AS having_it
        FROM (SELECT DISTINCT word FROM sought) AS words LEFT JOIN hits USING (word) GROUP BY word
      ) AS counted
    ), scored AS (
      SELECT passage_id, sum(weight * strength) / (SELECT sqrt(sum(weight ^ 2)) FROM weights) AS score
      FROM hits JOIN weights USING (word) GROUP BY passage_id
    ), chosen AS (
      (SELECT * FROM scored ORDER BY score DESC, passage_id LIMIT ${count})
      UNION SELECT * FROM scored WHERE passage_id = ANY(${alsoIds}::uuid[])
    )
    SELECT passage_id::text AS id, score, array_agg(word) AS words
    FROM chosen JOIN hits USING (passage_id) GROUP BY passage_id, score`;
}
